import { MAX_HEADER_BYTES, NEWEST_FORMAT, parseLine, type Header } from '@dsh-housekeeping/core/session-log'
import { headerFault } from '@dsh-housekeeping/core/verdict'
import { because } from '@dsh-housekeeping/core/wording'
import { why } from '../wording.ts'
import { badInput, placed, type Place } from './faults.ts'
import type { LogReader } from './lines.ts'

/** The header as this DSH will store it. Refuses one that it cannot. */
export function admitHeader(given: Header, place: Place, hostVersion: number): Header {
  const header = { ...given }
  const { version } = header
  const newest = Math.min(hostVersion, NEWEST_FORMAT)
  if (Number.isSafeInteger(version) && version > newest) {
    throw version > hostVersion
      ? badInput('newer-format', place, why('newer-than-dsh', { version, newest }), why('upgrade-dsh'))
      : badInput('newer-format', place, why('newer-than-plugin', { version, newest }), why('update-migrator'))
  }
  const fault = headerFault(header)
  if (fault) throw badInput('invalid-log', place, fault)
  // DSH lists no side conversation, and the tab that led to this one is not in the export. It arrives as an ordinary one.
  if (header.origin === 'side') delete header.origin
  return header
}

function parseHeader(text: string, place: Place, hostVersion: number): Header {
  const { type, ...fields } = parseLine(text) ?? {}
  if (type !== 'session') throw badInput('invalid-log', place, why('not-a-log'), why('choose-export'))
  if (text.length > MAX_HEADER_BYTES) throw badInput('invalid-log', place, because('header-too-long'))
  return admitHeader(fields as Header, place, hostVersion)
}

export async function readHeader(reader: LogReader, hostVersion: number, signal: AbortSignal): Promise<Header> {
  const entry = reader.entry.label
  for await (const { lines } of reader.batches(signal)) {
    if (!lines[0]) continue
    const place = { entry, line: lines[0].number }
    try {
      return parseHeader(lines[0].text, place, hostVersion)
    } catch (error) {
      throw placed(error, place)
    }
  }
  throw badInput('invalid-log', { entry, line: 1 }, why('file-empty'))
}

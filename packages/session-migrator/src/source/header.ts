import { NEWEST_FORMAT, valueAt, type Header } from '@dsh-housekeeping/core/session-log'
import * as z from '@dsh-housekeeping/core/schema'
import { badInput, type Place } from './faults.ts'
import type { LogReader } from './lines.ts'

const count = z.int().check(z.nonnegative())
const retired = z.optional(z.undefined())

const headerSchema = z.looseObject({
  version: count,
  id: z.string().check(z.minLength(1)),
  createdAt: count,
  cwd: z.optional(z.string()),
  parentSession: z.optional(z.string()),
  seedLength: z.optional(count),
  origin: z.optional(z.enum(['subagent', 'side'])),
  delegationDepth: count,
  agentPreset: z.optional(z.string()),
  // One of these in a stored header stops DSH from listing any conversation.
  sandboxMode: retired,
  approvalPolicy: retired,
})

function parseHeader(text: string, place: Place, hostVersion: number): Header {
  let row: unknown
  try {
    row = JSON.parse(text)
  } catch {
    row = undefined
  }
  if (valueAt(row, 'type') !== 'session') {
    const nextStep =
      'Choose the ZIP that DSH exported, its unpacked folder, or a session.jsonl with one record per line.'
    throw badInput('invalid-log', place, 'this is not the header of a DSH session log', nextStep)
  }
  const { type: _, ...header } = row as Header
  const newest = Math.min(hostVersion, NEWEST_FORMAT)
  if (Number.isSafeInteger(header.version) && header.version > newest) {
    const [reader, nextStep] = header.version > hostVersion ? ['this DSH', 'Upgrade DSH'] : ['the plugin', 'Update it']
    const fault = `the log has format v${header.version}, and ${reader} reads up to v${newest}`
    throw badInput('newer-format', place, fault, `${nextStep}, then import it again.`)
  }
  const field = headerSchema.safeParse(header).error?.issues[0]?.path[0]
  if (field !== undefined) throw badInput('invalid-log', place, `the header has no valid ${String(field)}`)
  // DSH lists no side conversation, and the tab that led to this one is not in the export. It arrives as an ordinary one.
  if (header.origin === 'side') delete header.origin
  return header
}

export async function readHeader(reader: LogReader, hostVersion: number, signal: AbortSignal): Promise<Header> {
  const entry = reader.entry.label
  for await (const { lines } of reader.batches(signal)) {
    if (lines[0]) return parseHeader(lines[0].text, { entry, line: lines[0].number }, hostVersion)
  }
  throw badInput('invalid-log', { entry, line: 1 }, 'the file is empty')
}

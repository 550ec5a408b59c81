import {
  LogDamage,
  parseLine,
  readHeader,
  seqRangeOf,
  type Encoding,
  type Header,
} from '@dsh-housekeeping/core/session-log'
import { headerFault } from '@dsh-housekeeping/core/verdict'
import { linesOf, salvage, sniffEncoding, type Body } from '../log/salvage.ts'

export interface Head {
  /**
   * `framing`: the header is whole, but not stored as DSH stores it. `headless`: there are rows, but no header that
   * DSH accepts. `empty` is what DSH takes for no log, and `garbage` what it trips over.
   */
  state: 'sound' | 'framing' | 'headless' | 'empty' | 'garbage'
  body: Body
  header?: Header | undefined
  /** The fields of a first line that is a header, but not a valid one. */
  remnant?: Record<string, unknown>
}

/** A header with a field that we do not know is whole, and is not rebuilt. */
const isAccepted = (fields: Record<string, unknown>): fields is Header => headerFault(fields)?.code !== 'header-invalid'

async function searchHead(body: Body, otherwise: Head['state']): Promise<Head> {
  let skipped = 0
  for await (const piece of salvage(body)) {
    if ('damage' in piece) {
      skipped = 0
      continue
    }
    for (const line of linesOf(piece.text)) {
      if (line === '') continue
      const row = parseLine(line)
      const rest = { ...body, bodyStart: piece.from }
      if (row?.type === 'session') {
        const { type: _, ...fields } = row
        const after = { ...rest, startsWithHeader: true }
        return isAccepted(fields)
          ? { state: 'framing', body: after, header: fields }
          : { state: 'headless', body: after, remnant: fields }
      }
      if (row && seqRangeOf(row)) return { state: 'headless', body: { ...rest, startsWithHeader: skipped > 0 } }
      skipped++
    }
  }
  return { state: otherwise, body }
}

/** Finds a log's header and where its rows start. For a sound log this is one small read. */
export async function readHead(path: string, encoding: Encoding, bytes: number): Promise<Head> {
  let otherwise: Head['state'] = 'empty'
  try {
    const head = readHeader(path, encoding)
    if (head) {
      const { header, bodyStart } = head
      const body = { path, encoding, bytes, bodyStart }
      return isAccepted(header) ? { state: 'sound', body, header } : { state: 'headless', body, remnant: head.header }
    }
  } catch (error) {
    if (!(error instanceof LogDamage)) throw error
    otherwise = 'garbage'
  }
  return searchHead({ path, bytes, bodyStart: 0, encoding: await sniffEncoding(path, bytes, encoding) }, otherwise)
}

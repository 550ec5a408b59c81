import type { CacheRecord } from '@dsh-housekeeping/core/host'
import { isRecord, valueAt } from '@dsh-housekeeping/core/session-log'
import { parseJson } from '@dsh-housekeeping/core/base'

const RECORD_START = /"([\w.-]{1,200})"\s*:\s*\{\s*"identity"/g
/** The last record is followed by the braces of its table, of `tables` and of the file. */
const ENCLOSING_BRACES = 3

const isCount = (value: unknown, least = 0) => Number.isSafeInteger(value) && (value as number) >= least

export function isCacheRecord(value: unknown): value is CacheRecord {
  const [cwd, rows] = [valueAt(value, 'identity', 'cwd'), valueAt(value, 'rows')]
  return (
    isCount(valueAt(value, 'identity', 'createdAt')) &&
    (cwd === undefined || typeof cwd === 'string') &&
    isRecord(rows) &&
    Object.values(rows).every((row) => isRecord(row) && isCount(row.ver) && isCount(row.seq, -1) && 'val' in row)
  )
}

/** Cuts the one-file cache where each record starts, however damaged it is. Joined, the slices are the file. */
export function slicesBySession(bytes: Buffer): { sessionId?: string; bytes: Buffer }[] {
  const starts = [...bytes.toString('latin1').matchAll(RECORD_START)]
  return [
    { bytes: bytes.subarray(0, starts[0]?.index) },
    ...starts.map((start, at) => ({ sessionId: start[1]!, bytes: bytes.subarray(start.index, starts[at + 1]?.index) })),
  ]
}

/** Only whole records: DSH builds on what a record says, so half of one is worse than none. */
export function salvageRecords(file: Buffer): Record<string, CacheRecord> {
  const records: [string, CacheRecord][] = []
  for (const { sessionId, bytes } of slicesBySession(file)) {
    let text = bytes.toString()
    for (let dropped = 0; sessionId !== undefined && dropped <= ENCLOSING_BRACES; dropped++) {
      text = text.slice(0, text.lastIndexOf('}'))
      const record = valueAt(parseJson(`{${text}}}`), sessionId)
      if (!isCacheRecord(record)) continue
      records.push([sessionId, record])
      break
    }
  }
  return Object.fromEntries(records)
}

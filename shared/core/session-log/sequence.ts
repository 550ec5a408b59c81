import { isCount, valueAt, type Row } from './rows.ts'

/** The rows of v0 and v1 that stand for a run of streamed chunks, and the field that has one item per event. */
const PACKED_ITEMS = new Map([
  ['text-chunks', 'texts'],
  ['reasoning-chunks', 'texts'],
  ['tool-call-chunks', 'args'],
])

/** With the rest of its row, a longer list would pass the limit on JSON values. */
const MAX_SOURCES = 900_000

export const isPacked = (row: Row): boolean => PACKED_ITEMS.has(row.type)

/** The events that a row stands for: `count` of them, numbered from `first`. */
interface SeqRange {
  first: number
  count: number
}

/** Undefined when the row does not say, which makes it no valid row. In a sound log the ranges are dense from 0. */
export function seqRangeOf(row: Row): SeqRange | undefined {
  const field = PACKED_ITEMS.get(row.type)
  const first = field === undefined ? row.seq : row.seq0
  if (!isCount(first)) return undefined
  if (field === undefined) return { first, count: 1 }
  const items = valueAt(row.data, field)
  return Array.isArray(items) && items.length > 0 ? { first, count: items.length } : undefined
}

const isRun = (item: unknown): item is [number, number] =>
  Array.isArray(item) && item.length === 2 && item.every(isCount) && item[0]! <= item[1]!

/** On disk, later DSHs write `[first, last]` for a run of seqs. The same row if it has none. */
export function withListedSources(row: Row): Row {
  const { sourceEventSeqs: sources, seq = 0 } = row
  if (!Array.isArray(sources) || !sources.some(isRun)) return row
  const listed: unknown[] = []
  // No row has more sources than there are events before it, whatever its runs claim.
  const limit = Math.min(seq, MAX_SOURCES) + sources.length
  for (const item of sources as unknown[]) {
    if (!isRun(item) || listed.length + item[1] - item[0] > limit) listed.push(item)
    else for (let source = item[0]; source <= item[1]; source++) listed.push(source)
  }
  return { ...row, sourceEventSeqs: listed }
}

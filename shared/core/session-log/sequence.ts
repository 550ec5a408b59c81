import { isCount, valueAt, type Row } from './rows.ts'

/** The rows of v0 and v1 that stand for a run of streamed chunks, and the field that has one item per event. */
const PACKED_ITEMS = new Map([
  ['text-chunks', 'texts'],
  ['reasoning-chunks', 'texts'],
  ['tool-call-chunks', 'args'],
])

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

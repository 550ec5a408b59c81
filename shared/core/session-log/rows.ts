import { parseJson } from '../base/json.ts'
import { NEWLINE } from './batches.ts'

/** One line of a log's body. In v0 and v1 a packed row stands for many events and has `seq0` instead of `seq`. */
export interface Row {
  type: string
  seq?: number
  time?: number
  data?: unknown
  [field: string]: unknown
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The value at a path of keys, if every step is an object. */
export function valueAt(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value)
}

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0

/** Undefined for a line that is no row: whether that spoils the log is the verdict's to say. Refuses one past the limits. */
export function parseLine(line: string): Row | undefined {
  const row = parseJson(line)
  return isRecord(row) && typeof row.type === 'string' ? (row as Row) : undefined
}

export const parseRow = (text: Buffer, start: number, end: number): Row | undefined =>
  parseLine(text.toString('utf8', start, end))

const TYPE_KEY = Buffer.from('{"type":"')

function hasAt(text: Buffer, at: number, expected: Buffer): boolean {
  for (let index = 0; index < expected.length; index++) if (text[at + index] !== expected[index]) return false
  return true
}

/** Picks rows of some types out of a batch. The host writes `type` first, so other rows are passed over unparsed. */
export function rowPicker(types: readonly string[]): (text: Buffer) => Row[] {
  const openings = types.map((type) => Buffer.from(`${type}"`))
  const mayMatch = (text: Buffer, start: number) =>
    !hasAt(text, start, TYPE_KEY) || openings.some((opening) => hasAt(text, start + TYPE_KEY.length, opening))
  return (text) => {
    const rows: Row[] = []
    for (let start = 0, end; (end = text.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      const row = mayMatch(text, start) ? parseRow(text, start, end) : undefined
      if (row && types.includes(row.type)) rows.push(row)
    }
    return rows
  }
}

/** The values of `sandbox/mode`, from narrow to wide. */
export const SANDBOX_MODES: readonly unknown[] = ['read-only', 'workspace-write', 'danger-full-access']

import { NEWLINE, rowPicker, type Row } from '@dsh-housekeeping/core/session-log'

/** Stands for a row that is past the limits of parsing. */
export const OVERSIZED: Row = { type: 'oversized' }

/** Picks rows of some types. One that is too large to parse does not take the rest of its log with it. */
export function tolerantPicker(types: readonly string[]): (text: Buffer) => Row[] {
  const pick = rowPicker(types)
  function tryPicking(text: Buffer): Row[] | undefined {
    try {
      return pick(text)
    } catch {
      return undefined
    }
  }
  function* lineByLine(text: Buffer) {
    for (let start = 0, end; (end = text.indexOf(NEWLINE, start) + 1) > 0; start = end) {
      yield* tryPicking(text.subarray(start, end)) ?? [OVERSIZED]
    }
  }
  return (text) => tryPicking(text) ?? [...lineByLine(text)]
}

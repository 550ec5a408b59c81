import { wholeAt } from '../matching/index.ts'
import type { Entry } from '../model/index.ts'

/** The steps of one answer stand under one name. */
export const continues = (entry: Entry, previous: Entry | undefined): boolean =>
  entry.role === 'assistant' && previous?.role === 'assistant'

/** To the minute, in this computer's time zone, in an order that every reader understands. */
export function localTime(time: number): string {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000)
  return shifted.toISOString().slice(0, 16).replace('T', ' ')
}

/** The start of a text, on one line. */
export function opening(text: string, length: number): string {
  const line = text
    .slice(0, 4 * length)
    .replace(/\s+/g, ' ')
    .trim()
  const isWhole = line.length <= length && text.length <= 4 * length
  return isWhole ? line : `${line.slice(0, wholeAt(line, length))}…`
}

/** A long text in pieces, so that the host can run between them. */
export function* slicesOf(text: string, length = 256 * 2 ** 10): Generator<string> {
  for (let start = 0, end; start < text.length; start = end) {
    end = wholeAt(text, start + length)
    yield text.slice(start, end)
  }
}

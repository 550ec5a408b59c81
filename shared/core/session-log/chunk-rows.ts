// Three in four rows of a v0 log are runs of streamed text, and parsing their many short strings is most of the cost
// of checking it. One that is spelt exactly as DSH writes it can be vouched for by a pattern.
import type { SeqRange } from './sequence.ts'

const MAX_LENGTH = 8192
const MAX_CHUNKS = 64

/** So few digits that every seq and time in the run is a safe integer. */
const WHOLE = String.raw`(?:0|[1-9]\d{0,12})`
const TEXT = String.raw`"[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*)*"`
const START = /^\{"type":"(?:text|reasoning)-chunks"/

const listOf = (item: string, count: number) => String.raw`\[${count > 0 ? `${item}(?:,${item}){${count - 1}}` : ''}\]`

const patternFor = (count: number) =>
  new RegExp(
    String.raw`${START.source},"seq0":(${WHOLE}),"time0":${WHOLE},"data":\{"turn":${WHOLE},"step":${WHOLE},` +
      String.raw`"index":${WHOLE},"dt":${listOf(WHOLE, count - 1)},"texts":${listOf(TEXT, count)}\}\}$`,
  )

const patterns: RegExp[] = []

/** A guess from the list of gaps between the chunks, which the pattern then confirms. */
function chunksIn(line: string): number {
  const [start, end] = [line.indexOf('['), line.indexOf(']')]
  let count = end > start + 1 ? 2 : 1
  for (let at = start; at < end; at++) if (line[at] === ',') count++
  return count
}

/** The events of a line that is certainly a valid run of chunks. Undefined says nothing: parse that line. */
export function plainChunkRange(line: string): SeqRange | undefined {
  if (line.length > MAX_LENGTH || !START.test(line)) return undefined
  const count = chunksIn(line)
  const first = count <= MAX_CHUNKS ? (patterns[count] ??= patternFor(count)).exec(line)?.[1] : undefined
  return first === undefined ? undefined : { first: Number(first), count }
}

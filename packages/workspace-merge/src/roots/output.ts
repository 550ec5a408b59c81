/** For all the roots of a call. With the status lines it stays under the 50,000 at which DSH moves a result to a file. */
const OUTPUT_BYTES = 40_000

export const MAX_LINE = 2000

export const shareOf = (roots: number): number => Math.floor(OUTPUT_BYTES / Math.max(1, roots))

export const clipLine = (line: string, limit = MAX_LINE): string =>
  line.length <= limit ? line : `${line.slice(0, limit).toWellFormed()}… [line cut at ${limit} characters]`

/** The first lines that fit. */
export function takeWithin(lines: Iterable<string>, maxBytes: number, onCut?: () => void): string[] {
  const taken: string[] = []
  let room = maxBytes
  for (const line of lines) {
    if ((room -= Buffer.byteLength(line) + 1) < 0) {
      onCut?.()
      break
    }
    taken.push(line)
  }
  return taken
}

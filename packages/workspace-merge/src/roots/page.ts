import { clipLine, MAX_LINE } from './output.ts'

export interface Page {
  lines: string[]
  /** The first line that is not on the page. Undefined at the end of the file. */
  nextOffset?: number
  /** Known once the end is reached. */
  totalLines?: number
}

const LINE_NUMBER_BYTES = 9

/** Lines from `offset` on, each with an LF if it has an ending. It reads no further than it must, in flat memory. */
export async function readPage(
  stream: AsyncIterable<string>,
  { offset, limit, maxBytes }: { offset: number; limit: number; maxBytes: number },
): Promise<Page> {
  const lines: string[] = []
  let room = maxBytes
  let number = 1
  let partial = ''
  function take(line: string, ending: string): boolean {
    const text = clipLine(line) + ending
    room -= Buffer.byteLength(text) + LINE_NUMBER_BYTES
    // A page always has a line, or paging would never move on.
    if (lines.length === limit || (room < 0 && lines.length > 0)) return false
    lines.push(text)
    return true
  }

  for await (const chunk of stream) {
    let start = 0
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n', start), number++) {
      if (number >= offset && !take((partial + chunk.slice(start, end)).replace(/\r$/, ''), '\n')) {
        return { lines, nextOffset: number }
      }
      partial = ''
      start = end + 1
    }
    if (partial.length <= MAX_LINE + 1) partial += chunk.slice(start)
  }
  if (partial && number >= offset && !take(partial, '')) return { lines, nextOffset: number }
  return { lines, totalLines: partial ? number : number - 1 }
}

import type { Report } from './finding.ts'

const BOUNDARY = /-----(BEGIN|END) ?[A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g
const MAX_KEY_LENGTH = 16_000
/** A key's lines, behind whatever a tool put before each: a number, a plus, a path. */
const LINES = /(?:\\[rn])*([A-Za-z\d+/]{32,}={0,2})/g
const MAX_GAP = 200

/** From the start, for as long as one follows another. */
function linesAtStart(text: string): { line: string; end: number }[] {
  const lines = []
  let end = 0
  for (const { index, 0: whole, 1: line = '' } of text.matchAll(LINES)) {
    if (index - end > MAX_GAP) break
    end = index + whole.length
    lines.push({ line, end })
  }
  return lines
}

/** Also one that `head` or `tail` cut, or that a tool numbered. secretlint's rule knows only a whole and bare one. */
export function findPrivateKeys(text: string, report: Report): void {
  if (!text.includes('PRIVATE KEY')) return
  const boundaries = [...text.matchAll(BOUNDARY)]
  for (const [at, { index, 0: boundary, 1: side }] of boundaries.entries()) {
    const [previous, next] = [boundaries[at - 1], boundaries[at + 1]]
    let block: string | undefined
    let lines: string[]
    if (side === 'BEGIN') {
      const start = index + boundary.length
      const body = text.slice(start, Math.min(next?.index ?? Infinity, start + MAX_KEY_LENGTH))
      const found = linesAtStart(body)
      const end = start + (found.at(-1)?.end ?? 0)
      const isClosed = next?.[1] === 'END' && next.index - end <= MAX_GAP
      block = text.slice(index, isClosed ? next.index + next[0].length : end)
      lines = found.map(({ line }) => line)
    } else if (previous?.[1] === 'BEGIN' && index - previous.index < MAX_KEY_LENGTH) continue
    else {
      const before = text.slice(Math.max(previous?.index ?? 0, index - MAX_KEY_LENGTH), index)
      lines = Array.from(before.matchAll(LINES), ([, line = '']) => line).filter(({ length }) => length >= 64)
      block = lines[0] && text.slice(index - before.length + before.indexOf(lines.at(-1)!), index + boundary.length)
    }
    if (block && lines.length > 0) report({ kind: 'private-key', value: lines.join(''), spellings: [block, ...lines] })
  }
}

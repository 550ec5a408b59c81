import { changedRuns } from '../diff/runs.ts'
import { countOf } from './common.ts'
import { bomOf, withoutBom } from './decode.ts'

export type Ending = '\n' | '\r\n'

const ALIGNING_MS = 100

/** A CR on its own is data, and stays. */
export const toLf = (text: string): string => text.replaceAll('\r\n', '\n')

/** A copy's text without what may rightly differ between copies. */
export const plainText = (text: string): string => toLf(withoutBom(text))

export const withEnding = (lfText: string, ending: Ending): string =>
  ending === '\n' ? lfText : lfText.replaceAll('\n', ending)

/** The ending that most lines have, which is undefined in a text without any. */
export function endingsOf(text: string): { usual: Ending | undefined; mixed: boolean } {
  if (!text.includes('\r\n')) return { usual: text.includes('\n') ? '\n' : undefined, mixed: false }
  const crlf = countOf('\r\n', text)
  const lf = countOf('\n', text) - crlf
  return { usual: crlf >= lf ? '\r\n' : '\n', mixed: lf > 0 }
}

/** `lfText` as the successor of `original`: a line kept or reworded keeps its ending, and a new one takes `inserted`. */
export function carryEndings(original: string, lfText: string, inserted: Ending): string {
  const oldEndings = original.match(/\r?\n/g) ?? []
  const newLines = lfText.split('\n')
  const oldLines = original.split(/\r?\n/)
  const endings: string[] = []
  let oldAt = 0
  const keepUpTo = (newEnd: number) => {
    while (endings.length < newEnd) endings.push(oldEndings[oldAt++] ?? inserted)
  }
  for (const run of changedRuns(oldLines, newLines, ALIGNING_MS).runs) {
    keepUpTo(run.newStart + Math.min(run.oldEnd - run.oldStart, run.newEnd - run.newStart))
    while (endings.length < run.newEnd) endings.push(inserted)
    oldAt = run.oldEnd
  }
  keepUpTo(newLines.length)
  endings[newLines.length - 1] = ''
  return newLines.map((line, index) => line + endings[index]).join('')
}

/** `content` in the BOM and line endings of the copy that it replaces. */
export function inStyleOf(copy: string, content: string): string {
  const { usual, mixed } = endingsOf(copy)
  if (!usual) return bomOf(copy) + withoutBom(content)
  const text = plainText(content)
  return bomOf(copy) + (mixed ? carryEndings(withoutBom(copy), text, usual) : withEnding(text, usual))
}

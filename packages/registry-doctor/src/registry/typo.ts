// Undoes one slip of the hand in a JSON file, by trying every edit that could be it.
import { parseJson } from '@dsh-housekeeping/core/base'
import { visit } from 'jsonc-parser'

/** A parser notices a slip within this many characters, unless it is a closing brace. */
const REACH = 600
/** Each try parses the file. This many characters take a few seconds. */
const BUDGET = 1e9
const MARKS = '{}[]",:'

/** The offset at which a text stops being JSON. */
export function errorOffset(text: string): number {
  let offset: number | undefined
  const onError = (_: unknown, at: number, length: number) => void (offset ??= at + length)
  visit(text, { onError }, { disallowComments: true })
  return offset ?? text.length
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length

/** The likeliest first. A stray quote or backslash in a title was meant to be there, unless it is doubled. */
function* readingsOf(text: string): Generator<string> {
  const edited = (at: number, removed: number, inserted: string) =>
    text.slice(0, at) + inserted + text.slice(at + removed)
  const end = Math.min(errorOffset(text), text.length)
  const line = text.lastIndexOf('\n', text.lastIndexOf('\n', end - 1) - 1)
  const start = Math.max(0, Math.min(end - REACH, Math.max(line, end - 10 * REACH)))
  const near = Array.from({ length: end - start + 1 }, (_, back) => end - back)
  const isMark = (at: number) => at < text.length && MARKS.includes(text[at]!)
  for (const at of near) if (isMark(at) && text[at] === text[at - 1]) yield edited(at, 1, '')
  yield withEscapes(text)
  for (const at of near) if (text[at] === '"' || text[at] === '\\') yield edited(at, 0, '\\')
  for (const at of near) {
    if (isMark(at)) yield edited(at, 1, '')
    const isInWord = /^(\w\w| {2})$/.test(text.slice(at - 1, at + 1))
    if (!isInWord) for (const mark of MARKS) yield edited(at, 0, mark)
  }
  for (const { index } of text.matchAll(/\}/g)) yield edited(index, 1, '')
  for (const { index } of text.matchAll(/(?<=\n *)(?=[,\n])/g)) yield edited(index, 0, '}')
  for (const { index } of text.matchAll(/,(?=\s*"[^"\n]{0,200}":)|\}/g)) yield edited(index, 0, '}')
}

/** A title or a path that was typed without escapes, as `"C:\Users\me"` or `"The "new" shop"`. */
const withEscapes = (text: string) =>
  text.replace(/^(\s{0,40}"(?:title|path|note)": *)("\P{Cc}*")(?= *,? *$)/gmu, (line, key: string, value: string) =>
    parseJson(value) === undefined ? key + JSON.stringify(value.slice(1, -1).replace(/\\([\\"])/g, '$1')) : line,
  )

/**
 * What a text said before one bracket, quote, comma or colon was deleted or doubled. `faultsIn` counts what is wrong
 * with a reading, and gives Infinity for one that it cannot have been. The text must be within the JSON limits.
 */
export function undoTypo(given: string, faultsIn: (value: unknown) => number): unknown {
  const text = given.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n')
  if (text.includes('\uFFFD')) return undefined
  let best = { value: undefined as unknown, faults: Infinity }
  let budget = BUDGET
  const isOneLine = !text.trim().includes('\n')

  /** True if no other can be better: no wrong edit leaves the text laid out exactly as DSH writes it. */
  function consider(edited: string): boolean {
    let value: unknown
    try {
      value = JSON.parse(edited)
    } catch {
      return false
    }
    const faults = faultsIn(value)
    const isAsWritten = faults < Infinity && JSON.stringify(value, null, 2) === edited.trimEnd()
    if (isAsWritten || faults < best.faults) best = { value, faults }
    return isAsWritten || (faults === 0 && isOneLine)
  }

  for (const edited of readingsOf(text)) if (consider(edited) || (budget -= text.length) < 0) break
  return best.value
}

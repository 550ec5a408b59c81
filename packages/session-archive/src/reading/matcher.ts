// The page imports this too, so that it highlights exactly what the search found.

export type Range = [start: number, end: number]

/** The ranges of a text that match, in order. */
export type Matcher = (text: string, limit?: number) => Range[]

const BLOCK = 512
const CONTEXT_BEFORE = 30
const CONTEXT_AFTER = 110
/** Accents, kana voicing marks and Hangul vowels and finals: with one after it, a letter is another letter. */
const COMBINING = String.raw`[\u0300-\u036f\u3099\u309a\u1160-\u11ff]`

/** Equal for every case, width and composition of a text. A character folds to the same length wherever it stands. */
const fold = (text: string): string => text.normalize('NFKD').toLowerCase().toUpperCase()

const isInsidePair = (text: string, at: number) => at > 0 && text.codePointAt(at - 1)! > 0xffff

/** Moves an offset back, if it would part a surrogate pair. */
export const wholeAt = (text: string, at: number): number => (isInsidePair(text, at) ? at - 1 : at)

/** Turns rising offsets in the folded text into offsets in the text. An end takes in the character that it is in. */
function unfolder(text: string): (target: number, isEnd: boolean) => number {
  let at = 0
  let folded = 0
  return (target, isEnd) => {
    for (const step of [BLOCK, 1]) {
      while (at < text.length && folded < target) {
        const end = at + step + Number(isInsidePair(text, at + step))
        const length = fold(text.slice(at, end)).length
        if (folded + length > target && !(isEnd && step === 1)) break
        at = Math.min(end, text.length)
        folded += length
      }
    }
    return at
  }
}

/** Finds a phrase literally, whatever its case and the white space between its words. Undefined for a blank one. */
export function createMatcher(query: string): Matcher | undefined {
  const phrase = fold(query).replaceAll('I\u0307', 'I').trim()
  if (phrase === '') return undefined
  const source = phrase
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\s+/g, String.raw`\s+`)
    // The Turkish İ folds to I and a dot.
    .replaceAll('I', 'I\u0307?')
  const pattern = new RegExp(`${source}(?!${COMBINING})`, 'g')
  return (text, limit = Infinity) => {
    const unfold = unfolder(text)
    const ranges: Range[] = []
    for (const { index, 0: found } of fold(text).matchAll(pattern)) {
      const range: Range = [unfold(index, false), unfold(index + found.length, true)]
      if (range[0] < range[1] && ranges.push(range) >= limit) break
    }
    return ranges
  }
}

/** A match with some of its surroundings, on one line. */
export function snippetOf(text: string, [start, end]: Range): string {
  const from = wholeAt(text, Math.max(0, start - CONTEXT_BEFORE))
  const to = wholeAt(text, Math.min(text.length, end + CONTEXT_AFTER))
  const line = text.slice(from, to).replace(/\s+/g, ' ').trim()
  // A slice would keep the whole message in memory.
  return structuredClone(`${from > 0 ? '…' : ''}${line}${to < text.length ? '…' : ''}`)
}

import { fold, unfolder, wholeAt, type Range } from './fold.ts'

const CONTEXT_BEFORE = 30
const CONTEXT_AFTER = 110
/** Accents, kana voicing marks and Hangul vowels and finals: with one after it, a letter is another letter. */
const COMBINING = String.raw`[\u0300-\u036f\u3099\u309a\u1160-\u11ff]`
/** Scripts that are written without spaces, and their punctuation. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。]/u
/** A prompt shows the marks of emphasis as they were typed. */
const GAP = String.raw`[*_~]{0,3}\s+[*_~]{0,3}`

/** One word or phrase. */
export interface Term {
  /** Finds it in a folded text. */
  pattern: RegExp
  /** Stands in every match, so a text without it need not be decoded. */
  core: string
}

/** The longest stretch in which the pattern allows nothing between the letters. */
function coreOf(term: string): string {
  const stretches = term.split(new RegExp(String.raw`\s|(${UNSPACED.source})|(?<=I)`, 'u')).filter(Boolean)
  return stretches.reduce((longest, stretch) => (stretch.length > longest.length ? stretch : longest))
}

function sourceOf(term: string): string {
  const pieces = term.match(/\s+|./gsu)!
  const isUnspaced = (at: number) => UNSPACED.test(pieces[at] ?? '')
  const isSpace = (at: number) => pieces[at]?.trim() === ''
  const sources = pieces.map((piece, at) => {
    if (isSpace(at)) return isUnspaced(at - 1) || isUnspaced(at + 1) ? `(?:${GAP})?` : GAP
    // The Turkish İ folds to I and a dot.
    const letter = piece === 'I' ? 'I\u0307?' : piece.replace(/[\\^$.*+?()[\]{}|]/, '\\$&')
    const mayBreak = at > 0 && !isSpace(at - 1) && (isUnspaced(at - 1) || isUnspaced(at))
    return mayBreak ? String.raw`\s*${letter}` : letter
  })
  return `${sources.join('')}(?!${COMBINING})`
}

/** Words that must all be there, in any order. Quotes make a phrase, and so does one that is still open. */
export class Query {
  readonly terms: Term[]
  readonly #any: RegExp

  private constructor(terms: string[]) {
    this.terms = terms.map((term) => ({ pattern: new RegExp(sourceOf(term)), core: coreOf(term) }))
    this.#any = new RegExp(this.terms.map(({ pattern }) => pattern.source).join('|'), 'g')
  }

  /** Undefined for a blank one. */
  static parse(typed: string): Query | undefined {
    const found = fold(typed)
      .replaceAll('I\u0307', 'I')
      .matchAll(/"([^"]*)"?|[^\s"]+/g)
    const terms = new Set(Array.from(found, ([word, phrase]) => (phrase ?? word).trim()).filter(Boolean))
    // The longest first, so that it wins where two start together.
    const sorted = [...terms].sort((left, right) => right.length - left.length)
    return sorted.length > 0 ? new Query(sorted) : undefined
  }

  isAllIn(text: string): boolean {
    const folded = fold(text)
    return this.terms.every(({ pattern }) => pattern.test(folded))
  }

  /** Where any of the terms stands in a text, in order. Neighbours make one range. */
  rangesIn(text: string, limit = Infinity): Range[] {
    const unfold = unfolder(text)
    const ranges: Range[] = []
    for (const { index, 0: found } of fold(text).matchAll(this.#any)) {
      const range: Range = [unfold(index, false), unfold(index + found.length, true)]
      const last = ranges.at(-1)
      if (last && text.slice(last[1], range[0]).trim() === '') last[1] = range[1]
      else if (range[0] < range[1] && ranges.push(range) >= limit) break
    }
    return ranges
  }
}

/** The surroundings of a match in the folded text, on one line. */
export function snippetAt(text: string, { index, input, 0: { length } }: RegExpExecArray): string {
  // Most texts fold letter for letter. Where changes cancel out, this is off by no more than they are.
  const start = input.length === text.length ? index : unfolder(text)(index, false)
  const from = wholeAt(text, Math.max(0, start - CONTEXT_BEFORE))
  const to = wholeAt(text, Math.min(text.length, start + length + CONTEXT_AFTER))
  const line = text
    .slice(from, to)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim()
  // Joining copies, where a template would keep the whole message alive.
  return [from > 0 ? '…' : '', line, to < text.length ? '…' : ''].join('')
}

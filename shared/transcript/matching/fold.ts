export type Range = [start: number, end: number]

/** A prompt keeps its backticks in the chat, but nobody types them to find it. The others cannot be seen. */
const UNSEEN = /[`\u00ad\u200b\u2060\ufeff]/g
const LOOK_ALIKES = /[‘’ʼ“”\u2010-\u2015\u2212\\]/g

function typed(character: string): string {
  if (character === '\\') return '/'
  return '‘’ʼ'.includes(character) ? "'" : '“”'.includes(character) ? '"' : '-'
}

/**
 * Equal for every case, width and composition of a text, for curly and straight quotes, and for both kinds of slash.
 * A character folds to the same length wherever it stands.
 */
export const fold = (text: string): string =>
  text.normalize('NFKD').toLowerCase().toUpperCase().replace(UNSEEN, '').replace(LOOK_ALIKES, typed)

const isInsidePair = (text: string, at: number) => at > 0 && text.codePointAt(at - 1)! > 0xffff

/** Moves an offset back, if it would part a surrogate pair. */
export const wholeAt = (text: string, at: number): number => (isInsidePair(text, at) ? at - 1 : at)

const STEPS = [512, 64, 8, 1]

/** Turns rising offsets in the folded text into offsets in the text. An end takes in the character that it is in. */
export function unfolder(text: string): (target: number, isEnd: boolean) => number {
  let at = 0
  let folded = 0
  return (target, isEnd) => {
    for (const step of STEPS) {
      // A start also passes over what folds to nothing, and an end stops short of it.
      while (at < text.length && folded < target + Number(!isEnd)) {
        const end = at + step + Number(isInsidePair(text, at + step))
        const length = fold(text.slice(at, end)).length
        if (isEnd ? step > 1 && folded + length >= target : folded + length > target) break
        at = Math.min(end, text.length)
        folded += length
      }
    }
    return at
  }
}

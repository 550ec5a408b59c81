import { because } from '../wording/index.ts'
import { Refusal } from './refusal.ts'

/** Parsed, a value takes up to twenty times its bytes. The largest real request or row has under 600,000. */
const MAX_VALUES = 1_000_000
/** Deeper values overflow the stack of whatever walks or serialises them. */
const MAX_DEPTH = 1000

const [QUOTE, COMMA, BACKSLASH] = [0x22, 0x2c, 0x5c]

/** The index of the quote that closes a string, or the end of the text. */
function endOfString(text: string, start: number): number {
  for (let at = start; (at = text.indexOf('"', at + 1)) >= 0;) {
    let before = at - 1
    while (text.charCodeAt(before) === BACKSLASH) before--
    if ((at - before) % 2 === 1) return at
  }
  return text.length
}

function assertBounded(text: string): void {
  for (let at = 0, values = 0, depth = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at)
    // This bit is all that tells a square bracket from a brace.
    const brace = unit | 0x20
    if (unit === QUOTE) at = endOfString(text, at)
    else if (brace === 0x7d) depth--
    else if (brace === 0x7b && ++depth > MAX_DEPTH) {
      throw new Refusal(413, 'limit-exceeded', because('json-too-deep', { limit: MAX_DEPTH }))
    } else if ((brace === 0x7b || unit === COMMA) && ++values > MAX_VALUES) {
      throw new Refusal(413, 'limit-exceeded', because('json-too-many', { limit: MAX_VALUES }))
    }
  }
}

/** For a file of DSH's that grows with the home, and that DSH itself parses whole. Undefined for what is not JSON. */
export function parseUnbounded(text = ''): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/**
 * Parses JSON that we did not write. Undefined for anything that is not JSON. Refuses with `limit-exceeded`, before
 * parsing, what could exhaust the heap or the stack. A string counts as one value, however long.
 */
export function parseJson(text = ''): unknown {
  if (text.length > 2 * MAX_DEPTH) assertBounded(text)
  return parseUnbounded(text)
}

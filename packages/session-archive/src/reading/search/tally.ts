import { fold, snippetAt, type Query, type Term } from '@dsh-housekeeping/transcript/matching'
import type { Hit } from '../protocol.ts'
import type { StoredText } from './stored-text.ts'

const SNIPPETS = 3
const MAX_UNREAD_BYTES = 256 * 2 ** 10

interface Run {
  sessionId: string
  text: StoredText
}

interface Match extends Run {
  /** In the run, and in the session. */
  at: number
  index: number
  /** How many of the terms the message has. */
  score: number
  /** Of the longest of them, which says most. */
  found: RegExpExecArray
}

/** What a query finds in one conversation. The words may stand in different messages, or in the title. */
export class Tally {
  readonly #terms: readonly Term[]
  readonly #seen = new Set<Term>()
  readonly #best: Match[] = []
  /** Most conversations lack one of the terms altogether, and their messages are then never looked at one by one. */
  readonly #unread: Run[] = []
  #unreadBytes = 0

  constructor({ terms }: Query) {
    this.#terms = terms
  }

  add(sessionId: string, text: StoredText): void {
    this.#unread.push({ sessionId, text })
    if ((this.#unreadBytes += text.bytes.length) > MAX_UNREAD_BYTES) this.#readAll()
  }

  /** Undefined unless every term was found. */
  result(title: string | null): Pick<Hit, 'snippets' | 'places'> | undefined {
    const isFound = (term: Term) => this.#seen.has(term) || term.pattern.test(fold(title ?? ''))
    const mayBeFound = (term: Term) => this.#unread.some(({ text }) => text.includes(term.core)) || isFound(term)
    if (!this.#terms.every(mayBeFound)) return undefined
    this.#readAll()
    if (!this.#terms.every(isFound)) return undefined
    // Beside a message that has every word, one that has only some is noise.
    const whole = this.#best.filter(({ score }) => score === this.#terms.length)
    const shown = whole.length > 0 ? whole : this.#best
    return {
      snippets: shown.map(({ text, at, found }) => snippetAt(text.textAt(at), found)),
      places: shown.map(({ sessionId, index }) => ({ sessionId, index })),
    }
  }

  get #toBeat(): number {
    return this.#best[SNIPPETS - 1]?.score ?? 0
  }

  #readAll(): void {
    for (const run of this.#unread.splice(0)) {
      if (this.#toBeat < this.#terms.length && this.#terms.some(({ core }) => run.text.includes(core))) this.#read(run)
    }
    this.#unreadBytes = 0
  }

  #read({ sessionId, text }: Run): void {
    const messages = text.foldedMessages()
    for (let at = 0; at < messages.length && this.#toBeat < this.#terms.length; at++) {
      const terms = this.#terms.filter(({ pattern }) => pattern.test(messages[at]!))
      for (const term of terms) this.#seen.add(term)
      const [score, index] = [terms.length, text.about.first + at]
      if (score <= this.#toBeat || this.#best.some((one) => one.index === index && one.sessionId === sessionId))
        continue
      const place = this.#best.findLastIndex((one) => one.score >= score) + 1
      this.#best.splice(place, 0, { sessionId, text, at, index, score, found: terms[0]!.pattern.exec(messages[at]!)! })
      this.#best.splice(SNIPPETS)
    }
  }
}

import { fold, snippetAt, type Query } from '@dsh-housekeeping/transcript/matching'
import type { Hit } from '../protocol.ts'
import type { StoredText } from './stored-text.ts'

const SNIPPETS = 3

interface Match {
  sessionId: string
  index: number
  /** How many of the terms the message has. */
  score: number
  run: StoredText
  at: number
}

/** What a query finds in one conversation. The words may stand in different messages, or in the title. */
export class Tally {
  readonly #terms: readonly RegExp[]
  readonly #missing: Set<RegExp>
  #best: Match[] = []

  constructor({ terms }: Query) {
    this.#terms = terms
    this.#missing = new Set(terms)
  }

  add(sessionId: string, run: StoredText): void {
    for (let at = 0; at < run.folded.length; at++) {
      const toBeat = this.#best[SNIPPETS - 1]?.score ?? 0
      if (toBeat === this.#terms.length) return
      const score = this.#score(run.folded[at]!)
      const index = run.about.first + at
      if (score <= toBeat || this.#best.some((one) => one.index === index && one.sessionId === sessionId)) continue
      const match = { sessionId, index, score, run, at }
      this.#best = [...this.#best, match].sort((left, right) => right.score - left.score).slice(0, SNIPPETS)
    }
  }

  /** Undefined unless every term was found. */
  result(title: string | null): Pick<Hit, 'snippets' | 'places'> | undefined {
    if (this.#missing.size > 0 && title !== null) this.#score(fold(title))
    if (this.#missing.size > 0) return undefined
    // Beside a message that has every word, one that has only some is noise.
    const isWhole = ({ score }: Match) => score === this.#terms.length
    const shown = this.#best.some(isWhole) ? this.#best.filter(isWhole) : this.#best
    return {
      snippets: shown.map((match) => this.#snippetOf(match)),
      places: shown.map(({ sessionId, index }) => ({ sessionId, index })),
    }
  }

  #score(folded: string): number {
    let score = 0
    for (const term of this.#terms) {
      if (!term.test(folded)) continue
      this.#missing.delete(term)
      score++
    }
    return score
  }

  /** Around the longest term that it has, which says most. */
  #snippetOf({ run, at }: Match): string {
    for (const term of this.#terms) {
      const found = term.exec(run.folded[at]!)
      if (found) return snippetAt(run.textAt(at), found)
    }
    return ''
  }
}

import type { TurnTally } from '../../protocol.ts'

/** What became of the turns, by their new numbers. */
export class TurnCount {
  /** The conversation has a note that says something is missing or doubtful. */
  isMarked = false
  #kept = 0
  #lost = 0
  readonly #damaged = new Set<number>()
  readonly #doubtful = new Set<number>()

  /** `lost` turns came before this one. */
  start(lost: number): void {
    this.#kept++
    this.#lost += lost
  }

  damage(turn: number): void {
    this.#damaged.add(turn)
  }

  doubt(turn: number): void {
    this.#doubtful.add(turn)
  }

  isDamaged(turn: number): boolean {
    return this.#damaged.has(turn)
  }

  get tally(): TurnTally {
    const partial = this.#damaged.size
    const doubtful = [...this.#doubtful].filter((turn) => !this.#damaged.has(turn)).length
    return { total: this.#kept + this.#lost, whole: this.#kept - partial - doubtful, partial, doubtful }
  }
}

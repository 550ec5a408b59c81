/** Old seqs to new ones, as runs, so that it grows with the damage and not with the log. */
export class SeqMap {
  readonly #runs: { from: number; to: number; count: number }[] = []

  add(from: number, to: number, count: number): void {
    const last = this.#runs.at(-1)
    if (last && last.from + last.count === from && last.to + last.count === to) last.count += count
    else this.#runs.push({ from, to, count })
  }

  /** Undefined for an event that is lost. Where the old numbers started again, the latest counts. */
  get(seq: unknown): number | undefined {
    if (!Number.isSafeInteger(seq)) return undefined
    const run = this.#runs.findLast(({ from, count }) => (seq as number) >= from && (seq as number) < from + count)
    return run && run.to + (seq as number) - run.from
  }

  all(seqs: unknown): number[] {
    return Array.isArray(seqs) ? [...new Set(seqs.flatMap((seq) => this.get(seq) ?? []))] : []
  }
}

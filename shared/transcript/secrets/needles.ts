const PREFIX = 4

/** Many literal texts, found in one pass whatever their number. */
export class Needles<Tag> {
  /** By a hash of the first characters: whether any needle may start so. */
  readonly #mayStart = new Uint8Array(2 ** 16)
  /** By those characters: the lengths that needles have. Keys of one provider share both. */
  readonly #lengths = new Map<string, Set<number>>()
  readonly #tags = new Map<string, Tag>()

  /** The first tag for a text stands. */
  add(needle: string, tag: Tag): void {
    if (needle.length < PREFIX || this.#tags.has(needle)) return
    // A slice would keep the whole message in memory.
    const own = structuredClone(needle)
    const prefix = own.slice(0, PREFIX)
    let hash = 0
    for (let at = 0; at < PREFIX; at++) hash = roll(hash, own.charCodeAt(at))
    this.#mayStart[hash] = 1
    this.#lengths.set(prefix, (this.#lengths.get(prefix) ?? new Set()).add(own.length))
    this.#tags.set(own, tag)
  }

  /** Those that start from `from` and before `to`. */
  find(text: string, from: number, to: number, found: (start: number, end: number, tag: Tag) => void): void {
    if (this.#tags.size === 0) return
    const mayStart = this.#mayStart
    const last = Math.min(text.length, to + PREFIX - 1)
    for (let at = from, hash = 0; at < last; at++) {
      hash = roll(hash, text.charCodeAt(at))
      if (mayStart[hash] === 0 || at - from < PREFIX - 1) continue
      const start = at - PREFIX + 1
      for (const length of this.#lengths.get(text.slice(start, at + 1)) ?? []) {
        const tag = start + length <= text.length ? this.#tags.get(text.slice(start, start + length)) : undefined
        if (tag !== undefined) found(start, start + length, tag)
      }
    }
  }

  /** One that goes on where this text stops. */
  continuing(beginning: string): Tag | undefined {
    for (const [needle, tag] of this.#tags) if (needle.startsWith(beginning)) return tag
    return undefined
  }
}

/** A character has left the sixteen bits four characters later. */
const roll = (hash: number, code: number) => ((hash << 4) ^ code) & 0xffff

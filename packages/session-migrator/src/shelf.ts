import { randomUUID } from 'node:crypto'

const KEEP_MS = 60 * 60_000
const CAPACITY = 8

/** Keeps something between two requests. It goes after an hour, or when newer things need its place. */
export class Shelf<Item> {
  readonly #items = new Map<string, { item: Item; timer: NodeJS.Timeout }>()
  readonly #dispose: (item: Item) => Promise<void>

  /** `dispose` must not reject. */
  constructor(dispose: (item: Item) => Promise<void> = async () => {}) {
    this.#dispose = dispose
  }

  put(item: Item, id: string = randomUUID()): string {
    this.#items.set(id, { item, timer: setTimeout(() => void this.discard(id), KEEP_MS).unref() })
    if (this.#items.size > CAPACITY) void this.discard(this.#items.keys().next().value!)
    return id
  }

  peek(id: string): Item | undefined {
    return this.#items.get(id)?.item
  }

  /** The item is then the caller's, to dispose of or to put back. */
  take(id: string): Item | undefined {
    const { item, timer } = this.#items.get(id) ?? {}
    clearTimeout(timer)
    this.#items.delete(id)
    return item
  }

  async discard(id: string): Promise<void> {
    const item = this.take(id)
    if (item) await this.#dispose(item)
  }

  async clear(): Promise<void> {
    for (const id of this.#items.keys()) await this.discard(id)
  }
}

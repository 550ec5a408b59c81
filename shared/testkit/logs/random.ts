import { createHash } from 'node:crypto'

export type Seed = number | string

/** A seeded generator (xorshift128). Equal seeds give equal sequences on every system. */
export class Random {
  private x: number
  private y: number
  private z: number
  private w: number

  constructor(seed: Seed) {
    const digest = createHash('sha256').update(String(seed)).digest()
    this.x = digest.readInt32LE(0)
    this.y = digest.readInt32LE(4)
    this.z = digest.readInt32LE(8)
    this.w = digest.readInt32LE(12)
  }

  /** In [0, 1). */
  next(): number {
    const mixed = this.x ^ (this.x << 11)
    this.x = this.y
    this.y = this.z
    this.z = this.w
    this.w ^= (this.w >>> 19) ^ mixed ^ (mixed >>> 8)
    return (this.w >>> 0) / 2 ** 32
  }

  /** Both ends included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.next() * (high - low + 1))
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item
  }

  uuid(): string {
    return 'xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx'.replaceAll('x', () => this.between(0, 15).toString(16))
  }
}

import type { Config } from '../config.ts'
import { why } from '../wording.ts'
import { badInput } from './faults.ts'

export type Limits = Pick<Config, 'maxUnpackedBytes' | 'maxEntries'>

/** How much more one import may unpack. */
export class Allowance {
  readonly #limits: Limits
  #bytes = 0
  #entries = 0

  constructor(limits: Limits) {
    this.#limits = limits
  }

  takeBytes(entry: string, bytes: number): void {
    if ((this.#bytes += bytes) > this.#limits.maxUnpackedBytes)
      throw this.#exceeded(entry, 'maxUnpackedBytes', 'too-many-bytes')
  }

  takeEntries(entry: string, count: number): void {
    if ((this.#entries += count) > this.#limits.maxEntries)
      throw this.#exceeded(entry, 'maxEntries', 'too-many-entries')
  }

  #exceeded(entry: string, setting: keyof Limits, fault: 'too-many-bytes' | 'too-many-entries') {
    const limit = this.#limits[setting].toLocaleString('en-US')
    return badInput('limit-exceeded', { entry }, why(fault, { limit }), why('raise-limit', { setting }))
  }
}

import type { Config } from '../config.ts'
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
    if ((this.#bytes += bytes) > this.#limits.maxUnpackedBytes) throw this.#exceeded(entry, 'maxUnpackedBytes', 'bytes')
  }

  takeEntries(entry: string, count: number): void {
    if ((this.#entries += count) > this.#limits.maxEntries) throw this.#exceeded(entry, 'maxEntries', 'entries')
  }

  #exceeded(entry: string, setting: keyof Limits, unit: string) {
    const fault = `the import comes to more than ${this.#limits[setting].toLocaleString('en-US')} ${unit}`
    return badInput(
      'limit-exceeded',
      { entry },
      fault,
      `Import less at once, or raise ${setting} in the plugin's settings.`,
    )
  }
}

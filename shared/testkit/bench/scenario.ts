import type { Home } from '../host/index.ts'
import type { Sample } from './sample.ts'

export interface Goal {
  /** At least this many times as fast as the baseline. */
  speedup?: number
  memoryMb?: number
  stallMs?: number
  /** At most `factor` times as slow as the same way in another scenario. */
  within?: { scenario: string; factor: number }
}

export interface Way<Fixture, Outcome> {
  name: string
  /** The other ways are compared with this one, and it has no goal. */
  baseline?: boolean
  /** Caps `--samples` for a way that takes very long. */
  maxSamples?: number
  /** Measures one action with `sample.measure` or `sample.measureCommand`. */
  run(sample: Sample, fixture: Fixture): Promise<Outcome>
}

export interface Scenario<Fixture = unknown, Outcome = unknown> {
  name: string
  goal?: Goal
  /** Fills the home once. Every sample starts from a copy of it, at the same path. */
  prepare(home: Home, seed: string): Promise<Fixture>
  ways: Way<Fixture, Outcome>[]
  /** Throws unless the job was done. It runs after each sample, while its host is up. */
  verify(outcome: Outcome, fixture: Fixture): Promise<void> | void
}

/** The export `scenarios` of a `*.bench.ts` file. */
export type Scenarios = (options: { quick: boolean }) => Scenario[]

import type { Home } from '../host/index.ts'
import type { InputStore } from './input-store.ts'
import type { Inputs } from './inputs.ts'
import type { Sample } from './sample.ts'

export interface Goal {
  /** At least this many times as fast as the baseline. */
  speedup?: number
  /** At least this many times as fast as the fastest peer, if a peer does the job. */
  peerSpeedup?: number
  memoryMb?: number
  stallMs?: number
  /** At most `factor` times as slow as another measurement. Its job and way are this one's unless given. */
  within?: { job?: string; way?: string; factor: number }[]
}

/** A piece of work. The ways that measure a job of the same name are compared. */
export interface Job {
  name: string
  goal?: Goal
  /** The job whose baseline this one shares. */
  baselineOf?: string
  /** It follows the job before it as a user's next request would, with no collection between. So it has no memory figure. */
  isWarm?: boolean
  /** How much free memory to touch first. */
  touchBytes?: number
}

/** A home that is written once for a seed, and shared by every scenario that names it. */
export interface Input<Fixture = unknown> {
  name: string
  /** The fixture is saved as JSON. */
  write(home: Home, seed: string, store: InputStore): Promise<Fixture>
  /** Caps the samples on an input that takes long to boot or to check. */
  maxSamples?: number
}

export interface Way<Fixture = unknown> {
  /** One of our interfaces, a baseline, or a peer's package name. */
  name: string
  /** Absent on our side. A `reference` is shown, and compared only where a goal names it. */
  rival?: 'baseline' | 'peer' | 'reference'
  /** By default 3 on our side and 1 for a rival. */
  samples?: number
  /** A job is given up after this long, and the sample ends there. Default 60. */
  limitSeconds?: number
  /** Measures one job or several in turn, and throws unless each was done. */
  run(sample: Sample, fixture: Fixture): Promise<void>
}

export interface Scenario<Fixture = unknown> {
  name: string
  /** Every sample starts from a fresh copy of it, at the same path. */
  input: Input<Fixture>
  /** Other inputs that it reads, through `sample.fixtureOf`. */
  reads?: Input[]
  ways: Way<Fixture>[]
}

/** The export `scenarios` of a `*.bench.ts` file. */
export type Scenarios = (inputs: Inputs) => Scenario[]

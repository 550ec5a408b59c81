import type { InputStore } from './input-store.ts'
import type { Figures } from './measure.ts'
import type { Peer } from './peers.ts'
import { OverLimit, Sample } from './sample.ts'
import type { Job, Scenario, Way } from './scenario.ts'

/** What one way of one scenario gave. */
export interface Result {
  scenario: string
  way: string
  rival?: Way['rival']
  /** A peer's version. */
  version?: string
  jobs: (Job & { samples: Figures[] })[]
  /** Why a sample failed. The way is then not run again, and has no figures. */
  failure?: string
}

export interface RunOptions {
  store: InputStore
  /** Samples on our side, and the most for any way. */
  samples?: number
  peers?: Peer[]
  profiles?: string
  progress?: (line: string) => void
}

const OUR_SAMPLES = 3
const LIMIT_SECONDS = 60

function sampleCount({ input }: Scenario, way: Way, asked: number | undefined): number {
  const wanted = way.samples ?? (way.rival ? 1 : (asked ?? OUR_SAMPLES))
  return Math.min(wanted, asked ?? input.maxSamples ?? Infinity)
}

const peerOf = (way: Way, { peers = [] }: RunOptions) => peers.find(({ name }) => name === way.name)

async function takeSample(scenario: Scenario, way: Way, options: RunOptions): Promise<Sample['measured']> {
  const { store, profiles } = options
  const restored = await store.restore(scenario.input)
  const sample = new Sample(restored, {
    store,
    limitSeconds: way.limitSeconds ?? LIMIT_SECONDS,
    peer: peerOf(way, options),
    profiles: way.rival ? undefined : profiles,
  })
  try {
    await way.run(sample, restored.fixture)
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error
  } finally {
    await sample.close()
  }
  if (sample.measured.length === 0) throw new Error('The sample measured nothing.')
  return sample.measured
}

/** The ways take turns, so that a busy spell on the machine hits them alike. */
export async function runScenario(scenario: Scenario, options: RunOptions): Promise<Result[]> {
  const cases = scenario.ways.map((way) => {
    const { name, rival } = way
    const result: Result = {
      scenario: scenario.name,
      way: name,
      rival,
      version: peerOf(way, options)?.version,
      jobs: [],
    }
    return { way, result, count: sampleCount(scenario, way, options.samples) }
  })
  for (let round = 0; cases.some(({ count }) => round < count); round++) {
    for (const { way, result, count } of round % 2 === 0 ? cases : cases.toReversed()) {
      if (result.failure !== undefined || round >= count) continue
      const label = `${scenario.name} · ${way.name} ${round + 1}/${count}`
      try {
        const measured = await takeSample(scenario, way, options)
        for (const [at, { job, figures }] of measured.entries()) {
          result.jobs[at] ??= { ...job, samples: [] }
          result.jobs[at].samples.push(figures)
        }
        const times = measured.map(({ figures }) => `${figures.over ? 'over ' : ''}${Math.round(figures.ms)}`)
        options.progress?.(`${label}: ${times.join(', ')} ms`)
      } catch (error) {
        Object.assign(result, { jobs: [], failure: String(error) })
        options.progress?.(`${label} FAILED: ${error instanceof Error ? error.stack : String(error)}`)
      }
    }
  }
  return cases.map(({ result }) => result)
}

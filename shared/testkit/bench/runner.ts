import { cp, rm } from 'node:fs/promises'
import { Home } from '../host/index.ts'
import type { Figures } from './measure.ts'
import { Sample } from './sample.ts'
import type { Goal, Scenario, Way } from './scenario.ts'

export interface Result {
  scenario: string
  way: string
  baseline: boolean
  goal?: Goal
  samples: Figures[]
  /** Why a sample failed. The way is then not run again, and has no figures. */
  failure?: string
}

export interface RunOptions {
  samples: number
  seed: string
  progress?: (line: string) => void
}

interface Prepared {
  scenario: Scenario
  home: Home
  pristine: Home
  fixture: unknown
}

async function takeSample(
  { scenario, home, pristine, fixture }: Prepared,
  way: Way<unknown, unknown>,
): Promise<Figures> {
  await rm(home.root, { recursive: true, force: true })
  await cp(pristine.root, home.root, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true })
  const sample = new Sample(home)
  try {
    await scenario.verify(await way.run(sample, fixture), fixture)
  } finally {
    await sample.close()
  }
  if (!sample.figures) throw new Error('The sample measured nothing.')
  return sample.figures
}

/** Takes one sample of every way of every scenario per round, so that a busy spell on the machine hits them alike. */
export async function runScenarios(scenarios: Scenario[], { samples, seed, progress }: RunOptions): Promise<Result[]> {
  const scratch = await Home.create()
  try {
    const cases: { prepared: Prepared; way: Way<unknown, unknown>; result: Result }[] = []
    for (const scenario of scenarios) {
      progress?.(`Preparing ${scenario.name}`)
      const [home, pristine] = [await Home.create(scratch.root), await Home.create(scratch.root)]
      const prepared = { scenario, home, pristine, fixture: await scenario.prepare(home, `${seed}:${scenario.name}`) }
      await rm(home.path('profiles'), { recursive: true, force: true })
      await cp(home.root, pristine.root, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true })
      for (const way of scenario.ways) {
        const { name, baseline = false } = way
        const goal = baseline ? undefined : scenario.goal
        cases.push({ prepared, way, result: { scenario: scenario.name, way: name, baseline, goal, samples: [] } })
      }
    }
    for (let round = 0; round < samples; round++) {
      for (const { prepared, way, result } of round % 2 === 0 ? cases : cases.toReversed()) {
        if (result.failure !== undefined || round >= (way.maxSamples ?? samples)) continue
        const label = `${round + 1}/${samples} ${result.scenario}, ${result.way}`
        try {
          const figures = await takeSample(prepared, way)
          result.samples.push(figures)
          progress?.(`${label}: ${Math.round(figures.ms)} ms`)
        } catch (error) {
          Object.assign(result, { samples: [], failure: String(error) })
          progress?.(`${label}: ${String(error)}`)
        }
      }
    }
    return cases.map(({ result }) => result)
  } finally {
    await scratch.remove()
  }
}

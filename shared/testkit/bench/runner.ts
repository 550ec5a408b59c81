import { join } from 'node:path'
import { fileName, type InputStore } from './input-store.ts'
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
  /** On the clock of `performance.now()`. Every way gets one sample, and the rest only if they fit before this. */
  deadline?: number
  /** Called after each sample. */
  save?: (result: Result) => void
}

interface Case {
  scenario: Scenario
  way: Way
  result: Result
  samplesLeft: number
  /** How long its last sample took, with booting and checking. */
  costMs: number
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
    profiles: way.rival ? undefined : profiles && join(profiles, fileName(way.name)),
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

function casesOf(scenario: Scenario, options: RunOptions): Case[] {
  return scenario.ways.map((way) => {
    const { name, rival } = way
    const result = { scenario: scenario.name, way: name, rival, version: peerOf(way, options)?.version, jobs: [] }
    return { scenario, way, result, samplesLeft: sampleCount(scenario, way, options.samples), costMs: 0 }
  })
}

async function addSample(one: Case, options: RunOptions): Promise<void> {
  const { scenario, way, result } = one
  const [label, start] = [`${scenario.name} · ${way.name}`, performance.now()]
  try {
    const measured = await takeSample(scenario, way, options)
    for (const [at, { job, figures }] of measured.entries()) {
      result.jobs[at] ??= { ...job, samples: [] }
      result.jobs[at].samples.push(figures)
    }
    const times = measured.map(({ figures }) => `${figures.over ? 'over ' : ''}${Math.round(figures.ms)}`)
    options.progress?.(`${label}: ${times.join(', ')} ms`)
    one.samplesLeft--
  } catch (error) {
    Object.assign(result, { jobs: [], failure: String(error) })
    options.progress?.(`${label} FAILED: ${error instanceof Error ? error.stack : String(error)}`)
    one.samplesLeft = 0
  }
  one.costMs = performance.now() - start
  options.save?.(result)
}

const unfinished = (cases: Case[]) => cases.filter(({ samplesLeft }) => samplesLeft > 0)
const remainingMs = (cases: Case[]) => cases.reduce((sum, { samplesLeft, costMs }) => sum + samplesLeft * costMs, 0)
const hasRival = (cases: Case[]) => Number(cases.some(({ way }) => way.rival))

/** Takes one sample of everything. The repeats follow, first where there is a rival to compare with, cheapest first. */
export async function runScenarios(scenarios: Scenario[], options: RunOptions): Promise<Result[]> {
  const { deadline = Infinity, progress } = options
  const all = scenarios.map((scenario) => casesOf(scenario, options))
  for (const one of all.flat()) await addSample(one, options)
  for (const cases of all.toSorted((a, b) => hasRival(b) - hasRival(a) || remainingMs(a) - remainingMs(b))) {
    let turn = unfinished(cases)
    if (turn.length > 0 && performance.now() + remainingMs(turn) > deadline) {
      progress?.(`No time to repeat ${turn[0]!.scenario.name}`)
      continue
    }
    // The ways take turns, so that a busy spell on the machine hits them alike.
    while ((turn = unfinished(turn).toReversed()).length > 0) for (const one of turn) await addSample(one, options)
  }
  return all.flat().map(({ result }) => result)
}

// Turns samples into medians, and judges them.
import type { Figures } from './measure.ts'
import type { Result } from './runner.ts'
import type { Job, Way } from './scenario.ts'

export interface Row extends Figures {
  job: Job
  way: string
  rival?: Way['rival']
  samples: number
}

export interface Verdict {
  goal: string
  /** Undefined when a figure is missing, or a rival was given up too early to tell. */
  met: boolean | undefined
}

export interface JudgedRow extends Row {
  baseline?: Row
  fastestPeer?: Row
  verdicts: Verdict[]
}

/** Nobody waits for a job that is quicker than this, so it has no goal against a peer. */
export const NOTICEABLE_MS = 100

function median(samples: Figures[], figure: 'ms' | 'memoryMb' | 'stallMs'): number | undefined {
  const values = samples.flatMap((sample) => sample[figure] ?? []).sort((a, b) => a - b)
  const [low, high] = [values[(values.length - 1) >> 1], values[values.length >> 1]]
  return low === undefined || high === undefined ? undefined : (low + high) / 2
}

export function rowsOf(results: Result[]): Row[] {
  return results.flatMap(({ way, version, rival, jobs }) =>
    jobs.map(({ samples, ...job }) => ({
      job,
      way: version ? `${way} ${version}` : way,
      rival,
      samples: samples.length,
      ms: median(samples, 'ms')!,
      memoryMb: median(samples, 'memoryMb'),
      stallMs: median(samples, 'stallMs'),
      over: samples.find(({ over }) => over)?.over,
    })),
  )
}

export function figure(value: number, digits = value < 10 ? 2 : value < 100 ? 1 : 0): string {
  return value.toLocaleString('en-US', { maximumFractionDigits: digits })
}

/** Whether `slow` took at least `factor` times as long as `fast`. */
function leads(fast: Row, slow: Row | undefined, factor: number): boolean | undefined {
  if (fast.over) return false
  if (!slow) return undefined
  if (slow.ms >= factor * fast.ms) return true
  return slow.over ? undefined : false
}

function judge(row: Row, all: Row[]): JudgedRow {
  const { name, baselineOf = name, goal = {} } = row.job
  const baseline = all.find(({ job, rival }) => rival === 'baseline' && job.name === baselineOf)
  const [fastestPeer] = all
    .filter(({ job, rival }) => rival === 'peer' && job.name === name)
    .sort((a, b) => a.ms - b.ms)
  const verdicts: Verdict[] = []
  const add = (text: string, met: boolean | undefined) => verdicts.push({ goal: text, met })
  const atMost = (value: number | undefined, limit: number) => (value === undefined ? undefined : value <= limit)

  if (row.over) add('finish', false)
  if (goal.speedup) add(`${goal.speedup}x baseline`, leads(row, baseline, goal.speedup))
  if (goal.peerSpeedup && fastestPeer && row.ms >= NOTICEABLE_MS) {
    add(`${goal.peerSpeedup}x peer`, leads(row, fastestPeer, goal.peerSpeedup))
  }
  if (goal.memoryMb) add(`${goal.memoryMb} MB`, atMost(row.memoryMb, goal.memoryMb))
  if (goal.stallMs) add(`${goal.stallMs} ms stall`, atMost(row.stallMs, goal.stallMs))
  for (const { job, way, factor } of goal.within ?? []) {
    const other = all.find((one) => one.job.name === (job ?? name) && one.way === (way ?? row.way))
    const found = other ? ` (${figure(row.ms / other.ms)}x)` : ''
    add(`within ${factor}x of “${way ?? job}”${found}`, other && leads(row, other, 1 / factor))
  }
  return { ...row, baseline, fastestPeer, verdicts }
}

/** Our side's rows. */
export function judgedRows(results: Result[]): JudgedRow[] {
  const all = rowsOf(results)
  return all.filter(({ rival }) => !rival).map((row) => judge(row, all))
}

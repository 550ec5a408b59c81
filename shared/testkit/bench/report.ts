import { availableParallelism, cpus, loadavg, release, totalmem, type } from 'node:os'
import { installedDsh } from '../host/index.ts'
import type { Figures } from './measure.ts'
import type { Result } from './runner.ts'

const COLUMNS = ['Scenario', 'Way', 'Samples', 'Time', 'Extra memory', 'Longest stall', 'Against baseline', 'Goal']

function median(result: Result | undefined, figure: keyof Figures): number | undefined {
  const values = (result?.samples ?? []).flatMap((sample) => sample[figure] ?? []).sort((a, b) => a - b)
  const [low, high] = [values[(values.length - 1) >> 1], values[values.length >> 1]]
  return low === undefined || high === undefined ? undefined : (low + high) / 2
}

function timeRatio(slow: Result | undefined, fast: Result | undefined): number | undefined {
  const [slowMs, fastMs] = [median(slow, 'ms'), median(fast, 'ms')]
  return slowMs === undefined || fastMs === undefined ? undefined : slowMs / fastMs
}

function show(value: number | undefined, unit: string): string {
  if (value === undefined) return ''
  return value.toLocaleString('en-US', { maximumFractionDigits: value < 100 && unit !== ' MB' ? 1 : 0 }) + unit
}

function verdict(goal: string, value: number | undefined, met: (value: number) => boolean): string {
  if (value === undefined) return `${goal}: not measured`
  return `${goal}: ${met(value) ? 'met' : '**missed**'}`
}

function verdicts(result: Result, speedup: number | undefined, all: Result[]): string[] {
  const { speedup: least, memoryMb, stallMs, within } = result.goal ?? {}
  const lines: string[] = []
  if (least !== undefined) lines.push(verdict(`≥ ${least}x`, speedup, (value) => value >= least))
  if (memoryMb !== undefined)
    lines.push(verdict(`≤ ${memoryMb} MB`, median(result, 'memoryMb'), (value) => value <= memoryMb))
  if (stallMs !== undefined)
    lines.push(verdict(`stall ≤ ${stallMs} ms`, median(result, 'stallMs'), (value) => value <= stallMs))
  if (within) {
    const other = all.find(({ scenario, way }) => scenario === within.scenario && way === result.way)
    lines.push(
      verdict(`≤ ${within.factor}x "${within.scenario}"`, timeRatio(result, other), (value) => value <= within.factor),
    )
  }
  return lines
}

/** Medians as a Markdown table. */
export function resultsTable(results: Result[]): string {
  const rows = results.map((result) => {
    const baseline = results.find((other) => other.baseline && other.scenario === result.scenario)
    const speedup = result.baseline ? undefined : timeRatio(baseline, result)
    return [
      result.scenario,
      result.way,
      result.samples.length,
      show(median(result, 'ms'), ' ms'),
      show(median(result, 'memoryMb'), ' MB'),
      show(median(result, 'stallMs'), ' ms'),
      show(speedup, 'x'),
      result.failure === undefined ? verdicts(result, speedup, results).join('; ') : '**failed**',
    ]
  })
  const alignment = ['---', '---', '--:', '--:', '--:', '--:', '--:', '---']
  return [COLUMNS, alignment, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

export function machineDescription(): string {
  const hardware = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`
  const software = `${type()} ${release()}, Node ${process.versions.node}, DSH ${installedDsh().version}`
  return `${hardware}; ${software}; load ${loadavg()[1]?.toFixed(1)}`
}

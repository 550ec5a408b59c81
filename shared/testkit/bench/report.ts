import { availableParallelism, cpus, release, totalmem, type } from 'node:os'
import { installedDsh } from '../host/index.ts'
import { figure, judgedRows, NOTICEABLE_MS, rowsOf, type JudgedRow, type Row, type Verdict } from './rows.ts'
import type { Result } from './runner.ts'

export interface Run {
  seed: string
  machine: string
  results: Result[]
}

const FIGURES = ['Samples', 'Time', 'Extra memory', 'Longest stall']

export function duration({ ms, over }: Row): string {
  return `${over ? 'over ' : ''}${ms >= 1000 ? `${figure(ms / 1000)} s` : `${figure(ms, ms < 10 ? 1 : 0)} ms`}`
}

export function lead(ours: Row, rival: Row): string {
  return `${rival.over ? '> ' : ''}${figure(rival.ms / ours.ms)}x`
}

function figures(row: Row): string[] {
  const whole = (value: number | undefined, unit: string) => (value === undefined ? '' : `${figure(value, 0)} ${unit}`)
  return [String(row.samples), duration(row), whole(row.memoryMb, 'MB'), whole(row.stallMs, 'ms')]
}

function goals(verdicts: Verdict[]): string {
  const listed = (label: string, outcome: boolean | undefined) => {
    const texts = verdicts.filter(({ met }) => met === outcome).map(({ goal }) => goal)
    return texts.length > 0 ? [`${label}: ${texts.join(', ')}`] : []
  }
  return [...listed('**Missed**', false), ...listed('Not shown', undefined), ...listed('Met', true)].join('. ')
}

function table(columns: string[], rows: string[][]): string {
  const alignment = columns.map((column) => (FIGURES.includes(column) ? '--:' : '---'))
  return [columns, alignment, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

const leadsOf = (row: JudgedRow) => [row.baseline, row.fastestPeer].map((rival) => (rival ? lead(row, rival) : ''))

export function ourTable(results: Result[]): string {
  const rows = judgedRows(results).map((row) => [
    row.job.name,
    row.way,
    ...figures(row),
    ...leadsOf(row),
    goals(row.verdicts),
  ])
  return table(['Work', 'Through', ...FIGURES, 'Against baseline', 'Against fastest peer', 'Goals'], rows)
}

/** The jobs that users wait for, with these plugins or with a rival. */
export const noticeable = (results: Result[]): JudgedRow[] =>
  judgedRows(results).filter((row) =>
    [row, row.baseline, row.fastestPeer].some((one) => one && one.ms >= NOTICEABLE_MS),
  )

function circumstances({ seed, machine, results }: Run): string[] {
  const peers = new Set(results.flatMap(({ way, version }) => (version ? `\`${way}\` ${version}` : [])))
  const failures = results.flatMap(({ scenario, way, failure }) =>
    failure === undefined ? [] : `**Failed**: ${scenario}, ${way}: ${failure.split('\n')[0]}`,
  )
  return [`${machine}. Seed \`${seed}\`. Peers: ${[...peers].join(', ') || 'none'}.`, ...failures]
}

/** One table for the docs. */
export function summary(run: Run): string {
  const rows = noticeable(run.results).map((row) => {
    const missed = row.verdicts.filter(({ met }) => met === false).map(({ goal }) => goal)
    return [row.job.name, row.way, ...figures(row), ...leadsOf(row), missed.join(', ')]
  })
  const columns = ['Work', 'Through', ...FIGURES, 'Against baseline', 'Against fastest peer', 'Missed goals']
  return [table(columns, rows), ...circumstances(run)].join('\n\n')
}

function rivalTable(results: Result[]): string {
  const rows = rowsOf(results).filter(({ rival }) => rival)
  return table(
    ['Work', 'Baseline or peer', ...FIGURES],
    rows.map((row) => [row.job.name, row.way, ...figures(row)]),
  )
}

/** The whole run as Markdown. */
export const report = (run: Run): string =>
  [
    ...circumstances(run),
    '### These plugins',
    ourTable(run.results),
    '### Baselines and peers',
    rivalTable(run.results),
  ].join('\n\n')

export function machineDescription(): string {
  const hardware = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`
  return `${hardware}; ${type()} ${release()}, Node ${process.versions.node}, DSH ${installedDsh().version}`
}

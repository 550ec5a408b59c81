import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chart } from './chart.ts'
import { summary, type Run } from './report.ts'
import type { Result } from './runner.ts'

const RESULTS_SECTION = /(<!-- results -->\n)[^]*(<!-- \/results -->)/
const CHART = 'images/performance.svg'

export function loadRun(file: string): Run | undefined {
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Run) : undefined
}

/** New results replace those of the same scenario and way. `order` names the scenarios that still exist. */
export function merged(saved: Result[], fresh: Result[], order: string[]): Result[] {
  const byWay = new Map([...saved, ...fresh].map((result) => [`${result.scenario}\n${result.way}`, result]))
  return order.flatMap((name) => [...byWay.values()].filter(({ scenario }) => scenario === name))
}

/** Replaces what stands between the markers of `performance.md`, and its chart. */
export function writeDocs(docs: string, run: Run): void {
  const page = join(docs, 'performance.md')
  const before = readFileSync(page, 'utf8')
  if (!RESULTS_SECTION.test(before)) throw new Error(`${page} lacks <!-- results --> or <!-- /results -->.`)
  const section = `\n![Time of each operation, beside the fastest peer and the baseline](${CHART})\n\n${summary(run)}\n\n`
  writeFileSync(
    page,
    before.replace(RESULTS_SECTION, (_, open: string, close: string) => open + section + close),
  )
  writeFileSync(join(docs, CHART), chart(run.results))
}

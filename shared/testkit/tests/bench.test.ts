import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { InputStore } from '../bench/input-store.ts'
import { ourTable, report } from '../bench/report.ts'
import { runScenarios } from '../bench/runner.ts'
import { merged, writeDocs } from '../bench/saved-run.ts'
import { Home } from '../host/index.ts'

const JOB = { name: 'job' }
const input = { name: 'one file', write: async (home) => writeFileSync(home.path('kept'), 'as written') }
const result = (way, samples, { goal, ...more } = {}) => ({
  scenario: 's',
  way,
  jobs: [{ ...JOB, goal, samples }],
  ...more,
})

let scratch
beforeAll(async () => {
  scratch = await Home.create()
})
afterAll(() => scratch.remove())

const run = (ways, samples) =>
  runScenarios([{ name: 's', input, ways }], { store: new InputStore(scratch.dir, 'a'), samples })

test('ways take turns on a fresh home, and a wrong result gives no figures', async () => {
  const seen = []
  const way = (name) => ({
    name,
    async run(sample) {
      const [kept, added] = [sample.home.path('kept'), sample.home.path('added')]
      seen.push(`${name} ${existsSync(added) ? 'used' : readFileSync(kept, 'utf8')}`)
      for (const path of [kept, added]) writeFileSync(path, 'changed')
      expect((await sample.measureCommand(JOB, ['-p', `'${name}'`])).stdout.trim()).not.toBe('wrong')
    },
  })
  const results = await run(['a', 'b', 'wrong'].map(way), 2)
  expect(seen).toEqual(['a', 'b', 'wrong', 'b', 'a'].map((name) => `${name} as written`))
  expect(results.map(({ jobs }) => jobs[0]?.samples.length)).toEqual([2, 2, undefined])
  expect(report({ results })).toContain('**Failed**: s, wrong')
})

test('the table gives medians, the ratios and each goal', () => {
  const samples = [900, 100, 200].map((ms) => ({ ms, memoryMb: 70 }))
  const goal = { speedup: 25, peerSpeedup: 2, memoryMb: 64, stallMs: 50, within: [{ way: 'cp', factor: 4 }] }
  const table = ourTable([
    result('ours', samples, { goal }),
    result('slow', [{ ms: 5000 }, { ms: 7000 }], { rival: 'baseline' }),
    result('slow peer', [{ ms: 900 }], { rival: 'peer' }),
    result('fast peer', [{ ms: 300 }], { rival: 'peer' }),
    result('cp', [{ ms: 100 }], { rival: 'reference' }),
  ])
  expect(table).toContain(
    '| job | ours | 3 | 200 ms | 70 MB |  | 30x | 1.5x | **Missed**: 2x peer, 64 MB. Not shown: 50 ms stall. Met: 25x baseline, within 4x of “cp” (2x) |',
  )
})

test('a rerun replaces its own results, and the docs change only between the markers', () => {
  const saved = [result('HTTP', [{ ms: 999 }]), result('slow', [{ ms: 500 }], { rival: 'baseline' })]
  const results = merged(saved, [result('HTTP', [{ ms: 50 }], { goal: { speedup: 2 } })], ['s'])
  const page = join(scratch.root, 'performance.md')
  mkdirSync(join(scratch.root, 'images'))
  writeFileSync(page, 'Before\n<!-- results -->\nstale\n<!-- /results -->\nAfter\n')
  writeDocs(scratch.root, { seed: 'a', machine: 'A machine', results })
  const text = readFileSync(page, 'utf8')
  expect(text).toMatch(/^Before\n<!-- results -->\n[^]*\| 50 ms \|[^]*<!-- \/results -->\nAfter\n$/)
  expect(text).not.toMatch(/stale|999/)
  expect(readFileSync(join(scratch.root, 'images/performance.svg'), 'utf8')).toContain('500 ms (10x)')
})

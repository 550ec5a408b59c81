import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { InputStore } from '../bench/input-store.ts'
import { CAN_MEASURE_MEMORY } from '../bench/memory.ts'
import { ourTable, report } from '../bench/report.ts'
import { runScenarios } from '../bench/runner.ts'
import { merged, writeDocs } from '../bench/saved-run.ts'
import { Home } from '../host/index.ts'

const JOB = { name: 'job' }
const input = { name: 'one file', write: async (home) => writeFileSync(home.path('kept'), 'as written') }
const sawAllocation = ({ memoryMb }) => (CAN_MEASURE_MEMORY ? memoryMb > 150 : memoryMb === undefined)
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

const run = (ways, samples, deadline) =>
  runScenarios([{ name: 's', input, ways }], { deadline, store: new InputStore(scratch.dir, 'a'), samples })

test('a stall and an allocation show in the figures of a host and of a command', async () => {
  async function both(sample) {
    const host = await sample.boot()
    await sample.measure(JOB, host, () =>
      host.evaluate(() => {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400)
        return Buffer.alloc(300 << 20, 1).length
      }),
    )
    await sample.measureCommand({ name: 'command' }, ['-e', 'Buffer.alloc(300 << 20, 1)'])
  }
  const [{ jobs }] = await run([{ name: 'both', run: both }], 1)
  const [host, child] = jobs.map(({ samples }) => samples[0])
  expect(host.ms).toBeGreaterThan(400)
  expect(host.stallMs).toBeGreaterThan(200)
  expect([host, child].map(sawAllocation)).toEqual([true, true])
})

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

test('past the deadline, a way still gets its first sample and no more', async () => {
  const [{ jobs }] = await run([{ name: 'late', run: (sample) => sample.measureCommand(JOB, ['-e', '']) }], 3, 0)
  expect(jobs[0].samples).toHaveLength(1)
})

test('a job past its limit is given up, and its ratio is a lower bound', async () => {
  const forever = (sample) => sample.measureCommand(JOB, ['-e', 'setInterval(() => {}, 1000)'])
  const [slow] = await run([{ name: 'slow', rival: 'baseline', limitSeconds: 1, run: forever }])
  const text = report({ results: [result('ours', [{ ms: 100 }], { goal: { speedup: 25 } }), slow] })
  expect(text).toContain('| > 10x |  | Not shown: 25x baseline |')
  expect(text).toContain('| job | slow | 1 | over 1 s |')
})

test('the table gives medians, the ratios and each goal', () => {
  const samples = [90, 10, 20].map((ms) => ({ ms, memoryMb: 70 }))
  const goal = { speedup: 25, peerSpeedup: 2, memoryMb: 64, stallMs: 50, within: [{ way: 'cp', factor: 4 }] }
  const table = ourTable([
    result('ours', samples, { goal }),
    result('slow', [{ ms: 500 }, { ms: 700 }], { rival: 'baseline' }),
    result('slow peer', [{ ms: 90 }], { rival: 'peer' }),
    result('fast peer', [{ ms: 30 }], { rival: 'peer' }),
    result('cp', [{ ms: 10 }], { rival: 'reference' }),
  ])
  expect(table).toContain(
    '| job | ours | 3 | 20 ms | 70 MB |  | 30x | 1.5x | **Missed**: 2x peer, 64 MB. Not shown: 50 ms stall. Met: 25x baseline, within 4x of “cp” (2x) |',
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

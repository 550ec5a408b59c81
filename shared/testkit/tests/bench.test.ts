import { existsSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { CAN_MEASURE_MEMORY } from '../bench/memory.ts'
import { resultsTable } from '../bench/report.ts'
import { runScenarios } from '../bench/runner.ts'

const scenario = (ways, verify = () => {}) => ({ name: 'job', prepare: async () => {}, ways, verify })
const sawAllocation = ({ memoryMb }) => (CAN_MEASURE_MEMORY ? memoryMb > 150 : memoryMb === undefined)

test('a stall and an allocation show in the figures of a host and of a command', async () => {
  async function inHost(sample) {
    const host = await sample.boot()
    await sample.measure(host, () =>
      host.evaluate(() => {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400)
        return Buffer.alloc(300 << 20, 1).length
      }),
    )
  }
  const command = (sample) => sample.measureCommand(['-e', 'Buffer.alloc(300 << 20, 1)'])
  const ways = [inHost, command].map((run) => ({ name: run.name, run }))
  const results = await runScenarios([scenario(ways)], { samples: 1, seed: 'a' })
  const [host, child] = results.map(({ samples }) => samples[0])
  expect(host.ms).toBeGreaterThan(400)
  expect(host.stallMs).toBeGreaterThan(200)
  expect([host, child].map(sawAllocation)).toEqual([true, true])
})

test('ways take turns on a fresh home, and a wrong result gives no figures', async () => {
  const seen = []
  const way = (name) => ({
    name,
    async run(sample) {
      seen.push(`${name} ${existsSync(sample.home.path('used')) ? 'used' : 'fresh'}`)
      writeFileSync(sample.home.path('used'), '')
      return (await sample.measureCommand(['-p', `'${name}'`])).stdout.trim()
    },
  })
  const verify = (answer) => expect(answer).not.toBe('wrong')
  const results = await runScenarios([scenario(['a', 'b', 'wrong'].map(way), verify)], { samples: 2, seed: 'a' })
  expect(seen).toEqual(['a fresh', 'b fresh', 'wrong fresh', 'b fresh', 'a fresh'])
  expect(results.map(({ samples }) => samples.length)).toEqual([2, 2, 0])
  expect(resultsTable(results)).toMatch(/wrong \| 0 .*\*\*failed\*\*/)
})

test('the table gives medians, the ratio and each goal', () => {
  const samples = [90, 10, 20].map((ms) => ({ ms, memoryMb: 70 }))
  const table = resultsTable([
    { scenario: 'job', way: 'ours', samples, goal: { speedup: 25, memoryMb: 64, stallMs: 50 } },
    { scenario: 'job', way: 'slow', baseline: true, samples: [{ ms: 500 }, { ms: 700 }] },
  ])
  expect(table).toContain(
    '| job | ours | 3 | 20 ms | 70 MB |  | 30x | ≥ 25x: met; ≤ 64 MB: **missed**; stall ≤ 50 ms: not measured |',
  )
})

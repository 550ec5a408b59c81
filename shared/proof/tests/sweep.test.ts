import { expect, test } from 'vitest'
import { OPERATIONS, sweep } from '../sweep/pool.ts'
import { KINDS } from '../sweep/tally.ts'

const SIMULATED = KINDS.filter((kind) => kind !== 'real SIGKILL')

// Repeat a failure with: pnpm sweep '<operation>' '<setup>'
test('a sample of the fault sweep loses nothing', { timeout: 300_000 }, async () => {
  const results = await sweep({ share: 0.03, seed: process.env.SWEEP_SEED ?? 'sample', kinds: SIMULATED })
  const failures = results.flatMap(({ operation, setup, failures }) =>
    failures.map((one) => ({ operation, setup, ...one })),
  )
  expect(failures).toEqual([])
  const ran = results.filter(({ cases }) => Object.values(cases).some((count) => count > 0))
  expect(new Set(ran.map(({ operation }) => operation))).toEqual(new Set(OPERATIONS))
  expect(SIMULATED.filter((kind) => ran.some(({ cases }) => cases[kind] > 0))).toEqual(SIMULATED)
})

test('a real DSH that is killed leaves what the sweep predicts, and recovers alike', async () => {
  const results = await sweep({
    share: 1,
    seed: 'sample',
    kinds: ['real SIGKILL'],
    filters: ['keeping the id on 0.1$'],
  })
  expect(results).toMatchObject([{ cases: { 'real SIGKILL': 1 }, failures: [] }])
})

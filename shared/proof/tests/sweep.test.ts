import { expect, test } from 'vitest'
import { OPERATIONS, sweep } from '../sweep/pool.ts'
import { KINDS } from '../sweep/tally.ts'

const SIMULATED = KINDS.filter((kind) => kind !== 'real SIGKILL')

// Repeat a failure with: pnpm sweep '<operation>' '<setup>'
test('a sample of the fault sweep loses nothing', { timeout: 300_000 }, async () => {
  const results = await sweep({ share: 0.01, seed: process.env.SWEEP_SEED ?? 'sample', kinds: SIMULATED })
  const failures = results.flatMap(({ operation, setup, failures }) =>
    failures.map((one) => ({ operation, setup, ...one })),
  )
  expect(failures).toEqual([])
  const ran = results.filter(({ cases }) => Object.values(cases).some((count) => count > 0))
  expect(new Set(ran.map(({ operation }) => operation))).toEqual(new Set(OPERATIONS))
  expect(SIMULATED.filter((kind) => ran.some(({ cases }) => cases[kind] > 0))).toEqual(SIMULATED)
})

test.for([
  ['a registry write that fails after its rename is undone on disk too', '^delete on 0.1$', 'EIO', 'sync storages'],
  ['a power cut brings back neither an erased log nor the volume probe', '^delete on 0.1$', 'power cut', ''],
  ['a rollback keeps the members of a lost folder on 0.2', 'reconnect on 0.2', 'EIO', 'sync sessions'],
  ['a reconnect leaves no record behind', 'reconnect on 0.1$', 'EIO', 'housekeeping/reconnects'],
  ['untrash keeps its item unless the log reads back', 'untrash on 0.1$', 'EIO', 'read sessions/.*zstd'],
  ['a copy to another volume outlasts a passing EPERM', '^trash on 0.1, two', 'EPERM', 'trash/.*tmp'],
  ['a purge that has happened is not reported as failed', 'the trash on 0.1$', 'EIO', 'read housekeeping/trash'],
] as const)('%s', async ([, filter, kind, at]) => {
  const [result] = await sweep({ share: 1, seed: '', kinds: [kind], filters: [filter], at })
  expect(result.failures).toEqual([])
  expect(result.cases[kind]).toBeGreaterThan(0)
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

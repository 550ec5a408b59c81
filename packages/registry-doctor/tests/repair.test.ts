// Each kind of damage alone, judged by the 0.2 double, and then in combinations.
import { utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { undoLastRepair } from '../src/repair/undo.ts'
import { ALIAS, CACHE, isNote, MESSAGES, REGISTRY, REGISTRY_TEXT, ROWS, saidIn, STORE } from './damages.ts'
import { codesOf, createScene, faultsOf } from './scene.ts'

const sceneOf = (version, count = 3, seed = 1) =>
  createScene(
    Array.from({ length: count }, (_, at) => ({ version, archived: at === 2 })),
    { seed },
  )

async function expectRepaired(scene) {
  const damaged = await scene.snapshot()
  const outcome = await scene.fix()
  expect(faultsOf(outcome)).toEqual([])
  const stored = await scene.stored()
  const { global, tables } = await scene.registry()
  const members = new Map(
    Object.values<{ path; sessionIds }>(tables.workspaces).map(({ path, sessionIds }) => [path, sessionIds]),
  )
  expect(new Set(members.keys())).toEqual(new Set(scene.workspaces.map(({ path }) => path)))
  expect(global.archivedSessionIds).toEqual([scene.logs[2].id])
  for (const { id, expected, behindGap, workspace } of scene.logs) {
    const rows = stored.get(id)
    expect(rows.slice(0, expected.length)).toEqual(expected)
    const rest = rows.slice(expected.length)
    expect(behindGap ? [saidIn(rest), rest.filter(isNote).length] : rest).toEqual(
      behindGap ? [saidIn(behindGap), 1] : [],
    )
    expect(members.get(workspace.path)).toContain(id)
    stored.delete(id)
  }
  expect(stored.size).toBe(scene.logs.flatMap(({ branches }) => branches).length)
  for (const rows of stored.values()) expect(JSON.stringify(rows)).toContain('Said in the other window')

  const repaired = await scene.snapshot([])
  expect(await scene.fix()).toMatchObject({ repaired: [] })
  expect(await scene.snapshot([])).toEqual(repaired)
  await undoLastRepair(scene.home.dir)
  expect(await scene.snapshot()).toEqual(damaged)
  return outcome
}

async function showsAll(scene, count = scene.logs.length) {
  const host = await startHost02({ home: scene.home.dir })
  try {
    const ids = host.registry.list().flatMap(({ sessionIds }) => sessionIds)
    for (const id of ids) await host.read(id)
    return ids.length === count
  } catch {
    return false
  } finally {
    await host.stop()
  }
}

test.each(Object.entries({ ...REGISTRY, ...REGISTRY_TEXT, ...ALIAS, ...STORE, ...ROWS }))(
  'DSH 0.2: %s',
  async (name, damage) => {
    await using scene = await sceneOf(4)
    await damage.apply(scene, scene.logs[0])
    const found = faultsOf(await scene.check())
    expect(codesOf(found)).toContain(damage.code)
    // DSH 0.2 passes over a log without a header.
    expect(await showsAll(scene)).toBe(name === 'a log of garbage')
    await expectRepaired(scene)
    await scene.fix()
    expect(await showsAll(scene, 3 + scene.logs[0].branches.length)).toBe(true)
  },
)

test('Undo takes the later repair, though the clock was set back between the two', async () => {
  await using scene = await sceneOf(4)
  await REGISTRY_TEXT['a BOM'].apply(scene)
  await scene.fix()
  await STORE['a misplaced log'].apply(scene, scene.logs[0])
  const damaged = await scene.snapshot()
  vi.setSystemTime(Date.now() - 3_600_000)
  const { backup } = await scene.fix().finally(() => vi.useRealTimers())
  expect(await undoLastRepair(scene.home.dir)).toBe(backup)
  expect(await scene.snapshot()).toEqual(damaged)
})

test('Undo refuses once DSH 0.2 has continued a repaired log in a new file, whatever its date', async () => {
  await using scene = await sceneOf(0)
  await STORE['a misplaced log'].apply(scene, scene.logs[0])
  await scene.fix()
  const continued = join(scene.logs[0].directory, 'session.v4.jsonl.zstd')
  await writeFile(continued, '')
  await utimes(continued, 1, 1)
  await expect(undoLastRepair(scene.home.dir)).rejects.toMatchObject({ code: 'changed-since' })
})

test('any combination of damage is repaired in one run, once, and can be undone', async () => {
  const some = (damages, maxLength) => fc.subarray(Object.keys(damages), { maxLength })
  const ofLogs = { ...STORE, ...ROWS, ...MESSAGES }
  const { 'a global with only archive marks': _, ...combinable } = REGISTRY
  const ofHome = { ...ALIAS, ...combinable, ...REGISTRY_TEXT, ...CACHE }
  const combination = fc.record({
    version: fc.constantFrom(0, 1, 2, 3, 4),
    seed: fc.nat(1000),
    logs: fc.array(fc.constantFrom(...Object.keys(ofLogs)), { minLength: 1, maxLength: 4 }),
    misplace: fc.boolean(),
    home: fc.tuple(some({ ...ALIAS, ...combinable }, 4), some(REGISTRY_TEXT, 2), some(CACHE, 1)),
  })
  await fc.assert(
    fc.asyncProperty(combination, async ({ version, seed, logs, misplace, home }) => {
      await using scene = await createScene(
        Array.from({ length: 4 }, (_, at) => ({ version, archived: at === 2, turns: 3 })),
        { seed },
      )
      for (const [at, name] of logs.entries()) {
        const log = scene.logs[at]
        if (name in MESSAGES && !log.rows.some(({ type }) => type === 'tool/result')) continue
        await ofLogs[name].apply(scene, log)
        if (misplace && !(name in STORE) && name !== 'a removed header frame')
          await STORE['a misplaced log'].apply(scene, log)
      }
      for (const name of home.flat()) await ofHome[name].apply(scene)
      await STORE['a stray file'].apply(scene, scene.logs[0])
      expect(codesOf((await expectRepaired(scene)).repaired)).toContain('stray-file')
    }),
    { seed: 5, numRuns: Number(process.env.RUNS ?? 30), endOnFailure: true },
  )
})

// A repair that fails or dies at any write loses nothing, can be undone, and is finished by a rerun.
import { cp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { undoLastRepair } from '../src/repair/undo.ts'
import { CACHE, REGISTRY, ROWS, STORE } from './damages.ts'
import { createScene, faultsOf } from './scene.ts'

const fault = vi.hoisted(() => ({ left: Infinity, lasting: false }))

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>()
  const failing =
    (call, counts = (_path, _flag) => true) =>
    async (...args) => {
      if (!counts(args[0], args[1])) return call(...args)
      if (--fault.left === 0 || (fault.left < 0 && fault.lasting))
        throw Object.assign(new Error('no space left'), { code: 'ENOSPC' })
      return call(...args)
    }
  return {
    ...real,
    rename: failing(real.rename),
    rm: failing(real.rm),
    open: failing(real.open, (_, flag) => flag !== 'r'),
  }
})

async function stoppedAt(step, lasting, action) {
  Object.assign(fault, { left: step, lasting })
  const error = await action().then(
    () => undefined,
    (thrown) => thrown,
  )
  fault.left = Infinity
  return error
}

const filesOf = (snapshot) =>
  Object.entries<string>(snapshot).filter(([path, state]) => state.includes(' ') && !path.endsWith('.tmp'))

test('at every write of a repair, and of its Undo', async () => {
  await using scene = await createScene(4, { defaults: { streaming: 'little' } })
  const names = ['two copies that diverged', 'a fuller copy in another project', 'a zeroed header frame']
  for (const [at, name] of names.entries()) await STORE[name].apply(scene, scene.logs[at])
  await ROWS['a second writer with a turn of its own'].apply(scene, scene.logs[3])
  await STORE['a misplaced log'].apply(scene, scene.logs[3])
  await REGISTRY['a conversation with two owners'].apply(scene)
  await CACHE['a cut-off title cache'].apply(scene)
  const damaged = await scene.snapshot()
  const saved = join(scene.home.root, 'saved')
  await cp(scene.home.dir, saved, { recursive: true })
  await scene.fix()
  const [repaired, histories] = [filesOf(await scene.snapshot()), await scene.stored()]
  expect(histories.size).toBe(6)

  let step = 1
  for (; await stoppedAt(step, true, () => undoLastRepair(scene.home.dir)); step++) {
    await undoLastRepair(scene.home.dir)
    expect(await scene.snapshot()).toEqual(damaged)
    await scene.fix()
  }
  expect(step).toBeGreaterThan(10)

  for (step = 1; ; step++) {
    await rm(scene.home.dir, { recursive: true })
    await cp(saved, scene.home.dir, { recursive: true })
    const error = await stoppedAt(step, step % 2 === 0, scene.fix)
    if (!error) break
    expect(error).toMatchObject({ code: 'repair-failed' })
    const undone = step % 3 === 0 && (await undoLastRepair(scene.home.dir).catch(({ code }) => code))
    expect(String(undone)).not.toMatch(/^changed-since|^backup-/)
    expect(undone ? filesOf(await scene.snapshot()) : undefined).toEqual(undone ? filesOf(damaged) : undefined)
    expect(faultsOf(await scene.fix())).toEqual([])
    expect(filesOf(await scene.snapshot()), `step ${step}`).toEqual(repaired)
  }
  expect(step).toBeGreaterThanOrEqual(39)
})

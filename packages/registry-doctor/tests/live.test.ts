import { renameSync } from 'node:fs'
import { lockHome } from '@dsh-housekeeping/core/operation'
import { siteOf } from '@dsh-housekeeping/core/site'
import { expect, test } from 'vitest'
import { examineLive } from '../src/check/live.ts'
import { createScene } from './scene.ts'

test('a deep check reads rows while a change holds the lock, and reports nothing of that change', async () => {
  await using scene = await createScene(3)
  const [{ directory }] = scene.logs
  const unlock = await lockHome(scene.home.dir)
  const parked = scene.home.path('parked')
  renameSync(directory, parked)
  const read = Promise.withResolvers<void>()
  const progress = ({ stage, completed, total }) => stage === 'rows' && completed === total - 1 && read.resolve()
  const checking = examineLive(await siteOf(scene.home.dir), { deep: true, progress })
  await read.promise
  renameSync(parked, directory)
  unlock()
  expect(await checking).toMatchObject({ findings: [], logs: 3 })
})

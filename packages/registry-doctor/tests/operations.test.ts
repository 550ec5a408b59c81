// Operations that a crash interrupted, ended with DSH stopped and no plugin installed.
import { mkdir, readdir, readFile, rename } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { Journal, newEntryId } from '@dsh-housekeeping/core/operation/journal'
import { toStoredPath } from '@dsh-housekeeping/core/operation/places'
import { expect, test } from 'vitest'
import { REGISTRY_TEXT } from './damages.ts'
import { codesOf, createScene, faultsOf, put } from './scene.ts'

/** A delete that got as far as taking the log out and changing the registry. */
async function interruptedDelete(scene, { id, directory, workspace }) {
  const home = scene.home.dir
  const aside = scene.home.path('housekeeping/staging/run/old-0')
  const entry = {
    format: 1 as const,
    id: newEntryId(),
    plugin: 'session-archive',
    kind: 'delete',
    createdAt: 1,
    store: { root: 'sessions', encoding: 'zstd' as const },
    removed: [{ id, directory: toStoredPath(home, directory), aside: toStoredPath(home, aside) }],
    added: [],
    forgotten: [id],
    before: [
      {
        sessionId: id,
        workspaceId: workspace.workspaceId,
        position: { next: workspace.sessionIds[2], rank: 1 },
        archived: true,
      },
    ],
    after: [{ sessionId: id, workspaceId: null, archived: false }],
    discardOnCommit: [],
    discardOnRollback: [],
  }
  await new Journal(home).begin(entry)
  await mkdir(join(aside, '..'), { recursive: true })
  await rename(directory, aside)
  await scene.editRegistry((global, rows) => {
    global.archivedSessionIds = []
    rows[workspace.workspaceId].sessionIds.splice(1, 1)
  })
  return { entry, aside }
}

const threeInOne = () => createScene([{}, { archived: true, title: 'Salary talk' }, {}], { workspaces: ['shop'] })

test.each([false, true])('one that did not commit is undone, with a damaged registry too (%s)', async (damaged) => {
  await using scene = await threeInOne()
  const [registry, stored] = [await scene.registry(), await scene.stored()]
  await interruptedDelete(scene, scene.logs[1])
  expect((await scene.check()).findings).toMatchObject([{ code: 'unfinished-operation', title: 'Salary talk' }])
  if (damaged) await REGISTRY_TEXT['a BOM'].apply(scene)
  const { code, stdout } = await scene.cli('--fix', '--json')
  expect([code, JSON.parse(stdout).findings]).toEqual([0, []])
  expect([await scene.registry(), await scene.stored()]).toEqual([registry, stored])
  expect(await readdir(scene.home.path('housekeeping/staging'))).toEqual([])
})

test('one that committed is finished, and the deleted title is in no backup', async () => {
  await using scene = await threeInOne()
  const { entry } = await interruptedDelete(scene, scene.logs[1])
  await new Journal(scene.home.dir).commit(entry)
  expect(await scene.fix()).toMatchObject({
    findings: [],
    repaired: [{ code: 'unfinished-operation' }],
    backup: undefined,
  })
  expect((await scene.stored()).size).toBe(2)
  expect(await readFile(scene.cacheFile, 'utf8')).not.toContain('Salary')
})

test('an entry of a later format and the folder that it parked are reported and stay', async () => {
  await using scene = await threeInOne()
  const { entry, aside } = await interruptedDelete(scene, scene.logs[1])
  await put(scene.home.path('housekeeping/journal', `${entry.id}.json`), '{"format":9}')
  await REGISTRY_TEXT['a BOM'].apply(scene)
  const outcome = await scene.fix()
  expect([faultsOf(outcome), codesOf(outcome.findings)]).toEqual([[], ['unknown-operation', 'stranded-conversation']])
  // As the finding advises.
  await rename(aside, join(scene.logs[0].directory, '..', basename(aside)))
  await scene.fix()
  expect((await scene.stored()).get(scene.logs[1].id)).toEqual(scene.logs[1].rows)
})

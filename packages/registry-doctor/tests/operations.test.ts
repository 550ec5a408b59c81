// Operations that a crash interrupted, ended with DSH stopped and no plugin installed.
import { randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rename } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Journal, newEntryId, toStoredPath } from '@dsh-housekeeping/core/operation'
import { realHost } from '@dsh-housekeeping/core/tests/contract/hosts'
import { buildConversation, storeConversation } from '@dsh-housekeeping/testkit/logs/index'
import { expect, test } from 'vitest'
import { REGISTRY_TEXT } from './damages.ts'
import { codesOf, createScene, faultsOf, put, runCli } from './scene.ts'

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

test('one that committed is finished, and the deleted title and ratings are nowhere', async () => {
  await using scene = await threeInOne()
  const ratings = scene.home.path('storages/message_feedback.json')
  const rated = ({ id, header: { createdAt, cwd } }, note) => {
    const item = { messageId: 'm', rating: 'negative', note, version: randomUUID(), createdAt, updatedAt: createdAt }
    return [id, { session: { createdAt, cwd }, items: [item] }]
  }
  const sessions = Object.fromEntries([rated(scene.logs[0], 'Stays'), rated(scene.logs[1], 'Salary note')])
  const unit = { name: 'message_feedback', version: 0 }
  await put(ratings, JSON.stringify({ unit, global: null, tables: { sessions } }))
  const { entry } = await interruptedDelete(scene, scene.logs[1])
  await new Journal(scene.home.dir).commit(entry)
  expect(await scene.fix()).toMatchObject({
    findings: [],
    repaired: [{ code: 'unfinished-operation' }],
    backup: undefined,
  })
  expect((await scene.stored()).size).toBe(2)
  expect(await readFile(scene.cacheFile, 'utf8')).not.toContain('Salary')
  expect((await readFile(ratings, 'utf8')).match(/Stays|Salary/g)).toEqual(['Stays'])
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

test('a same-id move during which the real DSH died is undone, and DSH starts as it was', async () => {
  const dsh = await realHost('zstd')
  try {
    const [shop, notes] = [
      await dsh.call('workspace', await dsh.home.project('shop')),
      await dsh.call('workspace', await dsh.home.project('notes')),
    ]
    const [moved, bystander] = [1, 2].map((seed) => buildConversation({ cwd: shop.path, seed, subagents: 1 }))
    for (const conversation of [moved, bystander]) {
      const logs = await storeConversation(join(dsh.home.root, 'elsewhere'), conversation)
      await dsh.call(
        'publish',
        logs.map(({ path }) => dirname(path)),
        shop,
      )
    }
    const before = [await dsh.call('describe', moved.id), await dsh.call('members', shop.id)]
    await expect(dsh.call('relocate', moved.id, notes, { ending: 'crash', bystander: bystander.id })).rejects.toThrow(
      /socket hang up|ECONNRESET/,
    )
    await dsh.host.exited()
    const { code, stdout } = await runCli(['--home', dsh.home.dir, '--fix', '--json'])
    expect([code, codesOf(JSON.parse(stdout).repaired)]).toEqual([0, ['unfinished-operation']])
    await dsh.restart()
    expect([await dsh.call('describe', moved.id), await dsh.call('members', shop.id)]).toEqual(before)
  } finally {
    await dsh.stop()
  }
})

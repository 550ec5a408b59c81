// Batches that are larger than one change, on a real host.
import { readdir, readFile, writeFile } from 'node:fs/promises'
import { Home, startHost } from '@dsh-housekeeping/testkit/host/index'
import { writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, expect, test } from 'vitest'

let host, home, shop, site, blog, logs

beforeAll(async () => {
  home = await Home.create()
  const written = await writeHome(home, {
    workspaces: ['shop', 'site', 'blog'],
    defaults: { workspace: 'shop', turns: 1, streaming: 'little' },
    conversations: Array.from({ length: 130 }, (_, at) => ({ title: `Talk ${at}`, subagents: at % 40 ? 0 : 2 })),
  })
  ;[shop, site, blog] = written.workspaces
  logs = new Map(written.conversations.map(({ id, path }) => [id, path]))
  host = await startHost({ home, plugins: ['move-to-workspace'] })
})

afterAll(async () => {
  await host?.stop()
  await home.remove()
})

const post = async (path, body, headers) => (await host.api.post(path, body, headers)).json()
const members = async ({ path }) => (await host.api.workspaces()).find((found) => found.path === path).sessionIds
const moveAll = async (sessionIds, { workspaceId }, keepId) =>
  (await post('/move-to-workspace/many', { sessionIds, workspaceId, keepId })).sessions
const titlesOf = async (ids) => {
  const titles = new Map((await host.api.sessions()).map(({ sessionId, title }) => [sessionId, title]))
  return ids.map((id) => titles.get(id))
}

test('ids, order and titles outlast a restart, and each move is undone alone', async () => {
  const before = await members(shop)
  const moving = before.filter((_, at) => at !== 50)
  const titles = await titlesOf(moving)
  const outcomes = await moveAll(moving, site, true)
  await host.restart()
  expect([await members(shop), await members(site)]).toEqual([[before[50]], moving])
  expect(await titlesOf(moving)).toEqual(titles)

  for (const { moveId } of outcomes)
    expect(await post('/move-to-workspace/undo', { moveId })).toMatchObject({ ok: true })
  expect([await members(shop), await members(site)]).toEqual([before, []])
})

test('a damaged log stops no other copy, and none is made twice', async () => {
  const ids = await members(shop)
  const titles = await titlesOf(ids)
  const stored = (await host.api.sessions()).length
  const bytes = await readFile(logs.get(ids[70]))
  bytes[bytes.length - 40] ^= 0xff
  await writeFile(logs.get(ids[70]), bytes)

  const outcomes = await moveAll(ids, blog, false)
  expect(outcomes.map(({ ok, code }) => code ?? ok)).toEqual(ids.map((_, at) => at !== 70 || 'session-unreadable'))
  const copies = outcomes.flatMap(({ movedId }) => movedId ?? [])
  expect(await members(blog)).toEqual(copies)
  expect(await titlesOf(copies)).toEqual(titles.toSpliced(70, 1))
  expect(new Set(await host.api.archivedIds())).toEqual(new Set(ids.toSpliced(70, 1)))
  expect(await host.api.sessions()).toHaveLength(2 * stored - 1)
  expect(await readdir(home.path('housekeeping/history'))).toHaveLength(copies.length)

  expect(await post('/move-to-workspace/undo', { moveId: outcomes[1].moveId })).toMatchObject({ sessionId: ids[1] })
  expect(await members(blog)).toEqual(copies.toSpliced(1, 1))
  expect(await host.api.archivedIds()).toHaveLength(copies.length - 1)
})

test('a cancel keeps the changes that were made, and starts no other', async () => {
  const ids = await members(blog)
  await host.evaluate((ctx, url) => {
    // The journal's first commit waits until the cancel has been answered.
    const fs = process.getBuiltinModule('node:fs/promises')
    const { syncBuiltinESMExports } = process.getBuiltinModule('node:module')
    const { rename } = fs
    fs.rename = async (from, to) => {
      if (to.endsWith('.committed.json')) {
        fs.rename = rename
        syncBuiltinESMExports()
        await fetch(url, {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: '{"taskId":"batch"}',
        })
      }
      return rename(from, to)
    }
    syncBuiltinESMExports()
  }, `${host.url}/api/dsh-housekeeping/move-to-workspace/cancel`)
  const request = { sessionIds: ids, workspaceId: site.workspaceId, keepId: true }
  const { sessions } = await post('/move-to-workspace/many', request, { 'x-dsh-housekeeping-task': 'batch' })
  const left = ids.length - 100
  expect(sessions.map(({ ok, code }) => code ?? ok)).toEqual(ids.map((_, at) => at >= left || 'cancelled'))
  expect([await members(blog), await members(site)]).toEqual([ids.slice(0, left), ids.slice(left)])
})

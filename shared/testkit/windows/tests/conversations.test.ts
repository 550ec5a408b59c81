// Moving, archiving and deleting, and the doctor's page.
import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { appendFile, cp, readFile, rename, rm } from 'node:fs/promises'
import { win32 } from 'node:path'
import { afterEach, beforeAll, describe, expect, test } from 'vitest'
import { launchBrowser, openApp } from '../../browser/index.ts'
import { png, readLog, snapshotDirectory, storedTree, zstdFrame } from '../../logs/index.ts'
import { LONG, onWindows, whole } from './scene.ts'

const dsh = onWindows()
let shop, notes

beforeAll(async () => {
  shop = await dsh.workspace('C', 'shop')
  notes = await dsh.workspace('D', '我的 笔记')
})
afterEach(() => dsh.expectTidy())

const move = (sessionId, { workspaceId }, keepId?) => dsh.mover('move', { sessionId, workspaceId, keepId })
const one = async (route, id, more?) => (await dsh.archive(route, { sessionIds: [id], ...more })).results[0]
const membersOf = async ({ workspaceId }) =>
  (await dsh.host.api.workspaces()).find((workspace) => workspace.workspaceId === workspaceId).sessionIds

test('"Test on this DSH" passes, from the page', async () => {
  await using browser = await launchBrowser()
  const app = await openApp(browser, dsh.host, { language: 'zh' })
  const page = await app.openSettings('诊断')
  await page.getByRole('button', { name: '在此 DSH 上测试' }).click()
  await page.getByRole('button', { name: '复制报告' }).waitFor({ timeout: 80_000 })
  const report = JSON.parse(await page.locator('details pre').textContent())
  expect(report.steps.filter(({ outcome }) => outcome !== 'passed')).toEqual([])
  expect(report.versions.system).toMatch(/^win32 /)
  expect(app.errors).toEqual([])
})

describe.each([true, false])('with keepId %s', (keepId) => {
  test('a conversation moves to another drive and back by Undo', async () => {
    const id = await dsh.conversation(shop, `换盘 ${keepId}`)
    const moved = await move(id, notes, keepId)
    expect(moved).toMatchObject({ ok: true, copied: !keepId })
    expect(await dsh.host.api.session(moved.sessionId)).toMatchObject({ cwd: notes.path, title: `换盘 ${keepId}` })
    expect(await dsh.mover('undo', { moveId: moved.moveId })).toMatchObject({ ok: true, sessionId: id })
    expect(await dsh.continued(id)).toEqual(whole(shop.path))
  })

  test('it moves between two long paths that DSH files under one name', async () => {
    const [from, to] = [await dsh.workspace('D', `${LONG}\\a`), await dsh.workspace('D', `${LONG}\\b`)]
    expect(to.path.length).toBeGreaterThan(260)
    const moved = await move(await dsh.conversation(from, `Long ${keepId}`), to, keepId)
    expect(await dsh.continued(moved.sessionId)).toEqual(whole(to.path))
  })
})

test('a folder spelt in another case is the same folder', async () => {
  const [first, second] = [
    await dsh.conversation({ cwd: shop.path.toUpperCase() }, 'Upper'),
    await dsh.conversation({ cwd: shop.path.toLowerCase().replaceAll('\\', '/') }, 'Lower'),
  ]
  expect(await move(first, shop, false)).toMatchObject({ ok: true, sessionId: first, copied: false })
  const { plan } = await dsh.mover('organize', { mode: 'plan' })
  expect(plan.targets).toMatchObject([
    { workspaceId: shop.workspaceId, sessions: [{ sessionId: second, mode: 'attach' }] },
  ])
  const targets = [{ path: plan.targets[0].path, sessionIds: [second] }]
  expect(await dsh.mover('organize', { mode: 'apply', targets })).toMatchObject({ sessions: [{ ok: true }] })
  expect(await membersOf(shop)).toEqual(expect.arrayContaining([first, second]))
  expect(await move(first, notes, true)).toMatchObject({ ok: true })
  expect(await dsh.continued(first)).toEqual(whole(notes.path))
})

test.each([
  ['to another drive, typed in lower case', 'D', '新 位置', (path) => `${path.toLowerCase()}\\`],
  ['in case only', 'C', 'RENAMED 1', (path) => path],
])('a folder that was renamed %s is reconnected', async (_, drive, name, typed) => {
  const old = await dsh.workspace('C', drive === 'C' ? name.toLowerCase() : 'old place')
  const id = await dsh.conversation(old, `Renamed ${drive}`)
  const to = win32.join(await dsh.windows.folder(drive), name)
  const [source, target] = [dsh.windows.local(old.path), dsh.windows.local(to)]
  if (drive === 'C') await rename(source, target)
  else await cp(source, target, { recursive: true }).then(() => rm(source, { recursive: true }))
  expect((await dsh.mover('overview')).missing).toMatchObject([{ path: old.path }])
  const done = await dsh.mover('reconnect', { from: old.path, to: typed(to) })
  expect(done).toMatchObject({ ok: true, path: to, sessions: [{ sessionId: id, ok: true }] })
  expect(await membersOf(done)).toEqual([id])
  expect(await dsh.continued(id)).toEqual(whole(to))
})

test('every project follows a parent that changed its drive, and goes back by Undo', async () => {
  const names = ['api', '网站']
  const old = [await dsh.workspace('C', `work\\${names[0]}`), await dsh.workspace('C', `work\\${names[1]}`)]
  const id = await dsh.conversation(old[1], 'Other drive')
  const [from, to] = [await dsh.windows.folder('C', 'work'), await dsh.windows.folder('D', 'work')]
  const moveAll = (source, target) =>
    cp(source, target, { recursive: true }).then(() => rm(source, { recursive: true }))
  await moveAll(dsh.windows.local(from), dsh.windows.local(to))
  const { folders } = await dsh.mover('reconnect-many', { from: from.toUpperCase(), to: to.toLowerCase() })
  expect(folders.map(({ ok, to }) => ok && to).sort()).toEqual(names.map((name) => `${to}\\${name}`))
  expect(await dsh.host.api.session(id)).toMatchObject({ cwd: `${to}\\网站` })
  await moveAll(dsh.windows.local(to), dsh.windows.local(from))
  for (const { reconnectId } of folders)
    expect(await dsh.mover('undo-reconnect', { reconnectId })).toMatchObject({ ok: true })
  expect(await dsh.continued(id)).toEqual(whole(old[1].path))
})

test('a conversation moves to a typed folder, which becomes one workspace however it is spelt', async () => {
  const path = await dsh.folder('D', 'Typed Folder')
  const ids = [await dsh.conversation(shop, 'Typed once'), await dsh.conversation(shop, 'Typed twice')]
  for (const [index, typed] of [path.toLowerCase(), `${path.replaceAll('\\', '/')}/`].entries()) {
    expect(await dsh.mover('move', { sessionId: ids[index], path: typed, keepId: true })).toMatchObject({ ok: true })
  }
  const made = (await dsh.host.api.workspaces()).filter(({ title }) => /typed/i.test(title))
  expect(made).toMatchObject([{ path, sessionIds: ids.toReversed() }])
})

test('a conversation is archived, found, read, trashed, brought back and deleted', async () => {
  const place = await dsh.workspace('D', `${LONG}\\archive`)
  const id = await dsh.conversation(place, '发票 ÄÖÜ')
  await dsh.host.api.archive(id)
  expect((await dsh.archive(`search?q=${encodeURIComponent('发票')}`)).sessions).toMatchObject([{ id }])
  expect(JSON.stringify(await dsh.archive(`transcript?id=${id}`))).toContain('Answer to 发票')
  expect(await one('trash', id)).toMatchObject({ ok: true })
  expect((await dsh.archive(`search?q=${encodeURIComponent('äöü')}&in=trash`)).sessions).toMatchObject([{ id }])
  expect(await one('untrash', id)).toMatchObject({ ok: true, workspaceId: place.workspaceId })
  expect(await one('restore', id)).toMatchObject({ ok: true })
  expect(await dsh.continued(id)).toEqual(whole(place.path))
  const logs = await storedTree(dsh.home.dir, id)
  await dsh.host.api.archive(id)
  expect([await one('trash', id), await one('purge', id)]).toMatchObject([{ ok: true }, { ok: true }])
  expect(logs.map(({ path }) => existsSync(path))).toEqual([false, false])
  expect((await dsh.archive('trashed')).sessions).toEqual([])
})

test('search finds an active conversation, and storage counts what a delete then frees', async () => {
  const place = await dsh.workspace('D', 'storage')
  const id = await dsh.host.api.converse(place, 'Quarterly 报表', { images: [png(7)] })
  expect((await dsh.archive(`search?q=${encodeURIComponent('报表 QUARTERLY')}&in=all`)).sessions).toMatchObject([
    { id, in: 'active' },
  ])
  const before = await dsh.archive('storage')
  expect(before).toMatchObject({ home: dsh.windows.path(dsh.home.dir), unused: [] })
  expect(before.conversations).toContainEqual(expect.objectContaining({ id }))
  expect(await one('purge', id, { from: 'active' })).toMatchObject({ ok: true })
  const after = await dsh.archive('storage')
  expect(before.kinds.attachments - after.kinds.attachments).toBe(png(7).length)
  const left = Object.keys(await snapshotDirectory(dsh.home.dir, { ignore: ['profiles'] }))
  expect(left.filter((path) => path.includes(id) || path.includes(hash('sha256', id)))).toEqual([])
})

test('while another program holds a log, it is copied but never half removed', async () => {
  const id = await dsh.conversation(shop, 'Held open')
  const inUse = { ok: false, message: expect.stringContaining('Another program is using a file') }
  const logs = await storedTree(dsh.home.dir, id)
  {
    // The subagent's, which leaves the store after its parent's has.
    await using _ = await dsh.windows.holdOpen(logs[1].path)
    expect(await move(id, notes, true)).toMatchObject(inUse)
    expect(await dsh.mover('delete', { sessionId: id })).toMatchObject(inUse)
    await dsh.host.api.archive(id)
    expect(await one('trash', id)).toMatchObject(inUse)
    await one('restore', id)
    expect(await storedTree(dsh.home.dir, id)).toEqual(logs)
    expect(await dsh.continued((await move(id, notes, false)).sessionId)).toEqual(whole(notes.path))
  }
  expect(await one('purge', id)).toMatchObject({ ok: true })
})

test('a damaged log is repaired while DSH runs, once no other program holds it, and that can be undone', async () => {
  const place = await dsh.workspace('D', `${LONG}\\repair`)
  const { sessionId: id } = await move(await dsh.conversation(shop, 'Damaged'), place, true)
  const [{ path }] = await storedTree(dsh.home.dir, id)
  const { lines } = await readLog(path)
  // Two writers have appended the same last event.
  await appendFile(path, zstdFrame(`${lines.at(-1)}\n`))
  const damaged = await readFile(path)
  expect((await dsh.doctor('check', { deep: true })).repairable).toEqual([id])
  const repair = () => dsh.doctor('repair', { sessionIds: [id] })
  {
    await using _ = await dsh.windows.holdOpen(path)
    expect(await repair()).toMatchObject({ failed: [{ message: expect.stringContaining('Another program') }] })
  }
  const { repaired } = await repair()
  expect(await dsh.doctor('undo', { backup: repaired[0].backup })).toMatchObject({ ok: true })
  expect(await readFile(path)).toEqual(damaged)
  expect(await repair()).toMatchObject({ repaired: [{ sessionId: id }] })
  expect(await dsh.continued(id)).toEqual(whole(place.path))
})

test('DSH starts on what all that left, with every title', async () => {
  const rows = async () =>
    (await dsh.host.api.sessions())
      .filter(({ origin, blank }) => !origin && !blank)
      .map(({ sessionId, title, cwd }) => [sessionId, title, cwd].join())
      .sort()
  const before = [await rows(), await dsh.host.api.archivedIds()]
  await dsh.host.restart()
  expect([await rows(), await dsh.host.api.archivedIds()]).toEqual(before)
})

// Keeping the id, batches, Organize, Reconnect and delete, through the routes of a real host.
import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, rm, symlink, truncate, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { callTool, continuableSubagent, Home, startHost } from '@dsh-housekeeping/testkit/host/index'
import { snapshotDirectory, storedTree, writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'

const LOST = ['Lost 1', 'Lost 2', 'Lost 3', 'Lost 4']
const MANY = ['Many 1', 'Many 2', 'Many 3']

let host, home, api, model, shop, mobile, lost, code, stored

beforeAll(async () => {
  home = await Home.create()
  const { workspaces, conversations } = await writeHome(home, {
    workspaces: ['shop', 'lost', 'mobile', 'code', 'code/billing'],
    defaults: { workspace: 'shop' },
    conversations: [
      { title: 'Damaged', bytes: 200e3 },
      { title: 'Uncached', cached: false },
      { title: 'Contested', bytes: 5e6 },
      { title: 'Large', bytes: 10e6 },
      { title: 'Doomed', subagents: 2, archived: true },
      ...MANY.map((title) => ({ title, subagents: 1 })),
      // Against their age, so that only the row knows their order.
      ...LOST.map((title, at) => ({
        title,
        workspace: 'lost',
        createdAt: 1e12 + at,
        archived: at === 2,
        subagents: at % 2,
      })),
      ...['Billing export', '修复商城的结算页', 'Port the Game Engine', 'Billing for 商城', 'Lunch'].map((title) => ({
        title,
        workspace: 'code',
      })),
    ],
  })
  // An empty folder that is younger than its workspace counts as missing.
  for (const { title } of workspaces) await home.project(title, { 'README.md': '' })
  ;[shop, lost, mobile, code] = workspaces
  stored = Object.fromEntries(conversations.map((log) => [log.conversation.title, log]))
  const patch = [{ id: 'dsh-housekeeping-move-to-workspace', config: { searchFolders: ['~/projects/elsewhere'] } }]
  host = await startHost({ home, plugins: ['move-to-workspace'], patch })
  ;({ api, model } = host)
})

afterAll(async () => {
  await host?.stop()
  await home.remove()
})

async function post(path, body) {
  const reply = await api.post(path, body)
  return { status: reply.status, ...(await reply.json()) }
}
const relocate = (sessionId, { workspaceId } = mobile) =>
  post('/move-to-workspace', { sessionId, workspaceId, keepId: true })
const undo = ({ moveId }) => post('/move-to-workspace/undo', { moveId })
const reconnect = (from, to) => post('/move-to-workspace/reconnect', { from, to })
const workspace = async (path) => (await api.workspaces()).find((found) => found.path === path)
const members = async ({ path }) => (await workspace(path)).sessionIds
const folders = async (id) => [...new Set((await storedTree(home.dir, id)).map(({ header }) => header.cwd))]
const idsOf = (titles) => titles.map((title) => stored[title].id)
const overview = async () => (await api.fetch('/api/dsh-housekeeping/move-to-workspace/overview')).json()

describe('keeping the id', () => {
  test('a loaded tree goes on in the new folder, survives a crash, and Undo puts it back after more messages', async () => {
    model.on('Review', continuableSubagent('Watch'), 'Fine.')
    const id = await api.converse(shop, 'Review')
    await api.converse(shop, 'Above it')
    await api.rename(id, 'Renamed just now')
    const [order, archived, [watch]] = [await members(shop), await api.archivedIds(), await api.subagents(id)]

    const moved = await relocate(id)
    expect(moved).toMatchObject({ ok: true, sessionId: id, copied: false, moveId: expect.any(String) })
    await host.kill()
    await host.restart()
    expect(await api.session(id)).toMatchObject({ title: 'Renamed just now', cwd: mobile.path })
    expect([await members(mobile), await api.archivedIds(), await folders(id)]).toEqual([[id], archived, [mobile.path]])
    model.on('Child writes', callTool('write', { file_path: 'child.txt', content: 'child' }), 'Written.')
    model.on('Go on', callTool('send_message', { subagent_id: watch.id, message: 'Child writes' }), 'Done.')
    await api.prompt(id, 'Go on')
    await expect.poll(() => readFile(join(mobile.path, 'child.txt'), 'utf8')).toBe('child')
    await api.idle(id)

    const again = await relocate(id, code)
    expect(await undo(moved)).toMatchObject({ status: 409, code: 'moved-since' })
    expect([(await undo(again)).ok, (await undo(moved)).ok]).toEqual([true, true])
    expect([await members(shop), await folders(id)]).toEqual([order, [shop.path]])
    expect(JSON.stringify(await api.history(id))).toContain('Go on')
    expect((await api.prompt(id, 'Back again')).reason).toBe('completed')
    expect(await undo(moved)).toMatchObject({ code: 'undo-unknown' })
  })

  test('the body is never decoded, and other files travel along', async () => {
    const { id, path } = stored.Damaged
    const bytes = await readFile(path)
    bytes[bytes.length >> 1] ^= 0xff
    await writeFile(path, bytes)
    await truncate(path, bytes.length - 9)
    await mkdir(join(dirname(path), 'notes'))
    for (const name of ['sidecar.json', 'notes/inner.txt']) await writeFile(join(dirname(path), name), name)

    expect(await relocate(id)).toMatchObject({ ok: true })
    const [{ path: now }] = await storedTree(home.dir, id)
    const body = bytes.subarray(bytes.indexOf(bytes.subarray(0, 4), 4), -9)
    expect((await readFile(now)).subarray(-body.length).equals(body)).toBe(true)
    for (const name of ['sidecar.json', 'notes/inner.txt'])
      expect(await readFile(join(dirname(now), name), 'utf8')).toBe(name)
    expect(existsSync(dirname(path))).toBe(false)
  })

  test('a conversation with no cached title gets one, and two folders may share a storage directory', async () => {
    const { id } = stored.Uncached
    for (const name of ['a-b', 'a/b']) {
      const target = await api.createWorkspace(await home.project(name))
      expect(await relocate(id, target)).toMatchObject({ ok: true })
      expect(await api.session(id)).toMatchObject({ title: 'Uncached', cwd: target.path })
      expect(await members(target)).toEqual([id])
    }
  })

  const stream = (body, headers) =>
    fetch(new URL('/move-to-workspace', host.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept: 'application/x-ndjson', ...headers },
      body: JSON.stringify({ workspaceId: mobile.workspaceId, ...body }),
    })
  const lastLine = async (reply) => JSON.parse((await reply.text()).trim().split('\n').at(-1))

  test('a prompt that arrives midway never lands in the old log', async () => {
    const { id } = stored.Contested
    const moving = await stream({ sessionId: id, keepId: true })
    // The host may turn it down, since the folder changes under it. Then the user sends it again.
    const turn = await api.send(id, 'Midway').catch(() => api.send(id, 'Midway'))
    expect(await lastLine(moving)).toMatchObject({ type: 'result' })
    expect((await turn.finished()).reason).toBe('completed')
    expect([await folders(id), (await members(mobile)).includes(id)]).toEqual([[mobile.path], true])
  })

  test('a cancel answers on the same request, even when it overtakes it', async () => {
    await post('/api/dsh-housekeeping/move-to-workspace/cancel', { taskId: 'early' })
    const reply = await stream({ sessionId: stored.Large.id, keepId: true }, { 'x-dsh-housekeeping-task': 'early' })
    expect(await lastLine(reply)).toMatchObject({ code: 'cancelled' })
    expect(await members(shop)).toContain(stored.Large.id)
  })
})

test('a batch keeps its order, reports each conversation and lists the store once', async () => {
  const busy = await api.converse(shop, 'Busy')
  const held = model.hold('Think')
  const turn = await api.send(busy, 'Think')
  await held.reached
  await host.evaluate((ctx, root) => {
    const fs = process.getBuiltinModule('node:fs')
    const counting =
      (list) =>
      (path, ...rest) => ((globalThis.listings += path === root ? 1 : 0), list(path, ...rest))
    globalThis.listings = 0
    fs.readdirSync = counting(fs.readdirSync)
    fs.promises.readdir = counting(fs.promises.readdir)
    process.getBuiltinModule('node:module').syncBuiltinESMExports()
  }, home.path('sessions'))

  const sessionIds = [...idsOf(MANY), busy, 'unknown']
  const { sessions } = await post('/move-to-workspace/many', {
    sessionIds,
    workspaceId: mobile.workspaceId,
    keepId: true,
  })
  expect(await host.evaluate(() => globalThis.listings)).toBe(1)
  expect(sessions.map(({ ok, code }) => code ?? ok)).toEqual([true, true, true, 'session-active', 'session-not-found'])
  expect((await members(mobile)).slice(0, 3)).toEqual(idsOf(MANY))
  const { moves } = await (await api.fetch('/move-to-workspace/history')).json()
  expect(moves.slice(0, 3).map(({ sessionId, from }) => [sessionId, from])).toEqual(
    idsOf(MANY).map((id) => [id, shop.workspaceId]),
  )

  expect(await post('/delete-session', { sessionId: busy })).toMatchObject({
    status: 409,
    code: 'session-live',
    activity: [{ kind: 'turn' }],
  })
  held.release()
  await turn.finished()
})

test('delete takes the tree, the marks and the title, and leaves forks; Undo then keeps the only copy', async () => {
  const { id, path, tree } = stored.Doomed
  expect(await post('/delete-session', { sessionId: tree[1].id })).toMatchObject({
    status: 400,
    code: 'subagent-session',
  })
  expect(await post('/delete-session', { sessionId: id })).toEqual({
    status: 200,
    ok: true,
    sessionId: id,
    removedLog: true,
    logDirectory: dirname(path),
  })
  expect(tree.filter((log) => existsSync(log.path))).toEqual([])
  for (const file of ['workspace', 'session_projcache'])
    expect(await readFile(home.path(`storages/${file}.json`), 'utf8')).not.toContain(id)
  expect(await post('/delete-session', { sessionId: id })).toMatchObject({ status: 404, code: 'session-not-found' })

  const original = await api.converse(shop, 'Original')
  const fork = await api.fork(original)
  const moved = await post('/move-to-workspace', { sessionId: original, workspaceId: mobile.workspaceId })
  await post('/delete-session', { sessionId: original })
  expect(await undo(moved)).toMatchObject({ code: 'original-missing' })
  for (const left of [fork, moved.sessionId]) expect((await api.prompt(left, 'Still here')).reason).toBe('completed')
})

test('Organize plans without writing, and applies the plan', async () => {
  const [mall, engine, loose] = [
    await home.project('code/商城'),
    await home.project('elsewhere/game-engine'),
    await home.project('loose'),
  ]
  const billing = join(code.path, 'billing')
  await api.converse({ cwd: loose }, 'No marker file')
  await api.converse({ cwd: home.root }, 'Billing at home')
  const before = await snapshotDirectory(home.path('housekeeping'))
  const { plan } = await post('/organize', { mode: 'plan' })
  expect(await snapshotDirectory(home.path('housekeeping'))).toEqual(before)
  expect(
    plan.targets.map(({ path, action, sessions }) => [
      path,
      action,
      ...sessions.flatMap(({ title, mode }) => [title, mode]),
    ]),
  ).toEqual([
    [billing, 'reuse', 'Billing export', 'move'],
    [engine, 'create', 'Port the Game Engine', 'move'],
    [loose, 'create', 'No marker file', 'attach'],
    [mall, 'create', '修复商城的结算页', 'move'],
  ])
  expect(Object.fromEntries(plan.stays.map(({ title, reason }) => [title, reason]))).toMatchObject({
    'Billing for 商城': 'no-project-match',
    Lunch: 'no-project-match',
    'Billing at home': 'generic-folder',
    Large: 'already-grouped',
  })
  expect(plan.summary).toMatchObject({ moves: 4, targets: 4, create: 3, reuse: 1, considered: plan.stays.length + 4 })

  await rm(engine, { recursive: true })
  const targets = plan.targets.map(({ path, sessions }) => ({
    path,
    sessionIds: sessions.map(({ sessionId }) => sessionId),
  }))
  const unused = await home.project('unused')
  targets.push(
    { path: 'relative', sessionIds: [] },
    { path: stored.Lunch.path, sessionIds: [] },
    { path: unused, sessionIds: ['unknown'] },
  )
  const { workspaces, sessions } = await post('/organize', { mode: 'apply', targets })
  expect(workspaces.map(({ created, error }) => error ?? created)).toEqual([
    false,
    'missing-folder',
    true,
    true,
    'invalid-target',
    'not-a-directory',
    'nothing-moved',
  ])
  expect(sessions.map(({ copied, code }) => code ?? copied)).toEqual([
    true,
    'workspace-missing',
    false,
    true,
    'session-not-found',
  ])
  expect((await api.session((await members({ path: mall }))[0])).title).toBe('修复商城的结算页')
  expect(await workspace(unused)).toBeUndefined()
  expect((await post('/organize', { mode: 'plan' })).plan.targets).toEqual([])
})

describe('Reconnect', () => {
  test('after a restart it finds the folder, stops at a fault, and resumes with order, marks, title and place', async () => {
    const files = ['src/one.ts', 'src/two.ts']
    model.on('Work', ...files.map((file_path) => callTool('write', { file_path, content: 'x' })), 'Done.')
    await api.prompt(stored['Lost 1'].id, 'Work')
    await api.rpc('workspace.rename', { workspaceId: lost.workspaceId, title: 'My project' })
    const to = join(dirname(lost.path), 'found')
    expect(await reconnect(lost.path, mobile.path)).toMatchObject({ status: 409, code: 'folder-present' })
    const [rows, archived] = [await api.workspaces(), await api.archivedIds()]
    await rename(lost.path, to)
    await host.restart()
    expect(await members(lost)).toEqual([])
    expect((await overview()).missing).toEqual([
      { workspaceId: lost.workspaceId, title: 'My project', path: lost.path },
    ])
    const { suggestions, ...counts } = await post('/move-to-workspace/suggest', { from: lost.path })
    expect([suggestions[0], counts]).toMatchObject([{ path: to, matches: 2 }, { conversations: 4 }])
    expect(await reconnect(lost.path, `${to}-typo`)).toMatchObject({ status: 409, code: 'missing-folder' })
    expect(await reconnect(`${lost.path}-typo`, to)).toMatchObject({ status: 404, code: 'nothing-to-reconnect' })
    expect(await reconnect('lost', to)).toMatchObject({ status: 400, code: 'invalid-body' })

    // The place of its subagent is taken, so the second conversation fails between its renames.
    const obstacle = dirname(stored['Lost 2'].tree[1].path).replace('-lost--', '-found--')
    await mkdir(obstacle, { recursive: true })
    await writeFile(join(obstacle, 'in-the-way'), '')
    const partial = await reconnect(lost.path, to)
    expect(partial).toMatchObject({ status: 409, code: 'reconnect-incomplete' })
    expect(partial.sessions.map(({ ok }) => ok)).toEqual([true, false, true, true])
    expect(await folders(stored['Lost 2'].id)).toEqual([lost.path])
    await host.kill()
    await rm(obstacle, { recursive: true })
    await host.restart()

    expect(await reconnect(`${lost.path}/`, to)).toMatchObject({ ok: true, path: to, title: 'My project' })
    const layout = (list) => list.map(({ title, sessionIds }) => [title, sessionIds])
    expect([layout(await api.workspaces()), await api.archivedIds()]).toEqual([layout(rows), archived])
    for (const title of LOST) {
      expect([(await api.session(stored[title].id)).title, await folders(stored[title].id)]).toEqual([title, [to]])
    }
    expect([(await overview()).missing, await snapshotDirectory(home.path('housekeeping/reconnects'))]).toEqual([
      [],
      {},
    ])
  })

  test('it refuses running work first, takes blank and rowless conversations, and follows a link left behind', async () => {
    const from = await api.createWorkspace(await home.project('before'))
    const id = await api.converse(from, 'Running')
    const blank = await api.createSession(from)
    const rowless = await api.converse({ cwd: from.path }, 'Never grouped')
    const held = model.hold('Ponder')
    const turn = await api.send(id, 'Ponder')
    await held.reached
    const to = join(dirname(from.path), 'after')
    await rename(from.path, to)
    await symlink(to, from.path, 'junction')
    expect(await reconnect(from.path, to)).toMatchObject({ status: 409, code: 'session-active' })
    expect(await workspace(to)).toBeUndefined()
    held.release()
    await turn.finished()
    await api.idle(id)

    expect((await post('/move-to-workspace/suggest', { from: from.path })).suggestions[0]).toMatchObject({
      path: to,
      likely: true,
    })
    expect(await reconnect(from.path, to)).toMatchObject({ ok: true, title: 'before' })
    expect([await members({ path: to }), await workspace(from.path)]).toEqual([[blank, id], undefined])
    // It follows its folder, and stays in Ungrouped.
    expect(await folders(rowless)).toEqual([to])
  })
})

import { mkdir, readFile, rename, rm, stat, truncate } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import { buildConversation, storeConversation } from '@dsh-housekeeping/testkit/logs/index'
import { expect, onTestFinished, test, vi } from 'vitest'

const BUILT = fileURLToPath(new URL('../lib/index.js', import.meta.url))
const API = '/api/dsh-housekeeping/move-to-workspace'

async function start(settings = {}) {
  const host = await startHost02({ plugins: [BUILT], flavour: '0.2.3', ...settings })
  onTestFinished(() => host.stop())
  const [from, to] = [host.folder('shop'), host.folder('mobile')]
  for (const folder of [from, to]) await mkdir(join(folder, 'web'), { recursive: true })
  const { id: workspaceId } = await host.createWorkspace(to)
  async function post(path, json) {
    const reply = await host.fetch(path, { json })
    return { status: reply.status, ...(await reply.json()) }
  }
  const relocate = (sessionId) => post('/move-to-workspace', { sessionId, workspaceId, keepId: true })
  return { host, from, to, workspaceId, post, relocate }
}

const rowsIn = (sidebar, path) => sidebar.workspaces.find((workspace) => workspace.path === path).sessions

test.each([{ flavour: '0.2.1' }, { store: 'plain' }, { without: ['sessionPersistence.acquireWriteLease'] }])(
  'with %o a loaded, pinned tree keeps its ids, and Undo puts it back',
  async (settings) => {
    const { host, from, to, post, relocate } = await start(settings)
    const { id, subagents } = await host.createConversation({
      cwd: from,
      title: 'Review',
      turns: ['One'],
      subagents: [{ turns: ['Audit'] }],
    })
    await host.createConversation({ cwd: from, turns: ['Above it'] })
    await host.load(id)
    await host.registry.pinSession(id)
    const tab = await host.openTab()
    const before = tab.sidebar()

    const { moveId } = await relocate(id)
    expect(rowsIn(tab.sidebar(), to)).toEqual([{ id, title: 'Review', cwd: to, pinned: true }])
    expect(tab.sidebar()).toMatchObject({ ungrouped: [], archived: [] })
    expect(await host.prompt(id)).toMatchObject({ turn: 2, directory: to })
    await host.restart()
    expect((await host.read(subagents[0].id)).header.cwd).toBe(to)
    expect(await post(`${API}/undo`, { moveId })).toMatchObject({ ok: true })
    expect(await host.sidebar()).toEqual(before)
    expect(await host.prompt(id)).toMatchObject({ turn: 3, directory: from })
  },
)

test.each(['zstd', 'plain'])(
  'in a %s log directory events are followed by new ones, also after a torn tail',
  async (store) => {
    const { host, from, to, relocate } = await start({ store })
    const events = [
      { type: 'workspace-root/change', data: { cwd: `${from}-worktree` } },
      { type: 'working-directory/change', data: { cwd: join(from, 'web') } },
    ]
    const { id } = await host.createConversation({ cwd: from, turns: ['One'], events })
    await host.prompt(id)
    await host.restart()
    const path = join(await host.directoryOf(id), store === 'zstd' ? 'session.v4.jsonl.zstd' : 'session.v4.jsonl')
    await truncate(path, (await stat(path)).size - 9)
    const before = (await host.read(id)).events

    expect(await relocate(id)).toMatchObject({ ok: true })
    const after = (await host.read(id)).events
    expect(after.slice(0, before.length)).toEqual(before)
    expect(after.slice(-2).map(({ type }) => type)).toEqual(events.map(({ type }) => type))
    expect(await host.prompt(id)).toMatchObject({ directory: join(to, 'web'), sandboxRoot: to })
  },
)

test('an older generation travels untouched, and one that was never migrated keeps its format', async () => {
  const { host, from, to, relocate } = await start()
  for (const migrated of [true, false]) {
    const conversation = buildConversation({ cwd: from, version: 3, seed: String(migrated) })
    const [{ id, path }] = await storeConversation(host.home, conversation)
    const bytes = await readFile(path)
    if (migrated) await host.load(id)
    expect(await relocate(id)).toMatchObject({ ok: true })
    expect((await readFile(join(await host.directoryOf(id), 'session.v3.jsonl.zstd'))).equals(bytes)).toBe(migrated)
    expect(await host.prompt(id)).toMatchObject({ directory: to })
  }
})

test('it cannot be loaded until the move is committed, and one that another process holds is refused', async () => {
  const { host, from, relocate } = await start()
  const { id } = await host.createConversation({ cwd: from, turns: ['One'] })
  const lock = await host.holdLock(id)
  expect(await relocate(id)).toMatchObject({ status: 409, code: 'session-active' })
  await lock.release()

  // The registry is told once the new log is in the store, and before the commit.
  const { indexHeader } = host.registry
  const attempts = []
  host.registry.indexHeader = async (header) => {
    attempts.push((await host.ctx.get('sessionController').resolveAgent(id)).error?.code)
    return indexHeader(header)
  }
  expect(await relocate(id)).toMatchObject({ ok: true })
  expect(attempts).toEqual(['session/writer-held'])
})

test.each([{ store: 'sqlite' }, { without: ['workspaceRegistry.indexHeader'] }])(
  'with %o keeping the id is refused, with the reason that the page shows',
  async (settings) => {
    const { host, from, to, post, relocate } = await start(settings)
    const { id } = await host.createConversation({ cwd: from, turns: ['One'] })
    await host.load(id)
    const { limits } = await (await host.fetch(`${API}/overview`)).json()
    const refusal = {
      status: 501,
      ok: false,
      code: 'host-unsupported',
      message: limits.keepId.message,
      reason: limits.keepId,
    }
    expect(await relocate(id)).toEqual(refusal)
    expect(await post('/move-to-workspace/reconnect', { from: `${from}-gone`, to })).toEqual(refusal)
    expect(host.ctx.get('agents').get(id)).toBeDefined()
  },
)

test.each([false, true])('Reconnect keeps the sidebar as it was (restarted: %s)', async (restarted) => {
  const { host, from, post } = await start()
  const events = [{ type: 'working-directory/change', data: { cwd: join(from, 'web') } }]
  const ids = []
  for (const title of ['Pinned', 'Archived', 'Plain'])
    ids.push((await host.createConversation({ cwd: from, turns: [title], events })).id)
  await host.createWorkspace(host.folder('newer'))
  await host.registry.pinSession(ids[0])
  await host.registry.archiveSession(ids[1])
  const layout = (sidebar) =>
    JSON.stringify({ ...sidebar, workspaces: sidebar.workspaces.map((row) => ({ ...row, id: '' })) })
  const before = layout(await host.sidebar())
  const renamed = host.folder('store')
  await rename(from, renamed)
  if (restarted) await host.restart()
  const tab = await host.openTab()

  expect(await post('/move-to-workspace/reconnect', { from, to: renamed })).toMatchObject({ ok: true, title: 'shop' })
  expect(layout(tab.sidebar())).toBe(before.replaceAll(from, renamed))
  await host.restart()
  expect(layout(await host.sidebar())).toBe(before.replaceAll(from, renamed))
  expect(await host.prompt(ids[0])).toMatchObject({ directory: join(renamed, 'web') })
})

test('Reconnect takes side conversations along', async () => {
  const { host, from, post } = await start()
  const { id } = await host.createConversation({ cwd: from })
  const side = await host.createConversation({ cwd: from, sideOf: id })
  const renamed = host.folder('store')
  await rename(from, renamed)

  expect(await post('/move-to-workspace/reconnect', { from, to: renamed })).toMatchObject({ ok: true })
  await host.restart()
  expect((await host.read(side.id)).header).toMatchObject({ origin: 'side', cwd: renamed })
  expect(await host.prompt(side.id)).toMatchObject({ directory: renamed })
})

test('Organize and delete work for the owner only, and a bad config stops nothing', async () => {
  const { host, from, to, post } = await start({ plugins: [{ plugin: BUILT, config: { searchFolders: 'nonsense' } }] })
  await host.createWorkspace(host.folder(''))
  const { id } = await host.createConversation({ cwd: host.folder(''), turns: ['Speed up the mobile app'] })
  const stray = await host.createConversation({ cwd: from, turns: ['Stray'], attach: false })
  const { plan } = await post('/organize', { mode: 'plan' })
  const targets = plan.targets.map(({ path, sessions }) => ({
    path,
    sessionIds: sessions.map(({ sessionId }) => sessionId),
  }))
  expect(targets).toEqual([
    { path: to, sessionIds: [id] },
    { path: from, sessionIds: [stray.id] },
  ])
  const tab = await host.openTab()
  await post('/organize', { mode: 'apply', targets, keepId: true })
  expect([rowsIn(tab.sidebar(), to), rowsIn(tab.sidebar(), from)]).toMatchObject([[{ id }], [{ id: stray.id }]])

  for (const path of ['/organize', '/delete-session', '/move-to-workspace/reconnect']) {
    expect((await host.fetch(path, { json: { sessionId: id }, as: 'guest' })).status).toBe(403)
  }
  await host.load(id)
  expect(await post('/delete-session', { sessionId: id })).toMatchObject({ ok: true, removedLog: true })
  expect([rowsIn(tab.sidebar(), to), await host.persistence.stat(id)]).toEqual([[], undefined])
})

test('with the lock of Windows, nothing can load a conversation in its new place before the commit', async () => {
  const { host, from, relocate } = await start({ windowsLocks: true })
  const { id } = await host.createConversation({ cwd: from, turns: ['One'] })
  let loading: Promise<unknown> | undefined
  host.ctx.on('api-session/removed', () => {
    loading ??= host.persistence.open(id, 'write').catch(({ name }) => name)
  })
  expect(await relocate(id)).toMatchObject({ ok: true })
  expect(await loading).toBe('SessionAlreadyOwnedError')
  expect(await host.prompt(id)).toMatchObject({ turn: 2 })
})

test.each([true, false])('a side conversation goes along when keepId is %s', async (keepId) => {
  const { host, from, to, workspaceId, post } = await start()
  const { id } = await host.createConversation({ cwd: from, turns: ['One'] })
  await host.createConversation({ cwd: from, turns: ['Aside'], sideOf: id })
  const { sessionId } = await post('/move-to-workspace', { sessionId: id, workspaceId, keepId })
  const sides = (await host.persistence.list()).filter(({ header }) => header.parentSession === sessionId)
  expect(sides).toMatchObject([{ header: { origin: 'side', cwd: to } }])
})

test('Undo of a Reconnect brings back the workspace of a folder that is gone, or refuses before it writes', async () => {
  const { host, from, post } = await start()
  const { id } = await host.createConversation({ cwd: from, title: 'Review', turns: ['One'] })
  await host.registry.pinSession(id)
  const before = await host.sidebar()
  await rename(from, `${from}-2`)
  const { reconnectId } = await post(`${API}/reconnect`, { from, to: `${from}-2` })
  await host.restart({ without: ['workspaceRegistry.createCanonical'] })
  expect(await post(`${API}/undo-reconnect`, { reconnectId })).toMatchObject({ code: 'workspace-missing' })
  expect(rowsIn(await host.sidebar(), `${from}-2`)).toMatchObject([{ id }])
  await host.restart({ without: [] })
  expect(await post(`${API}/undo-reconnect`, { reconnectId })).toMatchObject({ ok: true, stayed: 0 })
  await rename(`${from}-2`, from)
  await host.restart()
  const layout = ({ workspaces }) => workspaces.map(({ path, sessions }) => ({ path, sessions }))
  expect(layout(await host.sidebar())).toEqual(layout(before))
})

test('a waiting move outlasts a restart, and one that fails says why until it is dismissed', async () => {
  const { host, from, to, post } = await start()
  const [one, other] = [
    await host.createConversation({ cwd: from, turns: ['One'] }),
    await host.createConversation({ cwd: from, turns: ['Two'] }),
  ]
  const fleeting = host.folder('fleeting')
  await mkdir(fleeting, { recursive: true })
  const queued = async () => (await (await host.fetch('/move-to-workspace/queued')).json()).moves
  for (const { id } of [one, other]) await host.markActivity(id, 'job')
  await vi.waitFor(async () => expect(await host.command(one.id, '/move mobile')).toMatchObject({ kind: 'success' }))
  expect(await post(`${API}/queue`, { sessionId: other.id, path: fleeting })).toMatchObject({ ok: true })
  await rm(fleeting, { recursive: true })
  await host.restart()
  await expect
    .poll(async () => (await queued()).filter(({ moved, failure }) => moved ?? failure), { timeout: 10_000 })
    .toHaveLength(2)
  expect(rowsIn(await host.sidebar(), to)).toMatchObject([{ id: one.id }])
  await host.restart()
  expect(await queued()).toMatchObject([{ sessionId: other.id, failure: { code: 'missing-folder' } }])
  expect(await post(`${API}/unqueue`, { sessionId: other.id })).toMatchObject({ cancelled: true })
  expect(await queued()).toEqual([])
})

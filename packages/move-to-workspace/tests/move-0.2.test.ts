import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import { buildConversation, storeConversation, storedTree } from '@dsh-housekeeping/testkit/logs/index'
import { expect, onTestFinished, test } from 'vitest'

const BUILT = fileURLToPath(new URL('../lib/index.js', import.meta.url))

async function start(settings = {}) {
  const host = await startHost02({ plugins: [BUILT], flavour: '0.2.3', ...settings })
  onTestFinished(() => host.stop())
  const [from, to] = [host.folder('shop'), host.folder('mobile')]
  await mkdir(join(from, 'web'), { recursive: true })
  await mkdir(join(to, 'web'), { recursive: true })
  const target = await host.createWorkspace(to)
  async function post(path, json) {
    const reply = await host.fetch(path, { json })
    return { status: reply.status, ...(await reply.json()) }
  }
  return {
    host,
    from,
    to,
    move: (sessionId) => post('/move-to-workspace', { sessionId, workspaceId: target.id }),
    undo: ({ moveId }) => post('/api/dsh-housekeeping/move-to-workspace/undo', { moveId }),
  }
}

const rowsIn = (sidebar, path) => sidebar.workspaces.find((workspace) => workspace.path === path).sessions

test.each([
  { flavour: '0.2.1' },
  { store: 'plain' },
  { store: 'sqlite' },
  { without: ['sessionPersistence.locate', 'workspaceRegistry.indexHeader'] },
])('with %o a loaded, pinned tree moves, shows in an open tab and continues after a restart', async (settings) => {
  const { host, from, to, move } = await start(settings)
  const original = await host.createConversation({
    cwd: from,
    title: 'Review',
    turns: ['One', 'Two'],
    subagents: [{ turns: ['Audit'] }],
  })
  await host.load(original.id)
  await host.registry.pinSession(original.id)
  const tab = await host.openTab()

  const { sessionId } = await move(original.id)
  expect(rowsIn(tab.sidebar(), to)).toEqual([{ id: sessionId, title: 'Review', cwd: to, pinned: true }])
  expect(tab.sidebar()).toMatchObject({ ungrouped: [], archived: [{ id: original.id }] })

  const shown = tab.sidebar()
  await host.restart()
  expect(await host.sidebar()).toEqual(shown)
  expect(await host.prompt(sessionId)).toMatchObject({ turn: 3, directory: to })
  const { childId } = (await host.read(sessionId)).events.find(({ type }) => type === 'subagent/catalog').data
  expect(childId).not.toBe(original.subagents[0].id)
  expect(await host.prompt(childId)).toMatchObject({ directory: to })
})

test('directory events follow into the same subfolder, or else to the new folder itself', async () => {
  const { host, from, to, move } = await start()
  const events = [
    { type: 'workspace-root/change', data: { cwd: `${from}-worktree` } },
    { type: 'working-directory/change', data: { cwd: join(from, 'web') } },
  ]
  const { id } = await host.createConversation({ cwd: from, turns: ['One'], events })
  expect(await host.prompt((await move(id)).sessionId)).toMatchObject({ directory: join(to, 'web'), sandboxRoot: to })
})

test.each([0, 1, 2, 3])('a v%i log keeps its format, and the host migrates the copy', async (version) => {
  const { host, from, to, move } = await start()
  const conversation = buildConversation({ cwd: from, version, subagents: 1 })
  await storeConversation(host.home, conversation)
  const { sessionId } = await move(conversation.id)
  expect((await storedTree(host.home, sessionId)).map(({ header }) => header.version)).toEqual([version, version])
  expect(await host.prompt(sessionId)).toMatchObject({ directory: to })
})

test.each(['turn', 'queued', 'job', 'schedule'])('%s work in a subagent or its parent is refused', async (work) => {
  const { host, from, move } = await start()
  const { id, subagents } = await host.createConversation({
    cwd: from,
    turns: ['One'],
    subagents: [{ turns: ['Two'] }],
  })
  await host.markActivity(work === 'turn' ? subagents[0].id : id, work)
  const kind = { turn: 'subagent', queued: 'turn' }[work] ?? work
  expect(await move(id)).toMatchObject({ status: 409, code: 'session-active', activity: [{ kind }] })
})

test('Undo restores the pin and removes an opened copy from the tab, but not one that another process holds', async () => {
  const { host, from, move, undo } = await start()
  const { id } = await host.createConversation({ cwd: from, turns: ['One'], subagents: [{ turns: ['Two'] }] })
  await host.registry.pinSession(id)
  const tab = await host.openTab()
  const before = tab.sidebar()
  const moved = await move(id)

  const lock = await host.holdLock(moved.sessionId)
  expect(await undo(moved)).toMatchObject({ status: 409, code: 'session-active' })
  await lock.release()

  await host.load(moved.sessionId)
  expect(await undo(moved)).toMatchObject({ ok: true, sessionId: id })
  expect(tab.sidebar()).toEqual(before)
  expect(await host.persistence.list()).toHaveLength(2)
})

test('a store that cannot remove a log offers no Undo', async () => {
  const { host, from, move } = await start({ store: 'sqlite' })
  const moved = await move((await host.createConversation({ cwd: from, turns: ['One'] })).id)
  expect(moved).toEqual({
    status: 200,
    ok: true,
    copied: true,
    sessionId: expect.any(String),
    workspaceId: expect.any(String),
  })
})

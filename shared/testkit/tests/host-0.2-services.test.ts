import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { startHost02 } from '../host-0.2/index.ts'

async function start(options) {
  const host = await startHost02(options)
  onTestFinished(() => host.stop())
  return host
}

async function withConversation(options, script) {
  const host = await start(options)
  const conversation = await host.createConversation({ cwd: host.folder('app'), title: 'Plan', ...script })
  return { host, ...conversation, workspace: host.registry.get(conversation.workspaceId) }
}

/** Stores the conversation again under its own id, in another folder. */
async function relocate(host, id, cwd) {
  const { header, events } = await host.read(id)
  rmSync(await host.directoryOf(id), { recursive: true })
  mkdirSync(cwd, { recursive: true })
  const handle = await host.persistence.create({ ...header, cwd })
  await handle.append(events)
  await handle.close()
  return { header: handle.header, events }
}

test('the registry trusts its cached header, then allows two owners, then cannot start', async () => {
  const { host, id, workspace } = await withConversation()
  const target = await host.createWorkspace(host.folder('site'))
  const { header } = await relocate(host, id, target.path)
  await expect(target.attachSession(id)).rejects.toThrow(/its cwd resolves to/)
  await host.registry.indexHeader(header)
  expect([workspace.sessionIds, workspace.record.sessionIds]).toEqual([[], [id]])
  await target.attachSession(id)
  await host.restart()
  expect(host.failures.workspaceRegistry.message).toMatch(/accounted twice/)
  expect(host.ctx.get('sessionController')).toBeUndefined()
})

test('any write prunes hidden ids, and a missing folder hides none', async () => {
  const { host, id, workspaceId } = await withConversation()
  const kept = await host.createConversation({ cwd: host.folder('app') })
  rmSync(await host.directoryOf(id), { recursive: true })
  expect(host.registry.get(workspaceId).sessionIds).toContain(id)
  await host.restart({ whileStopped: () => rmSync(host.folder('app'), { recursive: true }) })
  const stored = () => host.ctx.storageDomain.get('workspace').table('workspaces').get(workspaceId).sessionIds
  expect(stored()).toEqual([kept.id, id])
  await host.registry.get(workspaceId).detachSession('nobody')
  expect(stored()).toEqual([kept.id])
})

test.each([
  [/version-mismatch/, (file) => (file.unit.version = 3)],
  [/malformed-medium/, (file) => delete file.unit],
  [/invalid-record/, (_file, row) => delete row.title],
  [/still present/, (file, _row, workspaceId) => (file.global.pendingMutation = { operation: 'create', workspaceId })],
  [/repeats/, (file, _row, id) => file.global.workspaceIds.push(id)],
  [/missing workspace/, (file) => file.global.workspaceIds.push('other')],
  [/absent from registry order/, (file) => file.global.workspaceIds.pop()],
  [/accounted twice/, (_file, row) => row.sessionIds.push(row.sessionIds[0])],
  [/claimed twice/, (file, row) => file.global.workspaceIds.push('other') && (file.tables.workspaces.other = row)],
])('the registry refuses to start with %s', async (message, damage) => {
  const { host, workspaceId } = await withConversation()
  const path = join(host.home, 'storages', 'workspace.json')
  const file = JSON.parse(readFileSync(path, 'utf8'))
  damage(file, file.tables.workspaces[workspaceId], workspaceId)
  await host.restart({ whileStopped: () => writeFileSync(path, JSON.stringify(file)) })
  expect(host.failures.workspaceRegistry.message).toMatch(message)
})

test('without a registry the host still serves, and a lost file regroups by folder', async () => {
  const { host, id } = await withConversation()
  await host.restart({ brokenRegistry: true })
  expect(Object.keys(host.failures)).toEqual(['workspaceRegistry'])
  expect((await host.fetch('/api/nothing')).status).toBe(404)
  await host.restart({ whileStopped: () => rmSync(join(host.home, 'storages', 'workspace.json')) })
  expect((await host.sidebar()).workspaces).toMatchObject([{ title: 'app', sessions: [{ id, title: 'Plan' }] }])
})

test('archiving refuses running work, drops the pin and blocks prompts', async () => {
  const { host, id } = await withConversation()
  await host.registry.pinSession(id)
  await host.markActivity(id, 'turn')
  await expect(host.registry.archiveSession(id)).rejects.toMatchObject({ activity: [{ kind: 'turn' }] })
  await expect(host.registry.archiveSession('nobody')).rejects.toMatchObject({ name: 'WorkspaceUnknownSessionError' })
  await host.registry.archiveSession(id, { stopActivity: true })
  expect(host.ctx.agents.get(id).status).toBe('idle')
  expect((await host.sidebar()).archived).toMatchObject([{ id, pinned: false }])
  await expect(host.registry.pinSession(id)).rejects.toMatchObject({ name: 'WorkspaceArchivedSessionPinError' })
  await expect(host.prompt(id)).rejects.toThrow(/archived/)
})

test('a subagent’s turn shows on its ancestors, and its job does not', async () => {
  const { host, id, subagents } = await withConversation({}, { subagents: [{ subagents: [{}] }] })
  const grandchild = subagents[0].subagents[0].id
  const end = await host.markActivity(grandchild, 'turn')
  const activity = [{ kind: 'subagent', items: [{ id: grandchild }] }]
  await expect(host.registry.archiveSession(id)).rejects.toMatchObject({ activity })
  end()
  await host.markActivity(grandchild, 'job')
  await host.registry.archiveSession(id)
  await expect(host.prompt(grandchild)).rejects.toThrow(`"${id}" is archived`)
})

test('a subagent that its parent does not list cannot be reached', async () => {
  const { host, subagents } = await withConversation({}, { subagents: [{}] })
  const copy = await host.persistence.create({ ...subagents[0].header, id: 'copy' })
  await copy.flush()
  await copy.close()
  await expect(host.load('copy')).rejects.toThrow(/not in the catalog/)
})

test('a moved log has no title until the cache is warmed, and the warming lands later', async () => {
  const { host, id } = await withConversation()
  const { header, events } = await relocate(host, id, host.folder('site'))
  const cache = host.ctx.sessionProjectionCache
  expect(cache.coldSnapshot(header, 0, events).values.title).toBe('Plan')
  expect(cache.cachedSnapshot(header)).toBeUndefined()
  await host.restart()
  expect((await host.sidebar()).ungrouped).toMatchObject([{ id, title: 'Plan' }])
})

test('a cached row that was carried over beats the log', async () => {
  const { host, id } = await withConversation()
  const table = host.ctx.storageDomain.get('session_projcache').table('sessions')
  const { identity, rows } = table.get(id)
  await relocate(host, id, host.folder('site'))
  await table.put(id, { identity: { ...identity, cwd: host.folder('site') }, rows })
  expect((await host.prompt(id)).directory).toBe(host.folder('app'))
})

test('the last directory event decides where a prompt works', async () => {
  const host = await start({ flavour: '0.2.3' })
  const [app, old] = [host.folder('app'), (await host.createWorkspace(host.folder('old'))).path]
  const changed = async (type, cwd) =>
    host.prompt((await host.createConversation({ cwd: app, events: [{ type, data: { cwd } }] })).id)
  expect(await changed('working-directory/change', old)).toMatchObject({ directory: old, sandboxRoot: app })
  expect(await changed('workspace-root/change', old)).toMatchObject({ directory: old, sandboxRoot: old })
  expect(await changed('workspace-root/change', host.folder('gone'))).toMatchObject({ directory: app })
  await expect(changed('working-directory/change', 'relative')).rejects.toThrow(/failed to project/)
})

test('only the lifecycle effect unloads a session, and the open tab loses its row', async () => {
  const { host, id } = await withConversation()
  const tab = await host.openTab()
  const { session } = await host.load(id)
  session.append('session/title', { title: 'Unflushed' })
  expect((await host.read(id)).events.at(-1).type).toBe('session/end-seed')
  await expect(host.persistence.open(id, 'write')).rejects.toThrow(/already owned/)
  const { fiber } = host.ctx.sessionController[Symbol.for('cordis.original')].ctx
  const label = (effect) => effect[Symbol.for('cordis.effect')]?.label
  await [...fiber._disposables].find((effect) => label(effect) === `agentLoop.lifecycle(${id})`)()
  expect(host.ctx.sessions.get(id)).toBeUndefined()
  await (await host.persistence.open(id, 'write')).close()
  expect(tab.sidebar().workspaces[0].sessions).toEqual([])
  expect((await host.sidebar()).workspaces[0].sessions).toMatchObject([{ title: 'Unflushed' }])
})

test('a tab shows a new conversation only once it is announced, in lossless JSON', async () => {
  const host = await start()
  const tab = await host.openTab()
  const { id, header } = await host.createConversation({ cwd: host.folder('app') })
  await host.createConversation({ cwd: host.folder('app'), turns: [] })
  const summary = host.ctx.sessionController.listState.summarizeCold({ header })
  expect(() => host.ctx.emit('api-session/added', { ...summary, origin: undefined })).toThrow(/lossless/)
  expect(() => host.ctx.emit('api-session/added', { sessionId: id })).toThrow(/updatedAt/)
  expect(tab.sidebar().workspaces[0].sessions).toEqual([])
  host.ctx.emit('api-session/added', summary)
  expect(tab.sidebar()).toEqual(await host.sidebar())
  expect(tab.sidebar().workspaces[0].sessions).toMatchObject([{ id, title: 'Hello' }])
})

test('a fork inherits, and a cold query closes an interrupted turn', async () => {
  const { host, id } = await withConversation()
  const events = [{ type: 'turn/start', data: { turn: 3 } }]
  const fork = await host.createConversation({ cwd: host.folder('app'), forkOf: id, events })
  const read = await host.ctx.sessionQuery.readSession(fork.id)
  expect(read.inheritedEventCount).toBe((await host.read(id)).events.length)
  expect(read.events.at(-1)).toMatchObject({ type: 'turn/end', data: { reason: { kind: 'interrupted' } } })
  await expect(host.ctx.sessionQuery.readSession('x')).rejects.toMatchObject({
    code: 'SESSION_QUERY_SESSION_NOT_FOUND',
  })
})

test('an image can change its id, and a missing one fails the next turn', async () => {
  const data = Buffer.from('89504e470d0a1a0a0000000d494844520000000200000003', 'hex')
  const image = { data, mediaType: 'image/png' }
  const { host, id } = await withConversation({}, { images: [image] })
  const before = await host.ctx.attachments.saveImage(image)
  await host.restart({ reencodeImages: true })
  const { attachments } = host.ctx
  const after = await attachments.saveImage(image)
  expect(after).toMatchObject({ width: 2, height: 3 })
  expect(after.attachmentId).not.toBe(before.attachmentId)
  await expect(attachments.readImage({ ...before, attachmentId: after.attachmentId })).rejects.toThrow(/not match/)
  await expect(attachments.saveImage({ data, mediaType: 'image/gif' })).rejects.toThrow(/not match/)
  expect(readFileSync(attachments.fileHostPath(await attachments.saveFile({ data, name: 'a.bin' })))).toEqual(data)
  rmSync(attachments.imageHostPath(before))
  await expect(host.prompt(id)).rejects.toMatchObject({ code: 'ATTACHMENT_NOT_FOUND' })
})

test('a command gets its raw input and is logged in the conversation', async () => {
  const echo = { name: 'echo', description: 'Echo', handler: ({ rawInput }) => ({ kind: 'success', text: rawInput }) }
  const plugin = { inject: ['commands'], apply: (ctx) => void ctx.commands.register(echo) }
  const { host, id } = await withConversation({ plugins: [plugin] })
  expect(await host.command(id, '/echo a b')).toEqual({ kind: 'success', text: ' a b' })
  expect(host.ctx.sessions.get(id).snapshotEvents().at(-1).type).toBe('command/done')
  expect(() => host.ctx.commands.register(echo)).toThrow(/already registered/)
})

test('a member can be left out', async () => {
  const { host, id } = await withConversation({ without: ['workspaceRegistry.indexHeader'] })
  expect(host.registry.indexHeader).toBeUndefined()
  expect(host.registry.list()[0].sessionIds).toEqual([id])
})

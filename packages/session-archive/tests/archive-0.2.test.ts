// The built host half on the strict double of DSH 0.2.
import fs, { existsSync } from 'node:fs'
import { mkdir, readFile, rm, utimes, writeFile } from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import { buildConversation, png, snapshotDirectory, storeConversation } from '@dsh-housekeeping/testkit/logs/index'
import { expect, onTestFinished, test, vi } from 'vitest'
import { archiveClient, codesOf, filesWith, objectOf, tracesOf } from './client.ts'

const BUILT = fileURLToPath(new URL('../lib/index.js', import.meta.url))

async function start(settings = {}) {
  const host = await startHost02({ plugins: [BUILT], flavour: '0.2.3', ...settings })
  onTestFinished(() => host.stop())
  const client = archiveClient((path, json) => host.fetch(path, json && { json }))
  await expect.poll(async () => (await host.fetch('/dsh-session-archive/trashed')).status).not.toBe(404)
  async function archived(title, more) {
    const made = await host.createConversation({ cwd: host.folder('shop'), turns: [`About ${title}`], title, ...more })
    await host.registry.archiveSession(made.id)
    return made
  }
  return { host, client, archived }
}

function onOpen() {
  const spy = vi.spyOn(fs, 'openSync')
  syncBuiltinESMExports()
  onTestFinished(() => {
    spy.mockRestore()
    syncBuiltinESMExports()
  })
  return spy
}

const titles = (rows) => rows.map(({ title }) => title)

test.each([
  { flavour: '0.2.1' },
  { flavour: '0.2.2', store: 'plain' },
  { without: ['sessionPersistence.acquireWriteLease', 'workspaceRegistry.indexHeader'] },
])(
  'with %o a loaded tree is found, trashed, put back, restored and deleted, and an open tab follows',
  async (settings) => {
    const { host, client, archived } = await start(settings)
    await host.createConversation({ cwd: host.folder('shop'), title: 'Below' })
    const { id, subagents } = await archived('Plan', { subagents: [{ turns: ['Таємне слово'] }] })
    await host.createConversation({ cwd: host.folder('shop'), title: 'Above' })
    await host.load(id)
    const tab = await host.openTab()
    expect(await client.rows()).toMatchObject([
      { id, title: 'Plan', workspaceTitle: 'shop', subagents: 1, resident: true, activity: [] },
    ])
    expect(await client.titlesFound('ТАЄМНЕ')).toEqual(['Plan'])
    expect((await client.get('transcript', { id })).messages.map(({ text }) => text)).toEqual([
      'About Plan',
      'Reply to: About Plan',
    ])

    expect(await client.each('trash', [id])).toEqual(['ok'])
    expect(tab.sidebar()).toMatchObject({ archived: [], ungrouped: [] })
    expect(await client.each('untrash', [id])).toEqual(['ok'])
    expect(titles(tab.sidebar().archived)).toEqual(['Plan'])
    expect(await client.each('restore', [id])).toEqual(['ok'])
    expect(titles(tab.sidebar().workspaces[0].sessions)).toEqual(['Above', 'Plan', 'Below'])
    await host.prompt(id)

    await host.registry.archiveSession(id)
    const record = join(host.home, 'storages/session_projcache/sessions', `${id}.json`)
    await writeFile(`${record}.bak.1`, '{}')
    const { removed } = await client.post('delete', { sessionId: id })
    expect(removed).toContainEqual({ kind: 'projection-cache', path: record, via: 'storage-domain' })
    expect(tab.sidebar()).toMatchObject({ archived: [], ungrouped: [] })
    await host.restart()
    expect(await tracesOf(host.home, [id, subagents[0].id])).toEqual([])
    expect(await readFile(join(host.home, 'storages/workspace.json'), 'utf8')).not.toContain(id)
    expect(host.failures).toEqual({})
  },
)

test('emptying the trash erases a cache record that the host had set aside', async () => {
  const { host, client, archived } = await start()
  const { id } = await archived('Plan')
  const setAside = join(host.home, 'storages/session_projcache/sessions', `${id}.json.bak.1`)
  await writeFile(setAside, '{"title":"Plan"}')
  for (const name of ['trash', 'purge']) expect(await client.each(name, [id])).toEqual(['ok'])
  expect(existsSync(setAside)).toBe(false)
})

test('a delete of many batches does not read the earlier batches again', async () => {
  const { host, client } = await start()
  const cwd = host.folder('shop')
  const many = Array.from({ length: 101 }, (_, seed) => buildConversation({ cwd, seed, version: 4, turns: 1 }))
  await Promise.all(many.map((conversation) => storeConversation(host.home, conversation)))
  const ids = many.map(({ id }) => id)
  for (const id of ids) await host.registry.archiveSession(id)
  const opened = onOpen()
  expect(new Set(await client.each('purge', ids))).toEqual(new Set(['ok']))
  const logs = opened.mock.calls.map(([path]) => String(path)).filter((path) => path.endsWith('.zstd'))
  expect(logs.length).toBeGreaterThan(100)
  expect(logs.filter((path) => path.includes('staging'))).toHaveLength(0)
})

test('a log that is deleted while the list reads its title does not fail the list', async () => {
  const { host, client, archived } = await start()
  await archived('Stays')
  const untitled = buildConversation({ cwd: host.folder('shop'), version: 4 })
  await storeConversation(host.home, untitled)
  await host.registry.archiveSession(untitled.id)
  const directory = await host.directoryOf(untitled.id)
  const { openSync } = fs
  // Once its header has been opened, and before its body is.
  onOpen().mockImplementation((path, ...rest) => {
    const descriptor = openSync(path, ...rest)
    if (dirname(String(path)) === directory) fs.rmSync(directory, { recursive: true })
    return descriptor
  })
  expect(await client.get('archived')).toMatchObject({
    status: 200,
    sessions: expect.arrayContaining([expect.objectContaining({ title: 'Stays' })]),
  })
})

test('each kind of work, and another process, refuses its own id and no other', async () => {
  const { host, client, archived } = await start()
  const kinds = ['turn', 'queued', 'subagent', 'job', 'schedule']
  const ids = []
  for (const title of [...kinds, 'locked', 'idle']) ids.push((await archived(title, { subagents: [{}] })).id)
  for (const [at, kind] of kinds.entries()) await host.markActivity(ids[at], kind)
  await host.holdLock(ids[5])
  expect(await client.each('purge', ids)).toEqual([...Array(6).fill('session-active'), 'ok'])
  expect(await client.rows()).toHaveLength(6)
})

test('a failure in the middle of a batch undoes only that conversation, and a retry finishes it', async () => {
  const { host, client, archived } = await start()
  const ids = []
  for (const title of ['a', 'b', 'c', 'd', 'e']) ids.push((await archived(title)).id)
  const directory = await host.directoryOf(ids[2])
  const before = (await host.read(ids[2])).events
  // A file in the way of its place in the trash.
  await mkdir(join(host.home, 'housekeeping/trash'), { recursive: true })
  await writeFile(join(host.home, 'housekeeping/trash', ids[2]), '')
  expect(await client.each('trash', ids)).toEqual(['ok', 'ok', 'archive-failed', 'ok', 'ok'])
  expect((await host.read(ids[2])).events).toEqual(before)
  expect(titles((await client.get('trashed')).sessions).sort()).toEqual(['a', 'b', 'd', 'e'])
  await rm(join(host.home, 'housekeeping/trash', ids[2]), { force: true })
  expect(await client.each('trash', [ids[2]])).toEqual(['ok'])

  // And one in the way of its return.
  await mkdir(directory, { recursive: true })
  await writeFile(join(directory, 'notes.txt'), 'mine')
  expect(await client.each('untrash', ids)).toEqual(['ok', 'ok', 'archive-failed', 'ok', 'ok'])
  await rm(directory, { recursive: true })
  expect(await client.each('untrash', [ids[2]])).toEqual(['ok'])
  expect(host.registry.list()[0].sessionIds).toEqual(ids.toReversed())
})

test('logs of every format are read, and several generations travel together', async () => {
  const { host, client } = await start()
  const cwd = (await host.createWorkspace(host.folder('shop'))).path
  for (const version of [0, 1, 2, 3, 4]) {
    const conversation = buildConversation({
      cwd,
      version,
      seed: version,
      title: `v${version}`,
      prompts: ['查找 Needle'],
    })
    await storeConversation(host.home, conversation)
    await host.registry.archiveSession(conversation.id)
  }
  expect((await client.titlesFound('查找 needle')).sort()).toEqual(['v0', 'v1', 'v2', 'v3', 'v4'])
  const { id } = (await client.rows()).find(({ title }) => title === 'v3')
  await host.load(id)
  await host.restart()
  const directory = await host.directoryOf(id)
  const before = await snapshotDirectory(directory)
  expect(Object.keys(before).filter((name) => name.includes('jsonl'))).toHaveLength(2)
  await expect.poll(() => client.each('trash', [id])).toEqual(['ok'])
  expect(existsSync(directory)).toBe(false)
  expect(await client.each('untrash', [id])).toEqual(['ok'])
  expect(await snapshotDirectory(directory)).toEqual(before)
})

test('a damaged body goes to the trash and comes back; a damaged header is flagged and can be deleted', async () => {
  const { host, client, archived } = await start()
  const [body, header] = [await archived('Body'), await archived('Header')]
  const logOf = async ({ id }) => join(await host.directoryOf(id), 'session.v4.jsonl.zstd')
  const [bodyLog, headerLog] = [await logOf(body), await logOf(header)]
  const bytes = await readFile(bodyLog)
  bytes[bytes.length - 30] ^= 0xff
  await host.restart({ whileStopped: () => Promise.all([writeFile(bodyLog, bytes), writeFile(headerLog, 'garbage')]) })
  await expect.poll(() => client.row(header.id)).toMatchObject({ state: 'damaged', title: 'Header' })
  expect(await client.each('purge', [header.id])).toEqual(['ok'])
  expect(await tracesOf(host.home, [header.id])).toEqual([])
  expect(await client.each('trash', [body.id])).toEqual(['ok'])
  expect(await client.each('untrash', [body.id])).toEqual(['ok'])
  expect(await readFile(bodyLog)).toEqual(bytes)
  expect(existsSync(dirname(headerLog))).toBe(false)
})

test('a delete that fails at its last step is undone, a damaged header included, and can be retried', async () => {
  const { host, client, archived } = await start()
  const [sound, garbled] = [await archived('Sound'), await archived('Garbled')]
  const log = join(await host.directoryOf(garbled.id), 'session.v4.jsonl.zstd')
  await writeFile(log, 'garbage')
  const refuse = vi.spyOn(host.registry[Symbol.for('cordis.original')], 'unarchiveSession')
  refuse.mockRejectedValue(new Error('disk full'))
  expect(await client.each('purge', [sound.id, garbled.id])).toEqual(['archive-failed', 'archive-failed'])
  expect(await readFile(log, 'utf8')).toBe('garbage')
  expect(await client.row(sound.id)).toMatchObject({ state: 'stored', title: 'Sound', workspaceTitle: 'shop' })
  refuse.mockRestore()
  expect(await client.each('purge', [sound.id, garbled.id])).toEqual(['ok', 'ok'])
  expect(await tracesOf(host.home, [sound.id, garbled.id])).toEqual([])
})

test('a subagent whose parent’s log is gone can be deleted', async () => {
  const { host, client, archived } = await start()
  const { id, subagents } = await archived('Parent', { subagents: [{}] })
  await host.registry.archiveSession(subagents[0].id)
  expect(await client.each('purge', [subagents[0].id])).toEqual(['subagent-session'])
  await rm(await host.directoryOf(id), { recursive: true })
  expect(await client.each('purge', [subagents[0].id, id])).toEqual(['ok', 'ok'])
  expect(await tracesOf(host.home, [id, subagents[0].id])).toEqual([])
})

test('a conversation that a tab shows is refused until the tab hangs up', async () => {
  const { host, client, archived } = await start()
  const { id } = await archived('Shown')
  const headers = { accept: 'application/x-ndjson' }
  const showing = await host.fetch(`/api/dsh-housekeeping/session-archive/showing?ids=${id}`, { headers })
  for (const name of ['trash', 'purge']) expect(await client.each(name, [id])).toEqual(['session-on-screen'])
  await showing.body.cancel()
  await expect.poll(() => client.each('purge', [id])).toEqual(['ok'])
})

test('a store without files lists, searches and restores, and says why it cannot remove', async () => {
  const { host, client, archived } = await start({ store: 'sqlite' })
  const { id } = await archived('Plan')
  expect(await client.get('archived')).toMatchObject({
    limits: { restore: null, remove: expect.stringContaining('one file per conversation') },
    sessions: [{ title: 'Plan', state: 'stored' }],
  })
  expect(await client.titlesFound('reply to')).toEqual(['Plan'])
  for (const name of ['trash', 'purge']) expect(await client.each(name, [id])).toEqual(['host-unsupported'])
  expect(await client.each('restore', [id])).toEqual(['ok'])
  expect(titles((await host.sidebar()).workspaces[0].sessions)).toEqual(['Plan'])
})

test('only the owner is served, and a failed registry is named', async () => {
  const { host, client } = await start()
  const statuses = ['anonymous', 'guest'].map(
    async (as) => (await host.fetch('/dsh-session-archive/archived', { as })).status,
  )
  expect(await Promise.all(statuses)).toEqual([401, 403])
  await host.restart({ brokenRegistry: true })
  await expect
    .poll(() => client.post('delete', { sessionId: 'x' }))
    .toMatchObject({ status: 503, error: 'workspace registry is unavailable' })
})

test('a side conversation follows its source to the trash and back, and goes with it; so does all that 0.2 keeps', async () => {
  const { host, client } = await start()
  const [image, file] = [png(1), Buffer.from('Sesame in a file')]
  const cwd = host.folder('shop')
  const { id } = await host.createConversation({
    cwd,
    title: 'Sesame',
    turns: ['Sesame'],
    images: [{ data: image, mediaType: 'image/png' }],
    files: [{ data: file, name: 'keys.txt' }],
  })
  const side = await host.createConversation({ cwd, sideOf: id, attach: false })
  await host.registry.pinSession(id)
  const oldTitles = join(host.home, 'storages/session_projcache.json')
  const record = (val) => ({ identity: { createdAt: 1 }, rows: { title: { ver: 1, seq: 1, val } } })
  const sessions = { [id]: record('Sesame'), other: record('Stays') }
  await writeFile(
    oldTitles,
    `\uFEFF${JSON.stringify({ unit: { name: 'session_projcache', version: 3 }, tables: { sessions } })}\r\n`,
  )
  const ratings = { tables: { sessions: { [side.id]: { items: [{ note: 'Sesame' }] } } } }
  await writeFile(join(host.home, 'storages/message_feedback.json'), JSON.stringify(ratings))
  const scaled = objectOf(host.home, 'any', '../../cache/attachments/request-images')
  await mkdir(dirname(scaled), { recursive: true })
  await writeFile(scaled, 'Sesame, scaled down')

  expect((await client.get('active')).sessions).toMatchObject([{ id, subagents: 0, sides: 1, pinned: true }])
  expect(await client.get('storage')).toMatchObject({
    kinds: { attachments: image.length + file.length },
    conversations: [{ id, attachmentBytes: image.length + file.length }],
  })
  for (const name of ['trash', 'purge'])
    expect(await client.each(name, [side.id], { from: 'active' })).toEqual(['subagent-session'])
  expect(await client.each('trash', [id], { from: 'active' })).toEqual(['ok'])
  expect([await client.trashed(id), await filesWith([join(host.home, 'sessions')], 'Sesame')]).toMatchObject([
    [{ sides: 1 }],
    [],
  ])
  expect(await client.each('untrash', [id])).toEqual(['ok'])
  expect([host.registry.archivedSessionIds, host.registry.pinnedSessionIds]).toEqual([[], [id]])
  await host.prompt(side.id)

  expect((await client.post('purge', { sessionIds: [id], from: 'active' })).results).toEqual([
    { sessionId: id, ok: true },
  ])
  expect([await filesWith([host.home], 'Sesame'), existsSync(objectOf(host.home, image))]).toEqual([[], false])
  expect(JSON.parse(await readFile(oldTitles, 'utf8')).tables.sessions).toEqual({ other: record('Stays') })
})

test('a file that a draft has uploaded again stays, however long ago that was', async () => {
  const { host, client, archived } = await start()
  host.ctx.provide('fileUploads', {})
  const file = { data: Buffer.from('Twice'), name: 'twice.txt' }
  const { id } = await archived('Plan', { files: [file] })
  const [log] = await filesWith([join(host.home, 'sessions')], 'twice.txt')
  await utimes(log, new Date(Date.now() - 500), new Date(Date.now() - 500))
  await host.ctx.get('attachments').saveFile(file)
  const later = Date.now() + 3_600_000
  const spies = [vi.spyOn(Date, 'now').mockReturnValue(later), vi.spyOn(process, 'uptime').mockReturnValue(7200)]
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()))
  expect((await client.post('purge', { sessionIds: [id] })).results.map(codesOf)).toEqual([['left-arriving']])
  expect((await client.get('storage')).unused).toEqual([])
  spies[1].mockReturnValue(1)
  expect((await client.get('storage')).unused).toMatchObject([{ kind: 'file', names: ['twice.txt'], bytes: 5 }])
})

test('the idle rule spares what is pinned, open or has a worktree', async () => {
  const { host, client } = await start()
  const make = (title, more) => host.createConversation({ cwd: host.folder('shop'), turns: [title], title, ...more })
  const events = [{ type: 'plugin:worktree/created', data: { path: '/checkout' }, ignorable: true }]
  const idle = await make('Idle')
  await make('Worktree', { events })
  await host.registry.pinSession((await make('Pinned')).id)
  await host.load((await make('Open')).id)
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 10 * 86_400_000)
  onTestFinished(() => clock.mockRestore())
  const { spared } = await client.get('idle', { days: 7 })
  expect(Object.fromEntries(spared.map((row) => [row.title, row.spared]))).toEqual({
    Pinned: 'pinned',
    Open: 'open',
    Worktree: 'worktree',
  })
  await client.post('auto-archive', { afterDays: 7 })
  expect(host.registry.archivedSessionIds).toEqual([idle.id])
})

test('a subagent whose header is too damaged to name its parent is kept, and named', async () => {
  const { host, client, archived } = await start()
  const { id, subagents } = await archived('Plan', { subagents: [{ turns: ['Below'] }] })
  await writeFile(join(await host.directoryOf(subagents[0].id), 'session.v4.jsonl.zstd'), 'not a log at all')
  await host.restart()
  const { results } = await client.post('purge', { sessionIds: [id] })
  expect(results[0].left).toMatchObject([{ code: 'left-damaged', values: { id: subagents[0].id } }])
  expect((await client.get('active')).sessions).toMatchObject([{ id: subagents[0].id, state: 'damaged' }])
})

// The built host half on the double of DSH 0.2.
import { createHash } from 'node:crypto'
import { mkdir, symlink } from 'node:fs/promises'
import { join } from 'node:path'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import { buildConversation, jsonlOf, treeOf } from '@dsh-housekeeping/testkit/logs/index'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { client, edited, exportOf, unzip, writeFiles, zipOf } from './archives.ts'

async function start(options = {}) {
  const host = await startHost02({ plugins: [join(import.meta.dirname, '../lib/index.js')], ...options })
  onTestFinished(() => host.stop())
  expect(host.failures).toEqual({})
  const { id: workspaceId, path } = await host.createWorkspace(host.folder('shop'))
  const shop = { workspaceId, path }
  const routes = client((route, init) => host.fetch(route, init))
  const send = (entries, more) => routes.send(zipOf(entries), shop, more)
  const storedIds = async () => (await host.persistence.list()).map(({ header }) => header.id)
  return { host, shop, ...routes, send, storedIds }
}

const foreign = (more) => buildConversation({ cwd: 'D:\\demo', version: 4, ...more })

const REPORT = Buffer.from('{"looks":"like a log"}\n')
const REPORT_HASH = createHash('sha256').update(REPORT).digest('hex')
const REPORT_PATH = `files/${REPORT_HASH.slice(0, 2)}/${REPORT_HASH}/session.jsonl`
const REPORT_REF = { attachmentId: `sha256:${REPORT_HASH}`, name: 'session.jsonl', bytes: REPORT.length }

function withFile(source) {
  const [[name, log], ...rest] = exportOf(source)
  const attach = (rows) =>
    rows.find(({ type }) => type === 'user/message').data.content.push({ type: 'file', attachment: REPORT_REF })
  return [[name, edited(log, attach)], ...rest, [REPORT_PATH, REPORT]]
}

const referencesIn = (events) =>
  [...JSON.stringify(events).matchAll(/"attachment":(\{.*?\})/g)].map(([, ref]) => JSON.parse(ref))

describe.each([{ flavour: '0.2.1' }, { flavour: '0.2.2', store: 'plain' }, { flavour: '0.2.3' }, { store: 'sqlite' }])(
  '%o',
  (options) => {
    test('a tree with an image and a file arrives, shows in an open tab, and is cloned when repeated', async () => {
      const { host, shop, send, preview, storedIds } = await start(options)
      const tab = await host.openTab()
      const source = foreign({ images: 1, subagents: 2, feedback: true })
      const { result } = await send(withFile(source))
      expect(result).toMatchObject({ rootSessionId: source.id, attachmentCount: 2, cloned: false })
      expect(result.importId === undefined).toBe(options.store === 'sqlite')
      expect(JSON.stringify(tab.sidebar())).toContain(source.title)
      expect(await Array.fromAsync(host.ctx.attachments.readFileStream(REPORT_REF))).toEqual([REPORT])
      expect((await preview([['a.zip', zipOf(withFile(source))]])).conversations).toMatchObject([{ state: 'same' }])

      const { rootSessionId: copy, idMap } = (await send(withFile(source))).result
      const { events } = await host.read(copy)
      const children = events.filter(({ type }) => type === 'subagent/catalog').map(({ data }) => data.childId)
      expect(children).toEqual(source.subagents.map(({ id }) => idMap[id]))
      await host.restart()
      expect(await host.prompt(copy)).toMatchObject({ directory: shop.path })
      expect(await storedIds()).toHaveLength(6)
    })

    test('everything goes from one host to another, with pins and archive marks', async () => {
      const [from, to] = [await start(options), await start(options)]
      const [pinned, archived] = [foreign({ images: 1, subagents: 1 }), foreign({ seed: 2 })]
      for (const source of [pinned, archived]) await from.send(withFile(source))
      await from.host.registry.pinSession(pinned.id)
      await from.host.registry.archiveSession(archived.id)
      const entries = await unzip((await from.exportParts({})).zips[0])
      expect(entries.map(([name]) => name)).toContain(`conversations/${pinned.id}/${REPORT_PATH}`)
      expect(await to.send(entries)).toMatchObject({ result: { cloned: false, attachmentCount: 3 } })
      expect(to.host.registry).toMatchObject({ pinnedSessionIds: [pinned.id], archivedSessionIds: [archived.id] })
      for (const { id } of treeOf(pinned))
        expect((await to.host.read(id)).events).toEqual((await from.host.read(id)).events)
    })
  },
)

test('a side conversation is exported, and arrives as one that can be opened, on an older DSH too', async () => {
  const [from, to] = [await start({ flavour: '0.2.3' }), await start({ flavour: '0.2.1' })]
  const { id } = await from.host.createConversation({ cwd: from.shop.path, title: 'Plan' })
  await from.host.createConversation({ cwd: from.shop.path, title: 'Aside', sideOf: id })
  expect(await from.exportParts({ workspaceId: from.shop.workspaceId })).toMatchObject({ leftOut: [] })
  const [zip] = (await from.exportParts({})).zips
  expect((await from.preview([['a.zip', zip]])).conversations).toMatchObject(Array(2).fill({ state: 'same' }))

  await to.send(await unzip(zip))
  const [{ sessions }] = (await to.host.sidebar()).workspaces
  expect(new Set(sessions.map(({ title }) => title))).toEqual(new Set(['Aside', 'Plan']))
})

test.each([0, 1, 2, 3])('format v%i imports, twice, and continues', async (version) => {
  const { host, shop, send, preview } = await start()
  const source = foreign({ version, images: 1, subagents: 1 })
  for (const cloned of [false, true]) {
    const { result } = await send(exportOf(source))
    expect(result).toMatchObject({ cloned })
    expect(await host.prompt(result.rootSessionId)).toMatchObject({ directory: shop.path })
  }
  expect((await preview([['a.zip', zipOf(exportOf(source))]])).conversations[0].state).toBe('older')
})

test('a re-encoded image gets its new reference in every row', async () => {
  const { host, send } = await start({ reencodeImages: true })
  const source = foreign({ images: 1 })
  await send(exportOf(source))
  const references = referencesIn((await host.read(source.id)).events)
  expect(references.length).toBeGreaterThan(1)
  for (const reference of references) {
    expect(reference.attachmentId).not.toContain(source.images[0].sha256)
    await expect(host.ctx.attachments.readImage(reference)).resolves.toBeDefined()
  }
})

test('offloads still name the right images once missing ones have become text', async () => {
  const { host, send } = await start()
  const source = foreign({ images: 1 })
  const [[name, log], ...media] = exportOf(source)
  let seq
  const withOffloads = edited(log, (rows) => {
    const message = rows.find(({ type, data }) => type === 'user/message' && referencesIn(data).length > 0)
    const kept = message.data.content.find(({ type }) => type === 'image')
    const lost = { ...kept, attachment: { ...kept.attachment, attachmentId: `sha256:${'0'.repeat(64)}` } }
    message.data.content = [lost, kept, lost, kept, kept]
    seq = message.seq
    for (const imageIndexes of [[0], [1, 2], [4]]) {
      const data = { targets: [{ seq, imageIndexes }] }
      rows.push({ type: 'image/offload', seq: rows.at(-1).seq + 1, time: message.time, data })
    }
  })
  expect(await send([[name, withOffloads], ...media], { query: '&allowMissing=true' })).toMatchObject({ ok: true })
  const { events } = await host.read(source.id)
  expect(events[seq].data.content.map(({ type }) => type)).toEqual(['text', 'image', 'text', 'image', 'image'])
  expect(events.filter(({ type }) => type === 'image/offload').map(({ data }) => data.targets)).toEqual([
    [{ seq, imageIndexes: [0] }],
    [{ seq, imageIndexes: [2] }],
  ])
  expect(events.filter(({ ignorable }) => ignorable)).toEqual([])
})

test('no conversation of a folder is passed over for its file name', async () => {
  const { send } = await start()
  const [newest, older, renamed] = [4, 3, 4].map((version, seed) => foreign({ version, seed }))
  const { result } = await send([
    ['session.v4.jsonl', jsonlOf(newest)],
    ['session.v3.jsonl', jsonlOf(older)],
    ['session.v2.jsonl', jsonlOf(foreign({ version: 2, id: newest.id }))],
    ['session.v4 (1).jsonl', jsonlOf(renamed)],
    ['notes.jsonl', '{"no":"log"}\n'],
  ])
  expect(result.sessionIds.toSorted()).toEqual([newest.id, older.id, renamed.id].toSorted())
})

test('the manifest counts in a folder that is itself named conversations', async () => {
  const { send, exportParts } = await start()
  const source = foreign({ subagents: 1 })
  await send(exportOf(source))
  const bundle = await unzip((await exportParts({})).zips[0])
  const incomplete = bundle.filter(([name]) => !name.includes(source.subagents[0].id))
  const reply = await send(incomplete.map(([name, data]) => [`conversations/${String(name)}`, data]))
  expect(reply.code).toBe('entry-missing')
})

test.each([
  ['D:\\demo\\web', 'web'],
  ['D:\\demolition\\web', ''],
  ['D:\\demo\\absent', ''],
  ['D:\\demo\\link', ''],
])('the directory event %s stays inside the destination', async (directory, expected) => {
  const { host, shop, send } = await start({ flavour: '0.2.3' })
  await mkdir(join(shop.path, 'web'))
  await symlink(host.home, join(shop.path, 'link'), 'junction')
  const source = foreign({ workingDirectories: [directory], workspaceRoots: [directory] })
  await send(exportOf(source))
  const place = join(shop.path, expected)
  expect(await host.prompt(source.id)).toMatchObject({ directory: place, sandboxRoot: place })
})

test('permissions are lowered and a queued message is cancelled', async () => {
  const { host, send } = await start()
  const message = { id: 'm', role: 'user', content: [], source: { kind: 'user' } }
  const extraEvents = () => [
    { type: 'permission/preset', data: { preset: 'auto' } },
    { type: 'sandbox/mode', data: { mode: 'danger-full-access' } },
    { type: 'agent/inbox/spliced', data: { target: 'next-turn', start: 0, inserted: [message] } },
  ]
  const source = foreign({ extraEvents })
  await send(exportOf(source))
  expect((await host.read(source.id)).events.slice(-4).map(({ data }) => data)).toMatchObject([
    { preset: 'workspace-write' },
    { mode: 'workspace-write' },
    { inserted: [message] },
    { target: 'next-turn', removedCount: 1, outcome: 'canceled' },
  ])
})

test('what only the host’s own read finds is refused by entry, its whole tree is taken back, and after a preview the rest comes', async () => {
  const { host, shop, send, preview, post, storedIds } = await start()
  const [root, child] = exportOf(foreign({ subagents: 1 }))
  const misnested = edited(child[1], (rows) => (rows.find(({ type }) => type === 'step/end').type = 'step/start'))
  expect(await send([root, [child[0], misnested]])).toMatchObject({
    status: 400,
    code: 'invalid-log',
    entry: `export.zip/${String(child[0])}`,
  })
  const extraField = edited(root[1], ([header]) => (header.colour = 'red'))
  expect(await send([[root[0], extraField], child])).toMatchObject({ status: 400, code: 'invalid-log' })
  expect([await storedIds(), host.registry.list()[0].sessionIds]).toEqual([[], []])

  const sound = foreign({ seed: 'sound' })
  const files = [zipOf([root, [child[0], misnested]]), zipOf(exportOf(sound))].map((zip, at) => [`${at}.zip`, zip])
  const { uploadId, conversations } = await preview(files)
  const chosen = conversations.map(({ key }) => ({ key, workspaceId: shop.workspaceId }))
  expect(await post('import', { uploadId, conversations: chosen })).toMatchObject({
    failed: [{ key: '0', code: 'invalid-log' }],
  })
  expect(await storedIds()).toEqual([sound.id])
})

test('the preview refuses a newer format, and names an event of a newer release', async () => {
  const { preview } = await start()
  const codeFor = async (log) => (await preview([['session.jsonl', log]])).code
  expect(await codeFor(edited(jsonlOf(foreign()), ([header]) => (header.version = 5)))).toBe('newer-format')
  const { conversations } = await preview([['session.jsonl', jsonlOf(foreign({ workspaceRoots: ['/x'] }))]])
  expect(conversations).toMatchObject([{ unknownEvents: ['workspace-root/change'] }])
})

test('a store without files takes an older format only through the host’s converter', async () => {
  const { host, send, storedIds } = await start({ store: 'sqlite' })
  const source = foreign({ version: 3, subagents: 1 })
  expect(await send(exportOf(source))).toMatchObject({
    status: 501,
    message: expect.stringContaining('older format v3'),
  })
  expect(await storedIds()).toEqual([])

  const asked = []
  const createSessionFormatCatalogWithChildren = (children) => ({
    createRestore(header) {
      delete header.type
      asked.push(children)
      const title = { type: 'session/title', seq: 0, time: 1, data: { title: 'Converted' } }
      return {
        decodeRow() {},
        finish: () => ({ header: { ...header, version: 4 }, inheritedEventCount: 0, events: [title] }),
      }
    },
  })
  const loader = host.ctx.get('loader')
  const original = loader['import']
  loader['import'] = async (name) =>
    name.endsWith('format-catalog') ? { createSessionFormatCatalogWithChildren } : original(name)
  expect(await send(exportOf(source))).toMatchObject({ ok: true })
  expect(asked).toMatchObject([
    [{ childId: source.subagents[0].id, descriptorCount: 1, descriptor: { mode: 'continuable' } }],
    [],
  ])
  expect((await host.read(source.id)).events).toMatchObject([{ data: { title: 'Converted' } }])
})

test('the command and Undo work, and only the owner gets in', async () => {
  const { host, shop, post, send, storedIds } = await start({ flavour: '0.2.3' })
  const { id } = await host.createConversation({ cwd: shop.path, turns: ['Hi'] })
  const source = foreign({ subagents: 1 })
  const folder = await writeFiles(host.folder('my export'), exportOf(source))
  expect(JSON.stringify(await host.command(id, `/session-import "${folder}"`))).toContain('1 subagent')
  const { result } = await send(exportOf(source))
  await host.load(result.rootSessionId)
  expect(await post('undo', result)).toMatchObject({ ok: true })
  expect(await storedIds()).toHaveLength(3)
  const statusAs = async (as) =>
    (await host.fetch(`/api/session.import?workspaceId=${shop.workspaceId}`, { as, body: 'x' })).status
  expect([await statusAs('anonymous'), await statusAs('guest')]).toEqual([401, 403])
})

test.each([{ flavour: '0.2.3' }, { store: 'sqlite' }])('two computers stay in step on %o', async (options) => {
  const [desk, laptop] = [await start(options), await start(options)]
  vi.stubEnv('XDG_STATE_HOME', desk.host.folder('state'))
  const [from, map] = [desk.host.folder('backup'), { [desk.shop.path]: laptop.shop.path }]
  async function carry() {
    expect(await desk.post('backup', { folder: from })).toMatchObject({ ok: true })
    const reply = await laptop.post('restore', { from, map })
    return {
      ...reply,
      did: reply.conversations.map(({ state, outcome, changes }) => [state, outcome, ...changes].join(' ')),
    }
  }
  const source = foreign({ images: 1, subagents: 1 })
  await desk.send(withFile(source))
  expect(await carry()).toMatchObject({ did: ['new added'], conversations: [{ missing: [] }] })
  await laptop.host.load(source.id)
  const item = { messageId: 'm', rating: 'positive', note: 'Rated here', version: 'v', createdAt: 1, updatedAt: 1 }
  laptop.host.ctx.sessions.get(source.id).append('feedback/message-put', { sessionId: source.id, item })
  await desk.host.prompt(source.id, 'More')
  await desk.host.registry.pinSession(source.id)
  const { did, importId, conversations } = await carry()
  // Nothing can be replaced in a store without files, so there the longer one comes beside the other.
  expect(did).toEqual([options.store ? 'diverged added' : 'newer updated pinned'])
  const [{ sessionId }] = conversations
  expect(laptop.host.registry.pinnedSessionIds).toEqual([sessionId])
  expect(JSON.stringify((await laptop.host.read(sessionId)).events)).toContain('More')
  expect((await carry()).did).toEqual(['same unchanged'])
  expect(JSON.stringify((await laptop.host.read(source.id)).events)).toContain('Rated here')
  if (options.store) return
  expect(await laptop.post('undo', { importId })).toMatchObject({ ok: true })
  expect(laptop.host.registry.pinnedSessionIds).toEqual([])
  expect(await laptop.host.prompt(source.id)).toMatchObject({ directory: laptop.shop.path })
})

test('a failure on the SQLite store does not say that nothing was imported', async () => {
  const { host, send, storedIds } = await start({ store: 'sqlite' })
  const { sessionPersistence } = host.ctx
  const create = sessionPersistence.create.bind(sessionPersistence)
  vi.spyOn(sessionPersistence, 'create').mockImplementationOnce(create).mockRejectedValueOnce(new Error('No room'))
  expect(await send(exportOf(foreign({ subagents: 1 })))).toMatchObject({ status: 500, code: 'import-incomplete' })
  expect(await storedIds()).toHaveLength(1)
})

// The packed plugin in a real DSH, through the routes that scripts call.
import { cp, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { backgroundJob, Home, startHost, subagent } from '@dsh-housekeeping/testkit/host/index'
import {
  buildConversation,
  snapshotDirectory,
  storeConversation,
  writeHome,
} from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { realClient, tracesOf } from './client.ts'

const ESCAPED = 'Say "hi" in C:\\temp\\new\nthen ΣΟΦΊΑ 和结账页面'
const CONVERSATIONS = {
  Tree: { subagents: [{ subagents: [{ title: 'Inner', prompts: ['A word from deep below'] }] }, {}], images: 1 },
  Escaped: { prompts: ['Hello', ESCAPED] },
  Uncached: { cached: false },
  Long: { turns: 30 },
  Visible: { archived: false },
  ...Object.fromEntries(['A', 'B', 'C', 'D'].map((name) => [name, { workspace: 'order' }])),
  Phased: {},
  Gone: { subagents: 1 },
  Garbled: {},
  Flipped: { turns: 6 },
  Misfiled: {},
  Twice: { subagents: 1 },
  Saved: { subagents: 1 },
  Away: { workspace: 'away' },
  Old: {},
  Crash: { subagents: 2 },
}

let home, host, api, client, made, workspaces

const idOf = (title) => made[title].id
const treeIds = (title) => made[title].tree.map(({ id }) => id)
const directoryOf = (title) => dirname(made[title].path)
const members = async (title) => (await api.workspaces()).find((one) => one.title === title).sessionIds
const snapshotTree = (title) => Promise.all(made[title].tree.map(({ path }) => snapshotDirectory(dirname(path))))
const stored = (name) => readFile(home.path('storages', name), 'utf8')

async function expectErased(ids) {
  expect(await tracesOf(home.dir, ids)).toEqual([])
  const records = (await stored('workspace.json')) + (await stored('session_projcache.json'))
  expect(ids.filter((id) => records.includes(id))).toEqual([])
}

async function editManifest(title, change) {
  const [{ path }] = await client.trashed(idOf(title))
  const file = join(path, 'manifest.json')
  await writeFile(file, JSON.stringify({ ...JSON.parse(await readFile(file, 'utf8')), ...change }))
  return path
}

beforeAll(async () => {
  home = await Home.create()
  const titles = Object.keys(CONVERSATIONS)
  const written = await writeHome(home, {
    workspaces: ['shop', 'order', 'away'],
    defaults: { archived: true, workspace: 'shop' },
    conversations: titles.map((title) => ({ title, ...CONVERSATIONS[title] })),
  })
  made = Object.fromEntries(written.conversations.map((conversation, at) => [titles[at], conversation]))
  workspaces = Object.fromEntries(written.workspaces.map((one) => [one.title, one]))
  await rm(directoryOf('Gone'), { recursive: true })
  host = await startHost({ home, plugins: ['session-archive'] })
  api = host.api
  client = realClient(host)
})
afterAll(async () => {
  await host?.stop()
  await home?.remove()
})

describe('reading', () => {
  test('the list is newest first, with titles, workspaces and the size of each tree', async () => {
    const { sessions, sessionsRoot } = await client.get('archived')
    expect(sessionsRoot).toBe(home.path('sessions'))
    expect(sessions.map(({ title }) => title).sort()).toEqual(
      Object.keys(made)
        .filter((one) => one !== 'Visible')
        .sort(),
    )
    const times = sessions.map(({ lastActivityAt }) => lastActivityAt)
    expect(times).toEqual(times.toSorted((left, right) => right - left))
    const sizes = await Promise.all(made.Tree.tree.map(async ({ path }) => (await readFile(path)).length))
    expect(await client.row(idOf('Tree'))).toMatchObject({
      state: 'stored',
      workspaceTitle: 'shop',
      lastActivityAt: made.Tree.lastPromptAt,
      bytes: sizes.reduce((sum, size) => sum + size),
      subagents: 3,
      archivedRank: 0,
      archivedOrder: 0,
      resident: false,
      mtimeMs: expect.any(Number),
      artifacts: expect.arrayContaining(
        made.Tree.tree.map(({ path }) => ({ kind: 'log-directory', path: dirname(path) })),
      ),
    })
    expect(await client.row(idOf('Gone'))).toMatchObject({ state: 'missing', mtimeMs: null, subagents: 1 })
  })

  test('a second listing opens no log, not even one that the title cache lacks', async () => {
    await host.evaluate(() => {
      const fs = process.getBuiltinModule('node:fs')
      const originals = [fs.openSync, fs.promises.open]
      const spy =
        (open) =>
        (path, ...rest) => (globalThis.opened.push(String(path)), open(path, ...rest))
      globalThis.opened = []
      globalThis.useOpen = (pair) => {
        ;[fs.openSync, fs.promises.open] = pair ?? originals
        process.getBuiltinModule('node:module').syncBuiltinESMExports()
      }
      globalThis.useOpen(originals.map(spy))
    })
    const logsOpened = () => host.evaluate(() => globalThis.opened.splice(0).filter((path) => path.includes('.jsonl')))
    expect((await client.row(idOf('Uncached'))).title).toBe('Uncached')
    expect(await logsOpened()).toEqual([])
    await client.get('transcript', { id: idOf('Uncached') })
    expect(await logsOpened()).toContain(made.Uncached.path)
    await host.evaluate(() => globalThis.useOpen())
  })

  test.each(['say "HI"', 'c:\\temp\\new then', 'σοφία', '结账页面'])('search finds %s', async (q) => {
    const { sessions } = await client.get('search', { q })
    const snippets = [expect.stringContaining('" in C:\\temp\\new then ΣΟΦΊΑ 和结账页面')]
    expect(sessions).toMatchObject([{ id: idOf('Escaped'), title: 'Escaped', snippets }])
  })

  test('search covers titles and subagents, streams its hits, and refuses an endless query', async () => {
    expect((await client.get('search', { q: 'uncached' })).sessions).toMatchObject([
      { title: 'Uncached', snippets: [] },
    ])
    const reply = await api.fetch('/dsh-session-archive/search?q=deep+below', {
      headers: { accept: 'application/x-ndjson' },
    })
    const lines = (await reply.text())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    const places = [{ sessionId: treeIds('Tree')[2], index: 0 }]
    expect(lines.filter(({ type }) => type === 'item')).toMatchObject([{ item: { id: idOf('Tree'), places } }])
    expect(await client.get('search', { q: 'x'.repeat(201) })).toMatchObject({ status: 400, code: 'invalid-body' })
  })

  test('a transcript comes in pages, and reading it loads and writes nothing', async () => {
    const before = await snapshotTree('Long')
    const pages = await Promise.all([0, 1, 2, 3].map((page) => client.get('transcript', { id: idOf('Long'), page })))
    expect(pages.map(({ messages, total }) => [messages.length, total])).toEqual([40, 40, 10, 0].map((n) => [n, 90]))
    expect(pages[0].messages.slice(0, 2)).toMatchObject([{ role: 'user' }, { role: 'assistant', tools: ['read'] }])
    expect((await client.get('transcript', { id: idOf('Escaped') })).messages[3].text).toBe(ESCAPED)
    expect((await client.get('subagents', { id: idOf('Tree') })).subagents).toContainEqual({
      id: treeIds('Tree')[2],
      title: 'Inner',
    })
    expect(await snapshotTree('Long')).toEqual(before)
    expect((await client.row(idOf('Long'))).resident).toBe(false)
    expect((await client.get('transcript', { id: 'nobody' })).code).toBe('session-not-found')
    expect((await client.get('transcript', { id: idOf('Long'), sessionId: idOf('Visible') })).status).toBe(404)
  })

  test('every route refuses another origin', async () => {
    const headers = { origin: 'http://other.test' }
    const replies = await Promise.all([
      ...['archived', 'trashed', 'search', 'transcript', 'subagents', 'active', 'storage', 'idle', 'idle-rule'].map(
        (name) => api.fetch(`/dsh-session-archive/${name}`, { headers }),
      ),
      ...['delete', 'restore', 'trash', 'untrash', 'purge', 'retention', 'archive', 'auto-archive', 'free'].map(
        (name) => api.post(`/dsh-session-archive/${name}`, {}, headers),
      ),
    ])
    expect(replies.map(({ status }) => status)).toEqual(Array(18).fill(403))
    expect((await replies[9].json()).error).toBe('untrusted origin')
  })
})

test('restoring answers per id, keeps the place and gives an uncached conversation its title', async () => {
  const before = await members('shop')
  const ids = [idOf('Uncached'), idOf('Visible'), idOf('Gone'), 'nobody']
  expect(await client.each('restore', ids)).toEqual(['ok', 'not-archived', 'log-missing', 'not-archived'])
  expect(await api.archivedIds()).not.toContain(idOf('Uncached'))
  expect(await members('shop')).toEqual(before)
  expect((await api.session(idOf('Uncached'))).title).toBe('Uncached')
})

describe('deleting', () => {
  test('takes the tree and leaves its fork, its image and everything else byte for byte', async () => {
    const fork = await api.fork(idOf('Tree'))
    const { sha256 } = made.Tree.conversation.images[0]
    const others = await snapshotTree('Long')
    expect(await client.post('delete', { sessionId: idOf('Tree') })).toMatchObject({
      ok: true,
      phase: 'both',
      removed: expect.arrayContaining([{ kind: 'log-directory', path: directoryOf('Tree'), via: 'filesystem' }]),
      detachedFrom: [workspaces.shop.workspaceId],
      archived: false,
      resident: false,
    })
    await expectErased(treeIds('Tree'))
    expect(await api.attachment(fork, `sha256:${sha256}`)).toEqual(made.Tree.conversation.images[0].data)
    expect(await snapshotTree('Long')).toEqual(others)
    expect(await client.titlesFound('deep below')).toEqual([])
  })

  test('in phases, the mark stays until the second, and each can be repeated', async () => {
    const send = (phase) => client.post('delete', { sessionId: idOf('Phased'), phase })
    expect(await send('forget')).toMatchObject({ status: 409, code: 'not-purged' })
    expect(await send('purge')).toMatchObject({ ok: true, archived: true })
    expect(await send('purge')).toMatchObject({ ok: true, archived: true, removed: [] })
    expect(await api.session(idOf('Phased'))).toBeUndefined()
    expect(await send('forget')).toMatchObject({ ok: true, archived: false })
    await expectErased([idOf('Phased')])
  })

  test('refusals carry the texts that existing callers compare', async () => {
    const child = treeIds('Saved')[1]
    await api.archive(child)
    const bodies = [
      {},
      { sessionId: '../x' },
      { sessionId: 'x', phase: 'all' },
      { sessionId: idOf('Visible') },
      { sessionId: child },
    ]
    const replies = await Promise.all(bodies.map((body) => client.post('delete', body)))
    expect(replies.map(({ status, error }) => `${status} ${error}`)).toEqual([
      '400 invalid session id',
      '400 invalid session id',
      '400 invalid phase',
      '409 session is not archived',
      '409 session belongs to a subagent lineage',
    ])
  })

  test('running work is refused; once idle, a loaded tree is released, and its id can be used again', async () => {
    const { model } = host
    model.on('Delegate', subagent('Audit'), 'Fine.')
    const id = await api.converse(workspaces.shop, 'Delegate')
    const [{ id: child }] = await api.subagents(id)
    await api.rename(id, 'Renamed')
    await api.archive(id)
    const { revision, title } = await client.row(id)
    expect(title).toBe('Renamed')
    const held = model.hold('Wait')
    const turn = await api.send(id, 'Wait')
    await held.reached
    const activity = [{ kind: 'turn' }]
    expect(await client.row(id)).toMatchObject({ resident: true, activity })
    expect(await client.post('delete', { sessionId: id })).toMatchObject({
      status: 409,
      error: 'session has active work',
      activity,
    })
    expect(await client.each('trash', [id])).toEqual(['session-active'])
    held.release()
    await turn.finished()
    await api.idle(id)

    expect(await client.each('purge', [id], { revisions: { [id]: revision } })).toEqual(['session-changed'])
    expect(await client.each('purge', [id], { revisions: { [id]: (await client.row(id)).revision } })).toEqual(['ok'])
    await expectErased([id, child])
    expect(await api.session(id)).toBeUndefined()

    await storeConversation(home.dir, buildConversation({ id, cwd: workspaces.order.path }))
    await api.rpc('session.create', { sessionId: id, cwd: workspaces.order.path })
    expect((await api.prompt(id, 'Again')).text).toBe('Done: Again')
  })

  test('in one request, damaged and missing logs go, and a refusal stops nothing', async () => {
    host.model.on('Serve', backgroundJob(), 'Started.')
    const busy = await api.converse(workspaces.shop, 'Serve')
    await api.archive(busy)
    const flipped = await readFile(made.Flipped.path)
    flipped[flipped.length - 40] ^= 0xff
    await writeFile(made.Flipped.path, flipped)
    await writeFile(made.Garbled.path, 'not a log at all')
    const original = await readFile(made.Misfiled.path)
    await cp(made.Long.path, made.Misfiled.path)

    expect(await client.get('transcript', { id: idOf('Flipped') })).toMatchObject({ ok: true, damaged: true })
    const { unreadable } = await client.get('search', { q: 'no such words' })
    expect(new Set(unreadable)).toEqual(new Set(['Flipped', 'Garbled', 'Misfiled'].map(idOf)))
    expect(await client.each('trash', ['Garbled', 'Gone'].map(idOf))).toEqual(['session-unreadable', 'log-missing'])

    const ids = [...['Garbled', 'Misfiled', 'Gone'].map(idOf), busy, idOf('Flipped'), idOf('Visible')]
    const outcomes = await client.each('purge', ids, { from: 'archive' })
    await writeFile(made.Misfiled.path, original)
    expect(outcomes).toEqual(['ok', 'session-unreadable', 'ok', 'session-active', 'ok', 'not-archived'])
    await expectErased(['Garbled', 'Gone', 'Flipped'].flatMap(treeIds))
  })

  test('takes backups, stranded staging and a flat log too, and no other conversation’s', async () => {
    const [root, child] = made.Saved.tree
    const backups = home.path('housekeeping/backups/repair/sessions')
    const stranded = home.path('housekeeping/staging/lost/old-0')
    await cp(dirname(child.path), join(backups, child.id), { recursive: true })
    await cp(directoryOf('Long'), join(backups, idOf('Long')), { recursive: true })
    await cp(dirname(root.path), stranded, { recursive: true })
    await cp(root.path, `${dirname(root.path)}.jsonl.zstd`)
    expect((await client.row(root.id)).artifacts.map(({ kind }) => kind)).toContain('legacy-log')
    expect(await client.each('purge', [root.id])).toEqual(['ok'])
    await expectErased([root.id, child.id])
    expect([existsSync(stranded), existsSync(join(backups, idOf('Long')))]).toEqual([false, true])
  })
})

describe('the trash', () => {
  test('neighbours come back to their places, archived and titled', async () => {
    const order = await members('order')
    const before = await snapshotTree('B')
    for (const batch of [['C'], ['A', 'B']]) await client.each('trash', batch.map(idOf))
    expect(await members('order')).toEqual(order.filter((id) => !['A', 'B', 'C'].map(idOf).includes(id)))
    expect(await api.session(idOf('B'))).toBeUndefined()
    expect(await client.trashed(idOf('B'))).toMatchObject([{ title: 'B', workspaceTitle: 'order', state: 'stored' }])
    for (const title of ['C', 'A', 'B']) expect(await client.each('untrash', [idOf(title)])).toEqual(['ok'])
    expect(await members('order')).toEqual(order)
    expect(await snapshotTree('B')).toEqual(before)
    expect((await api.session(idOf('B'))).title).toBe('B')
    expect(await api.archivedIds()).toContain(idOf('B'))
    expect(await tracesOf(home.dir, [`${idOf('B')}/0`])).toEqual([])
  })

  test('what is in the trash can be searched and read', async () => {
    await client.each('trash', [idOf('Escaped')])
    expect(await client.titlesFound('σοφία')).toEqual([])
    const [{ id, itemId }] = (await client.get('search', { q: 'σοφία', in: 'trash' })).sessions
    expect((await client.get('transcript', { id, itemId })).messages[3].text).toBe(ESCAPED)
    expect(await client.each('purge', [id, 'nobody'])).toEqual(['ok', 'not-in-trash'])
    await expectErased([id])
  })

  test('an id that is stored again never overwrites, or is overwritten by, its trashed namesake', async () => {
    const id = idOf('Twice')
    const first = await snapshotTree('Twice')
    await client.each('trash', [id])
    const [{ itemId }] = await client.trashed(id)
    await storeConversation(
      home.dir,
      buildConversation({ id, seed: 'again', title: 'Second', cwd: workspaces.shop.path }),
    )
    await api.archive(id)
    const second = await snapshotDirectory(directoryOf('Twice'))
    expect(await client.each('untrash', [id])).toEqual(['id-taken'])

    expect(await client.each('trash', [id])).toEqual(['ok'])
    expect((await client.trashed(id)).map(({ title }) => title)).toEqual(['Second', 'Twice'])
    expect(await client.each('untrash', [id], { itemIds: [itemId] })).toEqual(['ok'])
    expect(await snapshotTree('Twice')).toEqual(first)
    await client.each('trash', [id])
    expect(await client.each('untrash', [id], { itemIds: [(await client.trashed(id))[1].itemId] })).toEqual(['ok'])

    expect(await client.each('purge', [id])).toEqual(['ok'])
    expect(await client.trashed(id)).toEqual([])
    expect(await snapshotDirectory(directoryOf('Twice'))).toEqual(second)
  })

  test('a conversation whose folder is away comes back in Ungrouped, and says so', async () => {
    await client.each('trash', [idOf('Away')])
    await rename(workspaces.away.path, `${workspaces.away.path}-moved`)
    const { results } = await client.post('untrash', { sessionIds: [idOf('Away')] })
    expect(results).toMatchObject([{ ok: true, workspaceId: null }])
    expect(await client.row(idOf('Away'))).toMatchObject({ state: 'stored', workspaceId: null })
  })

  test('nothing expires until that is turned on, and an unknown format never does', async () => {
    await client.each('trash', ['Old', 'C', 'D'].map(idOf))
    await editManifest('Old', { trashedAt: 0 })
    const future = await editManifest('C', { trashedAt: 0, format: 2 })
    const untouched = await snapshotDirectory(future)
    await host.restart()
    expect(await client.post('retention', { expireAfterDays: null })).toMatchObject({ ok: true })
    expect(await client.trashed(idOf('Old'))).toHaveLength(1)
    expect((await client.post('retention', { expireAfterDays: 0 })).status).toBe(400)

    await client.post('retention', { expireAfterDays: 30 })
    await expectErased([idOf('Old')])
    expect((await client.get('trashed')).sessions).toMatchObject([
      { id: idOf('D'), state: 'stored' },
      { id: idOf('C'), state: 'unknown-format' },
    ])
    for (const name of ['untrash', 'purge']) expect(await client.each(name, [idOf('C')])).toEqual(['trash-unreadable'])
    expect(await snapshotDirectory(future)).toEqual(untouched)
    await editManifest('D', { trashedAt: 0 })
  })

  /** Kills the host as it is about to rename something to a path that matches. */
  async function crash(route, pattern) {
    await host.evaluate((_, source) => {
      const { promises } = process.getBuiltinModule('node:fs')
      const { rename: original } = promises
      promises.rename = (from, to) =>
        new RegExp(source).test(to) ? process.kill(process.pid, 'SIGKILL') : original(from, to)
      process.getBuiltinModule('node:module').syncBuiltinESMExports()
    }, pattern.source)
    await expect(client.each(route, [idOf('Crash')])).rejects.toThrow(/./)
    await host.restart()
    // An operation waits for the recovery, or does it.
    await client.each('restore', [])
  }

  test('a crash on the way in or out leaves the conversation whole, in exactly one place', async () => {
    const id = idOf('Crash')
    const [before, order] = [await snapshotTree('Crash'), await members('shop')]
    const whereabouts = async () => [!!(await client.row(id)), (await client.trashed(id)).length]

    await crash('trash', /journal.*\.json$/)
    await expect.poll(() => existsSync(home.path('housekeeping/trash', id))).toBe(false)
    await expect.poll(() => client.trashed(idOf('D')), { message: 'expired at start' }).toEqual([])
    await crash('trash', /\.committed\.json$/)
    expect(await whereabouts()).toEqual([true, 0])
    await crash('trash', new RegExp(`trash.*${treeIds('Crash')[1]}$`))
    expect(await whereabouts()).toEqual([false, 1])
    await crash('untrash', /\.committed\.json$/)
    expect(await whereabouts()).toEqual([false, 1])

    expect(await client.each('untrash', [id])).toEqual(['ok'])
    expect(await snapshotTree('Crash')).toEqual(before)
    expect(await members('shop')).toEqual(order)
    expect(await whereabouts()).toEqual([true, 0])
  })
})

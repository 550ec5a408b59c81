import { hash } from 'node:crypto'
import { mkdir, readdir, rename, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import {
  buildConversation,
  snapshotDirectory,
  storeConversation,
  storedTree,
} from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { CHECKS } from '../contract/index.ts'
import { doubleHost, realHost } from './contract/hosts.ts'

const HOSTS = [
  ['DSH 0.1', () => realHost('zstd')],
  ['DSH 0.1 with plain logs', () => realHost('none')],
  ['the 0.2.0 double', () => doubleHost({ flavour: '0.2.0' })],
  ['the 0.2.1 double', () => doubleHost({ flavour: '0.2.1' })],
  [
    'the 0.2.2 double without the private lock',
    () => doubleHost({ flavour: '0.2.2', without: ['sessionPersistence.acquireWriteLease'] }),
  ],
  ['the 0.2.3 double with plain logs', () => doubleHost({ flavour: '0.2.3', store: 'plain' })],
]

describe.each(HOSTS)('%s', (label, start) => {
  let dsh, shop, notes
  let seed = 0

  beforeAll(async () => {
    dsh = await start()
    shop = await dsh.call('workspace', await dsh.home.project('shop'))
    notes = await dsh.call('workspace', await dsh.home.project('notes'))
  })
  afterAll(() => dsh?.stop())

  async function logsElsewhere(options = {}) {
    const conversation = buildConversation({
      cwd: shop.path,
      seed: ++seed,
      version: dsh.version,
      subagents: 2,
      ...options,
    })
    const logs = await storeConversation(join(dsh.home.root, 'elsewhere'), conversation, {
      compression: dsh.compression,
    })
    return { id: conversation.id, title: conversation.title, directories: logs.map(({ path }) => dirname(path)) }
  }
  async function published(options = {}) {
    const logs = await logsElsewhere(options)
    await dsh.call('publish', logs.directories, shop)
    return logs
  }
  const logs = async () =>
    Object.entries(await snapshotDirectory(dsh.home.path('sessions'))).filter(([path]) => path.includes('.jsonl'))
  const unfinished = async () => [
    ...(await readdir(dsh.home.path('housekeeping/journal'))),
    ...(await readdir(dsh.home.path('housekeeping/staging'))),
  ]

  // The doctor's "Test on this DSH" runs the same checks. The tests after them need a model, a restart or real logs.
  describe('the check', () => {
    beforeAll(() => dsh.call('beginTrial'))

    test.each(Object.keys(CHECKS))('%s passes, and its conversation continues', async (name) => {
      const { id, path } = await dsh.call('check', name)
      expect(await dsh.continueIn(id)).toBe(path)
    })
  })

  test('a turn is reported, and keeps the conversation from being removed', async () => {
    const { id } = await published()
    const endTurn = await dsh.startTurn(id)
    expect(await dsh.call('describe', id)).toMatchObject({ activity: ['turn'] })
    await expect(dsh.call('erase', id)).rejects.toMatchObject({ code: 'session-active' })
    await endTurn()
    expect(await storedTree(dsh.home.dir, id)).toHaveLength(3)
  })

  test('a delete leaves no file of a conversation that has worked, saved copies included', async () => {
    const { id, title, directories } = await published()
    await dsh.continueIn(id)
    await dsh.call('place', [{ sessionId: id, archived: true }])
    for (const shelf of ['trash', 'backups/one/sessions']) {
      await mkdir(dsh.home.path('housekeeping', shelf, id), { recursive: true })
      await writeFile(dsh.home.path('housekeeping', shelf, id, 'log'), title)
    }
    const editUndo = dsh.home.path('housekeeping/workspace-undo')
    await mkdir(editUndo)
    await writeFile(join(editUndo, `${hash('sha256', id)}.json`), '{}')
    await dsh.call('erase', id)
    expect(await readdir(editUndo)).toEqual([])
    expect(await dsh.call('describe', id)).toEqual({
      stored: false,
      subagents: 0,
      workspaceId: null,
      archived: false,
      loaded: false,
    })
    const paths = Object.keys(await snapshotDirectory(dsh.home.dir, { ignore: ['profiles'] }))
    expect(paths.filter((path) => path.includes(id))).toEqual([])
    await dsh.call('publish', directories, notes)
    expect(await dsh.continueIn(id)).toBe(notes.path)
  })

  test('a change that fails at its last step leaves every log as it was', async () => {
    const [moving, bystander, arriving] = [await published(), await published(), await logsElsewhere()]
    const state = async () => [
      await logs(),
      await dsh.call('members', shop.id),
      await dsh.call('describe', moving.id),
      await dsh.call('describe', bystander.id),
    ]
    const before = await state()
    const failing = { ending: 'failure', bystander: bystander.id }
    await expect(dsh.call('relocate', moving.id, notes, failing)).rejects.toMatchObject({ code: 'interrupted' })
    await expect(dsh.call('publish', arriving.directories, shop, failing)).rejects.toMatchObject({
      code: 'interrupted',
    })
    expect(await state()).toEqual(before)
    expect(await unfinished()).toEqual([])
    expect(await dsh.continueIn(moving.id)).toBe(shop.path)
  })

  test('a log that the host objects to is taken back', async () => {
    const before = await logs()
    const foreign = await logsElsewhere(
      dsh.version === 0 ? { version: 0 } : { extraEvents: () => [{ type: 'unheard/of', data: {} }] },
    )
    const gone = { ...shop, path: join(shop.path, 'missing') }
    await expect(dsh.call('publish', foreign.directories, dsh.version === 0 ? gone : shop)).rejects.toThrow(
      /does not resolve|unheard\/of/,
    )
    expect(await logs()).toEqual(before)
  })

  test('a member that the host hides outlasts every write to its workspace', async () => {
    const [away, first, second, third] = [await published(), await published(), await published(), await published()]
    const [{ path }] = await storedTree(dsh.home.dir, away.id)
    await rename(path, `${path}.away`)
    await dsh.restart()
    const ungroup = (...leaving) => leaving.map(({ id }) => ({ sessionId: id, workspaceId: null }))
    await dsh.call('place', ungroup(first))
    await dsh.call('place', ungroup(second, third))
    await dsh.call('place', [{ sessionId: first.id, workspaceId: shop.id, position: { next: away.id, rank: 0 } }])
    await dsh.call(
      'place',
      [second, third].map(({ id }) => ({ sessionId: id, workspaceId: shop.id })),
    )
    expect(await dsh.call('members', shop.id)).not.toContain(away.id)
    await rename(`${path}.away`, path)
    await dsh.restart()
    expect((await dsh.call('members', shop.id)).slice(0, 4)).toEqual([third.id, second.id, first.id, away.id])
  })

  test('the host starts on what all of that left, with titles', async () => {
    const { id, title } = await published()
    await dsh.restart()
    expect(await dsh.call('describe', id)).toMatchObject({ title, workspaceId: shop.id })
  })

  describe.each(['/api/dsh-housekeeping/contract/echo', '/echo'])('the route %s', (path) => {
    const json = { text: 'hi' }
    const answer = async (init) => {
      const reply = await dsh.fetch(path, init)
      return { status: reply.status, ...(await reply.json()) }
    }

    test('answers, refuses and fails in one shape', async () => {
      expect(await answer({ json })).toEqual({ status: 200, ok: true, text: 'hi' })
      expect(await answer({ json: { text: 'refuse' } })).toEqual({
        status: 409,
        ok: false,
        code: 'refused',
        message: 'No.',
      })
      expect(await answer({ json: { text: 'break' } })).toMatchObject({ status: 500, code: 'echo-failed' })
    })

    test('streams progress to a client that asks', async () => {
      const reply = await dsh.fetch(path, { json, headers: { accept: 'application/x-ndjson' } })
      expect(await reply.text()).toBe(
        '{"type":"progress","stage":"echoing","percent":50}\n{"type":"result","result":{"text":"hi"}}\n',
      )
    })

    test('names what is wrong with a body', async () => {
      const headers = { 'content-type': 'application/json' }
      expect(await answer({ json: { text: 1 } })).toMatchObject({
        status: 400,
        code: 'invalid-body',
        message: expect.stringContaining('text'),
      })
      expect(await answer({ body: '{', headers })).toMatchObject({ status: 400, code: 'invalid-body' })
      expect(await answer({ json: { text: 'x'.repeat(300_000) } })).toMatchObject({
        status: 400,
        message: expect.stringContaining('8192'),
      })
      expect(await answer({ body: '{}', headers: { 'content-type': 'text/plain' } })).toMatchObject({ status: 415 })
      expect(await answer({ body: '\uFEFF{"text":"hi"}\r\n', headers })).toMatchObject({ ok: true })
    })

    test.each([
      { host: 'other.test' },
      { origin: 'http://other.test' },
      { origin: 'null' },
      { 'sec-fetch-site': 'cross-site' },
    ])('turns away %o', async (headers) => {
      expect((await dsh.fetch(path, { json, headers })).status).toBe(403)
    })

    test('admits whom the host admits', async () => {
      const callers = label.includes('double')
        ? [
            [{ as: 'anonymous' }, 401],
            [{ as: 'guest' }, label.includes('0.2.0') ? 401 : 403],
          ]
        : [
            [{ headers: { host: 'dsh.example:8443' } }, 200],
            [{ headers: { host: 'dsh.example:9' } }, 403],
          ]
      for (const [init, status] of callers) expect((await dsh.fetch(path, { json, ...init })).status).toBe(status)
    })
  })

  test('a GET takes its query, another method is refused, and a script path that is taken is skipped', async () => {
    for (const path of ['/query', '/api/dsh-housekeeping/contract/taken']) {
      expect(await (await dsh.fetch(`${path}?text=a%20b`)).json()).toEqual({ ok: true, text: 'a b' })
    }
    expect(await (await dsh.fetch('/echo')).json()).toMatchObject({ code: 'method-not-allowed' })
  })

  test('a plugin whose code cannot be loaded says so on its routes', async () => {
    const reply = await dsh.fetch('/api/dsh-housekeeping/broken/echo')
    const message = expect.stringMatching(/^broken did not start\. Restart DSH.*A file is gone/)
    const reason = expect.objectContaining({ code: 'did-not-start' })
    expect([reply.status, await reply.json()]).toEqual([503, { ok: false, code: 'host-unsupported', message, reason }])
  })
})

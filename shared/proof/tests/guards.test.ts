// Every route that the plugins register, found in the running host so that a new one is covered too.
import { once } from 'node:events'
import { cp, rename } from 'node:fs/promises'
import { request } from 'node:http'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { COOKIES } from '@dsh-housekeeping/testkit/host-0.2/services/admission'
import { allPlugins } from '@dsh-housekeeping/testkit/host/index'
import { snapshotDirectory, storedTree } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { double, openStage, pathOf, realHost } from './stage.ts'
import { rowOf, servedPaths, setEnabled } from './switches.ts'

const MIB = 2 ** 20
const JSON_TYPE = { 'content-type': 'application/json' }

// Only header values: every request goes to the test's own host.
const FOREIGN = [
  { host: 'other.test' },
  { host: '127.0.0.1.other.test' },
  { origin: 'http://other.test' },
  { origin: 'null' },
  { origin: 'http://127.0.0.1:1' },
  { 'sec-fetch-site': 'cross-site' },
]

let dsh, routes

beforeAll(async () => {
  dsh = await openStage(realHost, {
    env: { NODE_OPTIONS: '--max-old-space-size=256' },
    patch: [{ id: rowOf('session-migrator'), config: { maxUnpackedBytes: 8 * MIB } }],
  })
  await setEnabled(dsh.host, allPlugins(), false)
  const stock = await servedPaths(dsh.host)
  await dsh.host.restart()
  await dsh.call('registry-doctor', 'start')
  const ours = (await servedPaths(dsh.host)).filter((path) => !stock.includes(path))
  const methodOf = async (path) => (await dsh.fetch(path, { method: 'PUT' })).headers.get('allow')
  routes = await Promise.all(ours.map(async (path) => ({ path, method: await methodOf(path) })))
})
afterAll(() => dsh?.stop())

function open({ url }, { path, method }, headers) {
  return request(new URL(path, url), {
    method,
    headers: { connection: 'keep-alive', ...JSON_TYPE, ...headers },
    agent: false,
  }).on('error', () => {})
}

/** The body is announced and never sent, so a route that read it first would not answer. */
async function statusWithoutBody(host, route, headers) {
  const outgoing = open(host, route, { ...(route.method === 'POST' && { 'content-length': 100 }), ...headers })
  outgoing.flushHeaders()
  const [{ statusCode }] = await once(outgoing, 'response')
  outgoing.destroy()
  return statusCode
}

async function routesNotAnswering(status, host, headers) {
  const answers = await Promise.all(
    routes.map(async (route) => ({ ...route, status: await statusWithoutBody(host, route, headers) })),
  )
  return answers.filter((answer) => answer.status !== status)
}

const posts = () => routes.filter(({ method }) => method === 'POST')
const own = () => routes.filter(({ path }) => path.startsWith('/api/dsh-housekeeping/'))

test('the list holds routes of every plugin, and the paths for scripts', () => {
  const paths = routes.map(({ path }) => path)
  expect(allPlugins().filter((plugin) => !paths.some((path) => path.startsWith(pathOf(plugin, ''))))).toEqual([])
  expect(paths).toEqual(
    expect.arrayContaining(['/delete-session', '/api/session.import', '/dsh-session-archive/purge']),
  )
  expect(new Set(routes.map(({ method }) => method))).toEqual(new Set(['GET', 'POST']))
})

test.each(FOREIGN)('on DSH 0.1 every route answers 403 to %o', async (headers) => {
  expect(await routesNotAnswering(403, dsh.host, headers)).toEqual([])
})

describe.each(['0.2.1', '0.2.2', '0.2.3'])('on the %s double', (flavour) => {
  let newer

  beforeAll(async () => {
    newer = await openStage(double, { flavour })
  })
  afterAll(() => newer?.stop())

  test('the owner finds the same routes', async () => {
    expect(routes.map(({ path }) => path)).toEqual(expect.arrayContaining(await servedPaths(newer)))
    for (const { path, method } of routes) {
      const reply = await newer.fetch(path, method === 'POST' ? { json: [] } : {})
      expect(`${path} ${await reply.text()}`).toMatch(/ \{"ok":(true|false,"code":"(?!forbidden|unauthorized))/)
    }
  })

  test('every route turns away a missing or wrong login, a guest, and another site that has the owner’s cookie', async () => {
    expect(await routesNotAnswering(401, newer.host, {})).toEqual([])
    expect(await routesNotAnswering(401, newer.host, { cookie: `${COOKIES.owner}x` })).toEqual([])
    expect(await routesNotAnswering(403, newer.host, { cookie: COOKIES.guest })).toEqual([])
    for (const headers of FOREIGN) {
      expect(await routesNotAnswering(403, newer.host, { cookie: COOKIES.owner, ...headers })).toEqual([])
    }
  })
})

test('no id or name reaches a real trash item, Undo record or log that lies outside its directory', async () => {
  const secret = await dsh.conversation(dsh.shop, 'Not for routes')
  const outside = dsh.home.path('outside')
  const { moveId, sessionId } = await dsh.move(secret.id, dsh.mobile)
  await cp(dsh.home.path('housekeeping/history', `${moveId}.json`), `${outside}.json`)
  const { itemId } = await dsh.trash(secret.id)
  await rename(dsh.home.path('housekeeping/trash', secret.id), outside)
  await cp(dirname((await storedTree(dsh.home.dir, sessionId))[0].path), outside, { recursive: true })
  await cp(join(outside, itemId), outside, { recursive: true })
  await dsh.delete(sessionId)

  const escapes = ['..', '.', outside, 'a\0b', '__proto__', '..\\..\\outside', '..%2F..%2Foutside']
  for (const depth of [1, 2, 3]) escapes.push(`${'../'.repeat(depth)}outside`)
  const snapshot = () => snapshotDirectory(dsh.home.root, { ignore: ['home/profiles'] })
  const before = await snapshot()
  const wrong = []
  for (const id of escapes) {
    const names = ['id', 'sessionId', 'workspaceId', 'moveId', 'importId', 'uploadId', 'exportId', 'name', 'revision']
    const fields = Object.fromEntries(names.map((name) => [name, id]))
    const lists = { sessionIds: [id], conversations: [{ key: id, workspaceId: id }] }
    const inputs = [{ sessionIds: [id] }, { ...fields, ...lists }]
    for (const item of [id, itemId]) inputs.push({ ...fields, ...lists, itemId: item, itemIds: [item] })
    // `showing` answers only when its client hangs up, and `self-test` takes no input.
    for (const { path, method } of own().filter((route) => !/\/(showing|self-test)$/.test(route.path))) {
      for (const input of inputs) {
        const reply = await (method === 'GET'
          ? dsh.fetch(`${path}?${new URLSearchParams(input)}`)
          : dsh.fetch(path, { body: JSON.stringify(input), headers: JSON_TYPE }))
        const body = await reply.text()
        if (reply.status >= 500 || body.includes(secret.title) || /-failed"/.test(body)) wrong.push([path, id, body])
      }
    }
  }
  expect(wrong).toEqual([])
  expect(await snapshot()).toEqual(before)
})

describe('in a host with a heap of 256 MiB', () => {
  test('every route refuses an endless body while it is being sent', async () => {
    const chunk = Buffer.alloc(MIB, ' ')
    for (const route of posts()) {
      const outgoing = open(dsh.host, { ...route, path: `${route.path}?workspaceId=${dsh.shop.workspaceId}` })
      // More than any limit, and never ended.
      for (let sent = 0; sent < 40; sent++) outgoing.write(chunk)
      const [incoming] = await once(outgoing, 'response')
      expect(`${route.path} ${await text(incoming)}`).toMatch(/is larger than|"limit-exceeded"/)
      outgoing.destroy()
    }
  })

  test.each([
    ['wrong values', (bytes) => `[${'0,'.repeat(bytes / 2)}0]`],
    ['empty ids', (bytes) => `[${'"",'.repeat(bytes / 3)}0]`],
    ['empty objects', (bytes) => `[${'{},'.repeat(bytes / 3)}0]`],
    ['nested lists', (bytes) => `${'['.repeat(bytes / 2)}${']'.repeat(bytes / 2)}`],
  ])('every route refuses a body full of %s', async (_, fill) => {
    for (const bytes of [450e3, 990e3, 15e6]) {
      const list = fill(bytes)
      const body = Buffer.from(`{"sessionIds":${list},"conversations":${list}}`)
      for (const { path } of own().filter(({ method }) => method === 'POST')) {
        const outgoing = open(dsh.host, { path, method: 'POST' }).end(body)
        const [{ statusCode }] = await once(outgoing, 'response')
        outgoing.destroy()
        expect([400, 413], `${path} with ${body.length} bytes`).toContain(statusCode)
      }
    }
  })
})

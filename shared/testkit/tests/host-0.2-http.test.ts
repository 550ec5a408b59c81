import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { startHost02 } from '../host-0.2/index.ts'

async function start(options) {
  const host = await startHost02(options)
  onTestFinished(() => host.stop())
  return host
}

const echo = {
  path: '/api/ours/echo',
  methods: ['GET', 'POST'],
  requestBody: 'buffered',
  fetch: async (request) => new Response(`${request.url} ${await request.text()}`),
}
const routing = (route) => ({ inject: ['connection'], apply: (ctx) => void ctx.connection.fetch.register(route) })
const raw = (handler, inject = []) => ({
  name: 'raw',
  inject: ['webServer', ...inject],
  apply(ctx) {
    const route = { kind: 'exact', path: '/raw', handler: (req, res, peer) => res.end(handler(ctx, req, peer)) }
    ctx.effect(() => ctx.webServer.register(route))
  },
})

test.each(['0.2.2', '0.2.3'])('on %s a fetch route is the owner’s alone', async (flavour) => {
  const host = await start({ flavour, plugins: [routing(echo)] })
  const status = async (options) => (await host.fetch(echo.path, options)).status
  expect(await (await host.fetch(echo.path, { json: 1 })).text()).toBe('http://dsh.internal/api/ours/echo 1')
  expect(await status({ as: 'anonymous' })).toBe(401)
  expect(await status({ as: 'guest' })).toBe(403)
  expect(await status({ method: 'PUT' })).toBe(404)
  expect(await status({ headers: { origin: host.url } })).toBe(200)
  for (const headers of [{ host: 'other.test' }, { origin: 'http://other.test' }, { 'sec-fetch-site': 'cross-site' }]) {
    expect(await status({ headers })).toBe(403)
  }
})

test('a fetch route is checked, unique, and ends with its plugin', async () => {
  const host = await start()
  const register = (route) => () => host.ctx.connection.fetch.register({ ...echo, ...route })
  for (const path of ['/ours', '/api/', '/api/a/', '/api/@a/b', '/api/../a'])
    expect(register({ path })).toThrow(/invalid/)
  expect(register({ methods: [] })).toThrow(/no methods/)
  const fiber = await host.ctx.plugin(routing(echo))
  expect(register({})).toThrow(/already registered/)
  await fiber.dispose()
  expect((await host.fetch(echo.path)).status).toBe(404)
})

test('a streaming route takes a POST and fails a GET', async () => {
  const host = await start({ plugins: [routing({ ...echo, requestBody: 'streaming' })] })
  expect(await (await host.fetch(echo.path, { body: 'x'.repeat(1 << 20) })).text()).toMatch(/x{1000}$/)
  expect((await host.fetch(echo.path)).status).toBe(400)
})

test('a raw route is open on 0.2.2, and gets a peer on 0.2.3', async () => {
  const host = await start({ plugins: [raw((_ctx, _req, peer) => peer?.principal.kind ?? 'nobody')] })
  expect(await (await host.fetch('/raw', { as: 'anonymous' })).text()).toBe('nobody')
  await host.restart({ flavour: '0.2.3' })
  expect((await host.fetch('/raw', { as: 'anonymous' })).status).toBe(401)
  expect(await (await host.fetch('/raw', { as: 'guest' })).text()).toBe('share-viewer')
})

test.each([
  ['0.2.2', ['connection'], 200],
  ['0.2.2', [], 400],
  ['0.2.3', ['connection'], 400],
  ['0.2.3', ['connection', 'connection.authentication'], 200],
])('on %s, admit with %j injected answers %i', async (flavour, inject, status) => {
  const host = await start({
    flavour,
    plugins: [raw((ctx, req) => ctx.connection.admit(req).peer.principal.kind, inject)],
  })
  expect((await host.fetch('/raw')).status).toBe(status)
})

test('a duplicate raw route fails its plugin, and the host carries on', async () => {
  const host = await start({ plugins: [raw(() => 'first'), { ...raw(() => 'second'), name: 'late' }] })
  expect(host.failures.late.message).toMatch(/duplicate exact route/)
  expect(await (await host.fetch('/raw')).text()).toBe('first')
})

test('a plugin loads from a path with its config, and can wait for the loader', async () => {
  const host = await start()
  const plugin = join(host.home, 'plugin.mjs')
  const body =
    "config.seen = ctx.get('loader').await().then(() => [ctx.get('dshHomePath')('a'), ctx.get('webServer').port])"
  writeFileSync(plugin, `export function apply(ctx, config) { ${body} }`)
  const config = {}
  await host.restart({ plugins: [{ plugin, config }] })
  expect(await config.seen).toEqual([join(host.home, 'a'), Number(new URL(host.url).port)])
})

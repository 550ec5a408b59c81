// Both halves on the stand-ins for DSH 0.2. The page's requests are passed on to the host double.
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { launchBrowser } from '@dsh-housekeeping/testkit/browser/index'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import { readLog, storedTree } from '@dsh-housekeeping/testkit/logs/index'
import { startDouble } from '@dsh-housekeeping/ui/tests/double/index'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { asLog, codesOf, put, runCli } from './scene.ts'

const LIB = join(import.meta.dirname, '../lib')
const API = '/api/dsh-housekeeping/registry-doctor'
let host, browser, double

const start = async (options = {}) => (host = await startHost02({ plugins: [join(LIB, 'index.js')], ...options }))
const call = async (route, body?) => (await host.fetch(`${API}/${route}`, body && { json: body })).json()

beforeAll(async () => {
  ;[browser, double] = await Promise.all([launchBrowser(), startDouble()])
  for (const route of ['start', 'check', 'apply', 'backups']) {
    double.routes[`registry-doctor/${route}`] = async (request, response) => {
      const reply = await call(route, request.method === 'POST' ? await json(request) : undefined)
      response.setHeader('content-type', 'application/json').end(JSON.stringify(reply))
    }
  }
})
afterEach(() => host?.stop())
afterAll(async () => {
  await browser?.close()
  double?.stop()
})

test.each(['0.2.1', '0.2.3'])('on %s it regroups, rebuilds titles and serves only the owner', async (flavour) => {
  await start({ flavour })
  const cwd = host.folder('app')
  const grouped = await host.createConversation({ cwd, turns: ['Hi'], subagents: [{}] })
  const loose = await host.createConversation({ cwd, turns: ['Hello'], attach: false })
  const before = JSON.stringify(await host.sidebar())
  await host.restart({ whileStopped: () => rm(join(host.home, 'storages/session_projcache'), { recursive: true }) })
  expect(await call('start')).toEqual({ ok: true, rebuiltTitles: 3 })
  expect(JSON.stringify(await host.sidebar())).toBe(before)
  expect((await call('check', { deep: true })).findings).toMatchObject([
    { code: 'ungrouped', sessionId: loose.id, fix: 'regroup' },
  ])
  expect((await host.fetch(`${API}/apply`, { json: { fix: 'regroup' }, as: 'guest' })).status).toBe(403)
  expect(await call('apply', { fix: 'regroup' })).toEqual({ ok: true, applied: 1, failed: [] })
  await host.restart()
  expect([host.failures, host.registry.list()[0].sessionIds]).toEqual([{}, [loose.id, grouped.id]])
})

test('the page says what a SQLite store rules out, and shows a failed check', async () => {
  await start({ store: 'sqlite' })
  await host.createConversation({ cwd: host.folder('app'), turns: ['Hi'] })
  expect(codesOf((await call('check', {})).findings)).toEqual(['store-sqlite'])
  await using app = await double.open(browser, [join(LIB, 'client.cjs')])
  await expect.poll(() => app.page.getByText('does not keep one file per conversation').count()).toBe(3)
  expect(await app.page.locator('.dshhk-registry-doctor-verdict').innerText()).toMatch(/^No fault.*Not checked/s)
  await app.page.route('**/check', (route) => route.abort())
  await app.page.getByRole('button', { name: 'Check again' }).click()
  await app.page.getByRole('alert').getByText('connection to DSH was lost').waitFor()
  await app.page.evaluate(() => window.double.uninstall['@dsh-housekeeping/registry-doctor']())
  expect(
    await app.page.evaluate(() => [window.double.registrations(), document.querySelectorAll('style').length]),
  ).toEqual([0, 0])
})

test('without a registry, and without the page’s lists, a notice gives the cause and a command that works', async () => {
  await start()
  const { id } = await host.createConversation({ cwd: host.folder('app'), turns: ['Hi'] })
  await host.restart({ brokenRegistry: true })
  expect(await call('check', {})).toMatchObject({
    findings: [{ code: 'registry-encoding' }],
    features: expect.arrayContaining([
      { name: 'copy', reason: expect.objectContaining({ code: 'registry-unloaded' }) },
    ]),
  })
  await using app = await double.open(browser, [])
  await app.page.evaluate(() => delete window.double.services.workspaces)
  await app.page.addScriptTag({ path: join(LIB, 'client.cjs') })
  const notice = app.page.getByRole('alert')
  expect(await notice.innerText()).toMatch(/could not load its workspaces[^]*byte order mark.*workspace\.json/)
  await app.page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await notice.getByRole('button', { name: 'Copy' }).press('Enter')
  await notice.getByRole('button', { name: 'Copied' }).waitFor()
  const command = await app.page.evaluate(() => navigator.clipboard.readText())
  await notice.getByRole('button', { name: 'Dismiss' }).click()
  expect([await notice.count(), app.errors]).toEqual([0, []])

  await host.restart({ whileStopped: () => runCli(command.split(' ').slice(2)) })
  expect([host.failures, host.registry.list()[0].sessionIds, (await call('start')).failure]).toEqual([
    {},
    [id],
    undefined,
  ])
})

test('it repairs a log while DSH 0.2 runs, and undoes that', async () => {
  await start()
  const { id } = await host.createConversation({ cwd: host.folder('app'), turns: ['One', 'Two', 'Three'] })
  const [{ path }] = await storedTree(host.home, id)
  const { header, rows } = await readLog(path)
  const second = rows.findIndex(({ type, data }) => type === 'turn/start' && data.turn === 2)
  await host.restart({ whileStopped: () => put(path, asLog(header, rows.toSpliced(second, 3))) })
  await expect(host.read(id)).rejects.toThrow('corrupt')
  expect(await call('check', { deep: true })).toMatchObject({ findings: [{ code: 'seq-gap' }], repairable: [id] })
  const { repaired, failed } = await call('repair', { sessionIds: [id] })
  expect([failed, repaired]).toMatchObject([[], [{ kept: { turns: { total: 3, whole: 2, partial: 1 } } }]])
  expect(JSON.stringify((await host.read(id)).events)).toMatch(/One.*is missing here.*Three/)
  expect(await call('undo', { backup: repaired[0].backup })).toEqual({ ok: true, sessionIds: [id] })
  await expect(host.read(id)).rejects.toThrow('corrupt')
  await call('repair', { sessionIds: [id] })
  await host.restart()
  await host.prompt(id)
  expect([host.failures, host.registry.list()[0].sessionIds]).toEqual([{}, [id]])
})

import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { launchBrowser, openApp } from '../browser/index.ts'
import { backgroundJob, callTool, continuableSubagent, startHost, subagent } from '../host/index.ts'
import { png } from '../logs/png.ts'

let host, shop

beforeAll(async () => {
  host = await startHost({ plugins: ['move-to-workspace'], trustedHosts: ['dsh.test'] })
  shop = await host.api.createWorkspace(await host.home.project('shop', { 'README.md': 'Sells teapots\n' }))
})
afterAll(() => host?.stop())

test('the packed plugin is loaded, and the probe reaches the services', async () => {
  const rows = await host.evaluate((ctx) => [...ctx.loader.entries()].map((entry) => entry.options.name))
  expect(rows).toContain('@dsh-housekeeping/move-to-workspace')
  expect(await host.evaluate(async (_ctx, name) => (await import('node:path')).extname(name), 'a.md')).toBe('.md')
  await expect(host.evaluate((ctx) => ctx.sessionPersistence.inspect('absent'))).rejects.toThrow('absent')
})

test('a scripted turn calls tools, starts subagents and carries an image', async () => {
  const { api, model } = host
  model.on('Review', callTool('read', { file_path: 'README.md' }), subagent('Audit'), continuableSubagent('Watch'))
  model.on('Audit', 'All is well.')
  const id = await api.converse(shop, 'Review', { images: [png(1)] })

  const seen = model.requests.findLast(({ prompt }) => prompt === 'Review')
  expect(seen).toMatchObject({ sessionId: id, images: 1 })
  expect(seen.toolResults.slice(0, 2)).toEqual([expect.stringContaining('Sells teapots'), 'All is well.'])
  const children = await api.subagents(id)
  expect(children.map(({ mode }) => mode)).toEqual(['one-shot', 'continuable'])
  expect(JSON.stringify(await api.subagentHistory(id, children[0]))).toContain('All is well.')
  const [image] = (await api.history(id)).find(({ type }) => type === 'user/message').data.content
  expect(await api.attachment(id, image.attachment.attachmentId)).toEqual(png(1))
  expect((await api.exportZip(id)).includes(`subagents/${children[1].id}/`)).toBe(true)
  expect(await api.session(await api.fork(id))).toMatchObject({ parentSessionId: id })
})

test('a held turn runs until it is released, and a job outlives its turn', async () => {
  const { api, model } = host
  const id = await api.createSession(shop)
  const held = model.hold('Wait')
  const turn = await api.send(id, 'Wait')
  await held.reached
  expect(await api.session(id)).toMatchObject({ running: true })
  held.release('Here now.')
  expect(await turn.finished()).toMatchObject({ text: 'Here now.', reason: 'completed' })

  model.on('Build', backgroundJob('sleep 5'))
  expect((await api.prompt(id, 'Build')).toolResults).toMatchObject([{ isError: false }])
  const jobs = await host.evaluate((ctx, id) => ctx.jobs.list(ctx.agents.get(id)).map((job) => job.status), id)
  expect(jobs).toEqual(['running'])
})

test('raw requests carry the Host header they are given', async () => {
  const list = { type: 'client-request', rpcId: '1', method: 'workspace.list', payload: {} }
  expect((await host.api.post('/api/workspace.list', list, { host: 'other.test' })).status).toBe(403)
  expect((await host.api.post('/api/workspace.list', list, { host: 'dsh.test' })).status).toBe(200)
})

test('the page opens ready for use, in dark Chinese', async () => {
  const notes = await host.api.createWorkspace(await host.home.project('notes'))
  await host.api.converse(notes, 'Weekly summary')
  await using browser = await launchBrowser()
  const app = await openApp(browser, host, { theme: 'dark', language: 'zh' })
  await app.expand('notes')
  await app.openConversation('Weekly summary')
  expect(await app.rowTitles('notes')).toEqual(['Weekly summary'])
  await app.send('And next week?')
  await app.page.getByText('Done: And next week?').waitFor()
  expect(await (await app.openRowMenu('Weekly summary')).innerText()).toContain('重命名')
  await app.page.keyboard.press('Escape')
  await (await app.openSettings('模型')).waitFor()
  expect(await app.page.locator('body[data-ds-dark-theme]').count()).toBe(1)
  expect(app.errors).toEqual([])
})

test('a conversation survives a crash, at the same address', async () => {
  const { api, url, pid } = host
  const id = await api.converse(shop, 'Remember this')
  await host.evaluate((ctx, id) => ctx.sessions.flush(ctx.sessions.get(id)), id)
  await api.archive(id)
  await host.kill()
  await host.restart()
  expect(host.url).toBe(url)
  expect(host.pid).not.toBe(pid)
  expect(await api.archivedIds()).toEqual([id])
  expect(await api.prompt(id, 'Again')).toMatchObject({ text: 'Done: Again' })
})

test('a rebuilt plugin is packed again and replaces the installed one', async () => {
  const build = (word) => `export function apply() { console.log('${word} build') }`
  const manifest = { name: 'rebuilt', version: '1.0.0', type: 'module', main: 'lib/index.js', files: ['lib'] }
  const plugin = await host.home.project('rebuilt', {
    'package.json': JSON.stringify({ ...manifest, dsh: { bundle: { patch: './lib/patch.yml' } } }),
    'lib/patch.yml': JSON.stringify([{ insert: [{ id: 'rebuilt', name: 'rebuilt' }] }]),
    'lib/index.js': build('first'),
  })
  await host.restart({ plugins: [plugin] })
  expect(host.output).toContain('first build')
  await writeFile(join(plugin, 'lib/index.js'), build('second'))
  await host.restart({ plugins: [plugin] })
  expect(host.output).toContain('second build')
})

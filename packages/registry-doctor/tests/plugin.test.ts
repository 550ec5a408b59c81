// The packed plugin in the real DSH, in Chromium.
import { realpath } from 'node:fs/promises'
import { join } from 'node:path'
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { startHost } from '@dsh-housekeeping/testkit/host/index'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { CACHE, ROWS } from './damages.ts'
import { createScene, put, runCli } from './scene.ts'

const API = '/api/dsh-housekeeping/registry-doctor'
const TITLES = [
  'Review the checkout page',
  'Draft a weekly summary',
  'Plan the mobile release',
  'Collect meeting ideas',
]
let scene, host, browser

async function picture(app, name) {
  if (process.env.SCREENSHOTS) await app.page.screenshot({ path: join(process.env.SCREENSHOTS, `doctor-${name}.png`) })
}

beforeAll(async () => {
  scene = await createScene(TITLES.map((title, at) => ({ title, ungrouped: at === 2, subagents: at === 3 ? 1 : 0 })))
  await CACHE['a cut-off title cache'].apply(scene)
  await scene.fix()
  await ROWS['a gap'].apply(scene, scene.logs[1])
  ;[host, browser] = await Promise.all([startHost({ home: scene.home, plugins: ['registry-doctor'] }), launchBrowser()])
})
afterAll(async () => {
  await Promise.all([host?.stop(), browser?.close()])
  await scene?.home.remove()
})

const titles = async () =>
  (await host.api.sessions())
    .filter(({ origin, blank }) => !origin && !blank)
    .map(({ title }) => title)
    .sort()

test('titles that the repair had to drop are rebuilt in the background, without loading anything', async () => {
  const started = await (await host.api.fetch(`${API}/start`)).json()
  expect(started).toEqual({ ok: true, rebuiltTitles: 3 })
  expect(await titles()).toEqual(TITLES.toSorted())
  expect(await host.evaluate((ctx) => ctx.sessions.list().length)).toBe(0)
})

test('another site cannot call it', async () => {
  expect((await host.api.post(`${API}/apply`, { fix: 'regroup' }, { origin: 'http://other.test' })).status).toBe(403)
  expect((await host.api.post(`${API}/apply`, { fix: 'merge' })).status).toBe(400)
})

test.each([
  ['dark', 'en', 'Doctor', 'Deep check', 'Events are missing'],
  ['light', 'zh', '诊断', '深度检查', '缺少事件'],
] as const)('the page shows in %s %s', async (theme, language, name, deep, finding) => {
  await using app = await openApp(browser, host, { theme, language })
  const page = await app.openSettings(name)
  await page.locator('.dshhk-registry-doctor-verdict').waitFor()
  await page.getByRole('button', { name: deep }).click()
  await page.getByText(finding).waitFor()
  await picture(app, `page-${language === 'zh' ? 'zh' : theme}`)
  expect(app.errors).toEqual([])
})

test('it regroups by keyboard, and gives a command for what stops DSH', async () => {
  await using app = await openApp(browser, host)
  const page = await app.openSettings('Doctor')
  // A quick check remembers what the deep one found.
  await page.getByText('Faults found: 1').waitFor()
  await put(scene.home.path('cordis.patch.yml'), '# Nothing yet.\n')
  expect(await page.getByText('Supported', { exact: true }).count()).toBe(5)
  await page.getByRole('button', { name: 'Deep check' }).press('Enter')
  await page.getByText('Faults found: 2').waitFor()
  await page.getByText('cordis.patch.yml, line 1').waitFor()
  await picture(app, 'page')
  const command = await page.locator('code').first().innerText()
  await page.getByRole('button', { name: 'Regroup (1)' }).press('Enter')
  await app.page.getByText('Conversations put in their workspaces: 1.').waitFor()
  await page.getByRole('button', { name: 'Regroup' }).waitFor({ state: 'detached' })
  expect(await app.page.evaluate(() => document.activeElement.textContent)).toBe('Check again')
  await app.page.keyboard.press('Escape')
  await app.expand('shop')
  await expect.poll(() => app.rowTitles('shop')).toContain(TITLES[2])
  expect(app.errors).toEqual([])

  await host.shutdown()
  const installed = await realpath(scene.home.path('profiles/web/node_modules/@dsh-housekeeping/registry-doctor'))
  expect(command).toBe(`${process.execPath} ${join(installed, 'lib/cli.js')} --home ${scene.home.dir} --deep --fix`)
  expect(await runCli([], {}, command.split(' '))).toMatchObject({ code: 0 })
  await host.restart()
  const { findings } = await (await host.api.post(`${API}/check`, { deep: true })).json()
  expect([findings, await titles()]).toEqual([[], TITLES.toSorted()])
  expect(await host.api.prompt(scene.logs[1].id, 'Go on')).toMatchObject({ reason: 'completed' })
})

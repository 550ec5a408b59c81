import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { Home, startHost } from '@dsh-housekeeping/testkit/host/index'
import { buildConversation, storeConversation, writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { buildGallery } from './gallery/build.ts'

let home, host, browser, app, page, written

beforeAll(async () => {
  home = await Home.create()
  written = await writeHome(home, { workspaces: ['shop'], conversations: [{ title: 'Checkout' }, { title: 'Doomed' }] })
  const orders = { 'gallery-a': 700, 'gallery-b': 350, 'gallery-c': 40, 'gallery-d': 410, 'gallery-e': 360 }
  const plugins = await Promise.all(Object.entries(orders).map(([name, order]) => buildGallery(home.root, name, order)))
  ;[host, browser] = await Promise.all([startHost({ home, plugins }), launchBrowser()])
  app = await openApp(browser, host, { viewport: { width: 1100, height: 500 } })
  page = app.page
  await app.expand('shop')
})
afterAll(async () => {
  await browser?.close()
  await host?.stop()
  await home?.remove()
})

const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent)

test('five plugins share the row menu in order, on screen and by keyboard', async () => {
  const menu = await app.openRowMenu('Checkout')
  expect(await menu.getByRole('menuitem').allInnerTexts()).toEqual([
    'gallery-c',
    'Rename',
    'Fork session',
    'gallery-b',
    'gallery-e',
    'gallery-d',
    'Archive session',
    'gallery-a',
  ])
  const { y, height } = await menu.boundingBox()
  expect(y + height).toBeLessThanOrEqual(500)

  for (const key of ['Tab', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
  await page.getByText(`gallery-b got ${written.conversations[0].id}`).waitFor()
  expect(await menu.count()).toBe(0)
})

test('a workspace row’s menu is left alone', async () => {
  await app.workspaceRow('shop').hover()
  await page.getByRole('button', { name: 'Workspace actions for shop' }).click()
  expect(await app.menu.innerText()).not.toContain('gallery')
  await page.keyboard.press('Escape')
})

test('one fetch of the list follows a log that is added or removed, and none a change that the list explains', async () => {
  let fetches = 0
  page.on('request', (request) => (fetches += request.url().endsWith('/api/session.list')))
  const [shop] = written.workspaces
  const added = buildConversation({ cwd: shop.path, seed: 99, title: 'Arrived' })
  const [{ id }] = await storeConversation(home.dir, added)
  await host.evaluate(
    async (ctx, workspaceId, id) => {
      await ctx.sessionProjectionCache.coldSnapshot(id)
      await ctx.workspaceRegistry.get(workspaceId).attachSession(id)
    },
    shop.workspaceId,
    id,
  )
  await app.row('Arrived').waitFor()
  expect(fetches).toBe(1)

  await host.api.archive(id)
  await app.row('Arrived').waitFor({ state: 'detached' })
  await host.api.converse(shop, 'Ordinary')
  await app.row('Ordinary').waitFor()
  expect(fetches).toBe(1)

  const doomed = written.conversations[1]
  await rm(dirname(doomed.path), { recursive: true })
  await host.evaluate(
    (ctx, workspaceId, id) => ctx.workspaceRegistry.get(workspaceId).detachSession(id),
    shop.workspaceId,
    doomed.id,
  )
  await expect.poll(() => fetches).toBe(2)
  await expect.poll(() => page.getByText(/^(Doomed|Ungrouped)$/).count()).toBe(0)
})

test('a dialog over Settings keeps the focus, and Esc closes only the dialog or menu', async () => {
  const settings = page.getByRole('region', { name: 'gallery-c' })
  await app.openSettings('gallery-c')
  await settings.getByRole('button', { name: 'Empty trash' }).click()
  const stops = [await focused()]
  for (const key of ['Tab', 'Tab', 'Shift+Tab', 'Shift+Tab', 'Escape']) {
    await page.keyboard.press(key)
    stops.push(await focused())
  }
  expect(stops).toEqual(['Keep', 'Close', 'Keep', 'Close', 'Keep', 'Empty trash'])

  await settings.getByRole('button', { name: 'Actions for Row 1', exact: true }).click()
  await page.keyboard.press('Escape')
  expect([await app.menu.count(), await focused()]).toEqual([0, 'Actions for Row 1'])
  expect(app.errors).toEqual([])
})

test('wording and dates follow the host’s language without a reload', async () => {
  await app.dialog.getByRole('button', { name: 'General', exact: true }).click()
  await page.evaluate(() => window['gallery-a'].toast({ text: 'Kept', tone: 'error' }))
  await app.dialog.getByRole('button', { name: 'English' }).click()
  await page.getByRole('menuitem', { name: '中文' }).click()
  await page.getByRole('alert').getByRole('button', { name: '关闭提示' }).click()
  await app.dialog.getByRole('button', { name: 'gallery-c' }).click()
  expect(await app.dialog.getByRole('listitem').first().innerText()).toContain('2026年6月')
})

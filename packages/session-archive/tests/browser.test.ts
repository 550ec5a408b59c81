import { existsSync } from 'node:fs'
import { readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { Home, startHost } from '@dsh-housekeeping/testkit/host/index'
import { writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { realClient } from './client.ts'

const HOSTILE = '<img src=x onerror=alert(1)> {count} $&'
const CONVERSATIONS = {
  Above: { archived: false },
  Checkout: {},
  Below: { archived: false },
  Audit: { subagents: [{ title: 'Read the styles' }] },
  Long: { prompts: [...Array(20).fill('Go on'), 'Where is the 结账 Button?'] },
  [HOSTILE]: { workspace: 'notes', prompts: [HOSTILE] },
  Regret: { workspace: 'notes' },
  Gone: { workspace: 'notes' },
}

let home, host, browser, app, page, second, made

const row = (title, tab = app) => tab.page.getByRole('group', { name: title, exact: true })
const button = (name, within = page) => within.getByRole('button', { name, exact: true })
const toast = (text) => page.locator('#dsh-housekeeping-toasts [role]').filter({ hasText: text })
const card = () => page.getByRole('alertdialog')
const showTab = (name) => page.getByRole('tab', { name: new RegExp(`^${name}`) }).click()
const listedIn = (tab) =>
  tab.page.locator('[role=listitem] > [role=group]').evaluateAll((rows) => rows.map((one) => one.ariaLabel))
const listed = () => listedIn(app)

/** Notes every sidebar row that this tab ever draws, so that one wrong for a moment is caught too. */
function recordSidebar(tab) {
  return tab.page.evaluate(() => {
    window.drawn = new Set()
    new MutationObserver(() => {
      for (const item of document.querySelectorAll('[role=treeitem]')) {
        window.drawn.add(item.querySelector('[class*=title]')?.textContent)
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true })
  })
}

beforeAll(async () => {
  home = await Home.create()
  const titles = Object.keys(CONVERSATIONS)
  const written = await writeHome(home, {
    workspaces: ['shop', 'notes'],
    defaults: { archived: true, workspace: 'shop' },
    conversations: titles.map((title, at) => ({
      title,
      createdAt: Date.UTC(2026, 5, 20 - at),
      ...CONVERSATIONS[title],
    })),
  })
  made = Object.fromEntries(written.conversations.map((conversation, at) => [titles[at], conversation]))
  await rm(dirname(made.Gone.path), { recursive: true })
  ;[host, browser] = await Promise.all([startHost({ home, plugins: ['session-archive'] }), launchBrowser()])
  const viewport = { width: 1280, height: 1000 }
  app = await openApp(browser, host, { viewport })
  second = await openApp(browser, host, { viewport, language: 'zh', theme: 'dark' })
  page = app.page
  for (const tab of [app, second]) {
    for (const name of ['shop', 'notes']) await tab.expand(name)
    await recordSidebar(tab)
  }
  await app.openSettings('Conversations')
  await second.openSettings('会话')
  await showTab('Archived')
  await second.page.getByRole('tab', { name: '已归档' }).click()
})
afterAll(async () => {
  await browser?.close()
  await host?.stop()
  await home?.remove()
})

test('rows are newest first, and can be filtered by workspace and sorted by size', async () => {
  await expect.poll(listed).toEqual(['Checkout', 'Audit', 'Long', HOSTILE, 'Regret', 'Gone'])
  expect(await row('Audit').innerText()).toMatch(/1 subagent · [\d.]+ KB\s+shop\s+· Jun 17, 2026/)
  await page.getByLabel('Sort by').selectOption('Size')
  await page.getByLabel('Workspace', { exact: true }).selectOption('shop')
  expect(await listed()).toEqual(['Long', 'Audit', 'Checkout'])
  await page.getByLabel('Sort by').selectOption('Last activity')
  await page.getByLabel('Workspace', { exact: true }).selectOption('All workspaces')
})

test('a search highlights its snippets, and one opens the transcript at that message', async () => {
  const field = page.getByLabel('Search titles and messages')
  await field.fill('onerror')
  await expect.poll(() => row(HOSTILE).locator('mark').count()).toBe(2)
  expect(await app.dialog.locator('img[src=x]').count()).toBe(0)
  await field.fill('结账 button')
  await expect.poll(listed).toEqual(['Long'])
  await row('Long').locator('mark', { hasText: '结账 Button' }).click()
  const reader = page.getByRole('dialog', { name: 'Long' })
  await reader.locator('mark').waitFor()
  expect(await reader.getByRole('combobox', { name: 'Pages' }).inputValue()).toBe('1')
  await button('Previous', reader).click()
  await expect.poll(() => reader.locator('article').count()).toBe(40)
  await page.keyboard.press('Escape')
  await field.fill('nothing says this')
  await page.getByText('No conversation matches.').waitFor()
  await field.press('Escape')
  await expect.poll(listed).toHaveLength(6)
})

test('restoring returns a conversation to its place in both tabs', async () => {
  await button('Restore', row('Checkout')).click()
  await toast('Restored “Checkout”').waitFor()
  for (const tab of [app, second]) {
    await expect
      .poll(() => tab.rowTitles('shop').then((rows) => rows.slice(-3)))
      .toEqual(['Above', 'Checkout', 'Below'])
    await expect.poll(() => listedIn(tab)).not.toContain('Checkout')
  }
})

test('the card names what goes and where; Esc dismisses only it; the keyboard confirms', async () => {
  const opener = button('Delete permanently', row('Audit'))
  await opener.press('Enter')
  await card().getByText('“Read the styles”').waitFor()
  const text = await card().innerText()
  for (const part of ['Delete “Audit” permanently?', ...made.Audit.tree.map(({ path }) => dirname(path))]) {
    expect(text).toContain(part)
  }
  await page.keyboard.press('Escape')
  expect([await card().count(), await app.dialog.count(), existsSync(made.Audit.path)]).toEqual([0, 1, true])
  await page.keyboard.press('Enter')
  await card().getByText('“Read the styles”').waitFor()
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key)
  await toast('Deleted “Audit” permanently.').waitFor()
  expect(made.Audit.tree.filter(({ path }) => existsSync(path))).toEqual([])
  await expect.poll(() => listedIn(second)).not.toContain('Audit')
})

test('a move to the trash can be undone, and the Trash tab puts one back too', async () => {
  await button('Move to trash', row('Regret')).click()
  await button('Undo', toast('Moved “Regret” to the trash.')).click()
  await toast('Put “Regret” back').waitFor()
  await button('Move to trash', row('Regret')).click()
  await second.page.getByRole('tab', { name: '回收站 (1)' }).click()
  await button('放回原处', row('Regret', second)).click()
  await row('Regret').waitFor()
  await button('Undo', toast('Moved “Regret” to the trash.')).click()
  await toast('no longer in the trash').waitFor()
  expect(existsSync(made.Regret.path)).toBe(true)
})

test('many at once: each failure shows on its row and can be retried, and a stale row can be cleared', async () => {
  const held = host.model.hold('Wait')
  const turn = await host.api.send(made.Long.id, 'Wait')
  await held.reached
  await page.getByLabel('Select all').check()
  await button('Move to trash', page.getByRole('group', { name: 'Selected conversations' })).click()
  await toast('Moved 2 conversations to the trash.').waitFor()
  await expect.poll(listed).toEqual(['Long', 'Gone'])
  expect(await row('Long').getByRole('alert').innerText()).toContain('a reply in progress')
  expect(await row('Gone').innerText()).toContain('Log missing')
  await row('Long').getByText('Working', { exact: true }).waitFor()
  held.release()
  await turn.finished()
  await host.api.idle(made.Long.id)
  await row('Long').getByText('Working', { exact: true }).waitFor({ state: 'hidden' })
  await button('Try these again').click()
  await expect.poll(listed).toEqual(['Gone'])
  await button('Clear', row('Gone')).press('Enter')
  await button('Delete permanently', card()).click()
  await page.getByText('Nothing is archived.').waitFor()
})

test('expiry and "Empty trash" ask first, and leave a newer format alone', async () => {
  const edit = async (title, change) => {
    const file = join((await realClient(host).trashed(made[title].id))[0].path, 'manifest.json')
    await writeFile(file, JSON.stringify({ ...JSON.parse(await readFile(file, 'utf8')), ...change }))
  }
  await edit('Regret', { format: 2 })
  await edit('Long', { trashedAt: 1 })
  await page.evaluate(() => dispatchEvent(new Event('focus')))
  await showTab('Trash')
  await page.getByText('Newer format').waitFor()
  await page.getByLabel('How long the trash is kept').selectOption('30')
  await card().getByText('“Long”').waitFor()
  await page.keyboard.press('Escape')
  expect(await page.getByLabel('How long the trash is kept').inputValue()).toBe('forever')
  await button('Empty trash').press('Enter')
  expect(await card().innerText()).toContain('Delete 2 of the 3 in the trash permanently? What cannot be read stays.')
  await button('Delete permanently', card()).click()
  await expect.poll(listed).toEqual([made.Regret.id])
})

test('no archived, trashed or deleted conversation was ever drawn in a sidebar', async () => {
  for (const tab of [app, second]) {
    const drawn = await tab.page.evaluate(() => [...window.drawn])
    const expected = ['shop', 'notes', 'Above', 'Below', 'Checkout', 'New Session', '新会话']
    expect(drawn).toContain('Checkout')
    expect(drawn.filter((title) => !expected.includes(title))).toEqual([])
    expect(tab.errors).toEqual([])
  }
})

import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { backgroundJob, Home, startHost } from '@dsh-housekeeping/testkit/host/index'
import { writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'

const HOSTILE = '<img src=x onerror=alert(1)> {workspace} $& </p>'

let home, host, browser, app, page, second, workspaces, ids

const button = (name) => page.getByRole('button', { name, exact: true })
const toast = (text) => page.locator('#dsh-housekeeping-toasts [role]').filter({ hasText: text })
const leaveCopy = () => page.getByRole('checkbox', { name: 'Leave a copy in the archive' })
const isOpen = (title) => app.row(title).getAttribute('aria-selected')
const workspace = async (title) => (await host.api.workspaces()).find((found) => found.title === title)

async function openDialog(title) {
  await (await app.openRowMenu(title)).getByRole('menuitem', { name: 'Move to workspace…' }).click()
}

async function moveLeavingCopy(title, target) {
  await openDialog(title)
  await leaveCopy().check()
  await page.getByRole('option', { name: new RegExp(`^${target}`) }).click()
  await button('Move').click()
  await toast(`Moved “${title}”`).waitFor()
}

/** Notes every sidebar row that this tab ever draws, so that one wrong for a moment is caught too. */
function recordRows(tab) {
  return tab.page.evaluate(() => {
    window.drawn = new Set()
    new MutationObserver(() => {
      for (const row of document.querySelectorAll('[role=treeitem]')) {
        const title = row.querySelector('[class*=title]')?.textContent
        window.drawn.add(row.hasAttribute('aria-expanded') ? `group ${title}` : title)
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true })
  })
}

beforeAll(async () => {
  home = await Home.create()
  const inShop = ['Checkout', 'Keyboard', 'Regret', 'Continued', 'Fresh start', HOSTILE]
  const written = await writeHome(home, {
    workspaces: ['shop', 'notes', 'blog'],
    conversations: inShop.map((title, at) => ({
      title,
      workspace: at < 3 ? 'shop' : 'blog',
      subagents: at === 0 ? 2 : 0,
    })),
  })
  workspaces = Object.fromEntries(written.workspaces.map((entry) => [entry.title, entry]))
  ids = Object.fromEntries(written.conversations.map(({ id }, at) => [inShop[at], id]))
  ;[host, browser] = await Promise.all([startHost({ home, plugins: ['move-to-workspace'] }), launchBrowser()])
  const viewport = { width: 1280, height: 1000 }
  app = await openApp(browser, host, { viewport })
  second = await openApp(browser, host, { viewport, language: 'zh', theme: 'dark' })
  page = app.page
  for (const tab of [app, second]) {
    for (const name of ['shop', 'notes', 'blog']) await tab.expand(name)
    await recordRows(tab)
  }
})
afterAll(async () => {
  await browser?.close()
  await host?.stop()
  await home?.remove()
})

test('the row menu moves a conversation, and both tabs show it at once', async () => {
  // In a large home the host's list is slow, so the row must not wait for it.
  const listed = Promise.withResolvers()
  onTestFinished(listed.resolve)
  for (const tab of [app, second])
    await tab.page.route('**/api/session.list', (route) => listed.promise.then(() => route.continue()))
  await openDialog('Checkout')
  await leaveCopy().check()
  await page.getByText('Its history and 2 subagents').waitFor()
  const options = await page.getByRole('option').allInnerTexts()
  expect(options.toSorted()).toEqual([`blog\n${workspaces.blog.path}`, `notes\n${workspaces.notes.path}`])
  expect(await button('Move').isDisabled()).toBe(true)

  await page.getByRole('option', { name: /^notes/ }).click()
  await button('Move').click()
  await toast('Moved “Checkout” to “notes”.').waitFor()
  expect(await app.rowTitles('notes')).toContain('Checkout')
  await expect.poll(() => second.rowTitles('notes')).toContain('Checkout')
  for (const tab of [app, second]) expect(await tab.rowTitles('shop')).not.toContain('Checkout')

  expect(await isOpen('Checkout')).toBe('false')
  await toast('Checkout').getByRole('button', { name: 'Open' }).click()
  await expect.poll(() => isOpen('Checkout')).toBe('true')
  await toast('Checkout').getByRole('button', { name: 'Dismiss' }).click()
})

test('the header moves it by keyboard alone, and it continues in its new folder', async () => {
  await app.openConversation('Keyboard')
  await button('Move to workspace…').focus()
  await page.keyboard.press('Enter')
  await app.dialog.waitFor()
  await page.keyboard.press('Escape')
  await page.keyboard.press('Enter')
  await page.keyboard.type('no such place')
  await page.getByText('No workspace matches.').waitFor()
  await page.keyboard.press('ControlOrMeta+A')
  await page.keyboard.type('NOTES')
  await page.keyboard.press('Enter')
  await toast('Moved “Keyboard”').waitFor()
  await expect.poll(() => app.rowTitles('notes')).toContain('Keyboard')
  expect(await isOpen('Keyboard')).toBe('true')
  await page.keyboard.press('F8')
  await page.keyboard.press('Escape')

  await app.send('Still there?')
  await page.getByText('Done: Still there?').waitFor()
  const request = host.model.requests.find(({ prompt }) => prompt === 'Still there?')
  expect(request.sessionId).toBe(ids.Keyboard)
  expect(JSON.stringify(request.body)).toContain(workspaces.notes.path)
})

test('Undo puts the original back in its place in both tabs, and reopens it', async () => {
  await app.openConversation('Regret')
  const before = await app.rowTitles('shop')
  await moveLeavingCopy('Regret', 'notes')
  await page.keyboard.press('F8')
  await page.keyboard.press('Enter')
  await toast('“Regret” is back where it was.').getByRole('button', { name: 'Dismiss' }).click()
  expect(await app.rowTitles('shop')).toEqual(before)
  expect(await isOpen('Regret')).toBe('true')
  await expect.poll(() => second.rowTitles('shop')).toContain('Regret')
  for (const tab of [app, second]) expect(await tab.row('Regret').count()).toBe(1)

  await app.send('Back again')
  await page.getByText('Done: Back again').waitFor()
  expect(host.model.requests.find(({ prompt }) => prompt === 'Back again').sessionId).toBe(ids.Regret)
})

test('Undo refuses once the copy has continued', async () => {
  await app.openConversation('Continued')
  await moveLeavingCopy('Continued', 'shop')
  await app.send('New words')
  await page.getByText('Done: New words').waitFor()
  await host.api.idle(host.model.requests.find(({ prompt }) => prompt === 'New words').sessionId)
  await button('Undo').click()
  await toast('new messages').getByRole('button', { name: 'Dismiss' }).click()
  expect(await app.rowTitles('shop')).toContain('Continued')
})

test('running work is named before the user picks, and the move need not wait once it has ended', async () => {
  const held = host.model.hold('Think hard')
  const turn = await host.api.send(ids.Regret, 'Think hard')
  await held.reached
  await openDialog('Regret')
  expect(await app.dialog.getByText('so the move waits').innerText()).toContain('still has a reply in progress')
  await button('Move when it finishes').waitFor()
  held.release()
  await turn.finished()
  await button('Move').waitFor()
  await button('Cancel').click()

  host.model.on('Start a job', backgroundJob('sleep 20'), 'Started.')
  await host.api.prompt(ids.Regret, 'Start a job')
  await openDialog('Regret')
  expect(await app.dialog.getByText('so the move waits').innerText()).toMatch(/background jobs \(.*sleep 20/)
  await button('Cancel').click()
})

test('New workspace… refuses a missing folder, says when it is the current one, and takes a browsed one', async () => {
  const path = await home.project('开发')
  const missing = join(home.root, 'projects', '开')
  const typePath = async (text) => {
    await page.getByRole('textbox', { name: 'Folder path' }).fill(text)
    await page.keyboard.press('Enter')
  }
  await openDialog('Fresh start')
  const listed = Promise.withResolvers()
  await page.route('**/api/*listDirectory', (route) => listed.promise.then(() => route.continue()))
  await button('New workspace…').click()
  await typePath(missing)
  const refusal = page.getByText(`There is no folder at “${missing}”`)
  await refusal.waitFor()
  expect(await page.getByRole('option', { name: 'projects', exact: true }).count()).toBe(0)
  listed.resolve()
  await page.getByRole('option', { name: 'projects', exact: true }).waitFor()
  expect(await refusal.isVisible()).toBe(true)
  expect(existsSync(missing)).toBe(false)

  await typePath('"~/projects/blog/"')
  await page.getByText('already in this workspace').waitFor()
  expect(await button('Move').isDisabled()).toBe(true)

  await button('New workspace…').click()
  for (const name of ['projects', '开发']) await page.getByRole('option', { name, exact: true }).click()
  await page.getByText('No folders in here.').waitFor()
  await button('Use this folder').click()
  await page.getByRole('option', { selected: true }).waitFor()
  await button('Move').click()
  await toast('Moved “Fresh start” to “开发”.').getByRole('button', { name: 'Dismiss' }).click()
  expect(await workspace('开发')).toMatchObject({ path, sessionIds: [expect.any(String)] })
})

test('a hostile title stays text, also in Chinese', async () => {
  await (await second.openRowMenu(HOSTILE)).getByRole('menuitem', { name: '移动到工作区…' }).click()
  await second.dialog.getByText(`选择“${HOSTILE}”要在哪里继续。`).waitFor()
  await second.page.getByRole('option', { name: /^notes/ }).click()
  await second.page.getByRole('button', { name: '移动', exact: true }).click()
  await second.page.getByText(`已将“${HOSTILE}”移动到“notes”。`).waitFor()
  expect(await second.page.locator('img[src=x]').count()).toBe(0)
})

test('no tab ever drew a ghost row or a folder name for a title, or logged an error', async () => {
  for (const tab of [app, second]) {
    const drawn = await tab.page.evaluate(() => [...window.drawn])
    expect(drawn).toContain('Checkout')
    expect(drawn.filter((row) => /^(group (Ungrouped|未分组)|shop|notes|blog|开发)$/.test(row))).toEqual([])
    // Chromium itself logs the status of each refusal that the tests above asked for.
    expect(tab.errors.filter((error) => !/status of 409 .*\/(folder|undo)\)$/.test(error))).toEqual([])
  }
})

test('an ungrouped conversation joins the workspace of its own folder in place', async () => {
  const id = await host.api.converse({ cwd: workspaces.blog.path }, 'Stray')
  await app.expand('Ungrouped')
  await openDialog('Stray')
  await page.getByRole('option', { name: /^blog/ }).click()
  await page.getByText('Nothing is copied or archived.').waitFor()
  await button('Move').click()
  await expect.poll(() => app.rowTitles('blog')).toContain('Stray')
  expect((await workspace('blog')).sessionIds).toContain(id)
})

test('after a restart the moved conversations are where they were put, with their titles', async () => {
  await second.close()
  await host.restart()
  await app.reload()
  await app.expand('notes')
  await expect.poll(() => app.rowTitles('notes')).toEqual(expect.arrayContaining(['Checkout', 'Keyboard', HOSTILE]))
  await app.openConversation('Keyboard')
  await page.getByText('Done: Still there?').waitFor()
})

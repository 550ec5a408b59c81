import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { callTool, Home, startHost } from '@dsh-housekeeping/testkit/host/index'
import { storedTree, writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'

const TITLES = ['Checkout', 'Blocked', 'Too late', 'Batch one', 'Batch two', 'Doomed', 'Elsewhere']

let home, host, browser, app, page, second, shop, notes, ids

const button = (name) => page.getByRole('button', { name, exact: true })
const toast = (text) => page.locator('#dsh-housekeeping-toasts [role]').filter({ hasText: text })
const dismiss = (text) => toast(text).getByRole('button', { name: 'Dismiss' }).click()
const choose = async (title, item) => (await app.openRowMenu(title)).getByRole('menuitem', { name: item }).click()
const leaveCopy = () => page.getByRole('checkbox', { name: 'Leave a copy in the archive' })
const members = async (title) => (await host.api.workspaces()).find((found) => found.title === title)?.sessionIds
const loaded = (id) => host.evaluate((ctx, id) => !!ctx.get('agents').get(id), id)

async function fromHeader(item) {
  await button('More for this conversation').click()
  await page.getByRole('menuitem', { name: item }).click()
}

async function openWithDraft(tab, title, draft) {
  await tab.openConversation(title)
  await expect.poll(() => loaded(ids[title])).toBe(true)
  await tab.composer.fill(draft)
}

async function sendDraft(tab, draft) {
  await expect
    .poll(async () => [await tab.composer.inputValue(), await tab.composer.isEditable()])
    .toEqual([draft, true])
  await tab.composer.press('Enter')
  for (const other of [app, second]) await other.page.getByText(`Done: ${draft}`).waitFor()
  const request = host.model.requests.find(({ prompt }) => prompt === draft)
  await host.api.idle(request.sessionId)
  return request
}

beforeAll(async () => {
  home = await Home.create()
  const written = await writeHome(home, {
    workspaces: ['shop', 'notes', 'sealed'],
    conversations: TITLES.map((title, at) => ({
      title,
      workspace: at < 5 ? 'shop' : 'notes',
      subagents: ['Checkout', 'Doomed'].includes(title) ? [{ title: 'Helper' }] : [],
    })),
  })
  ;[shop, notes] = written.workspaces
  ids = Object.fromEntries(written.conversations.map(({ id }, at) => [TITLES[at], id]))
  ;[host, browser] = await Promise.all([startHost({ home, plugins: ['move-to-workspace'] }), launchBrowser()])
  const viewport = { width: 1280, height: 1000 }
  app = await openApp(browser, host, { viewport })
  second = await openApp(browser, host, { viewport })
  page = app.page
  page.setDefaultTimeout(15_000)
  for (const tab of [app, second]) for (const name of ['shop', 'notes']) await tab.expand(name)
})
afterAll(async () => {
  await browser?.close()
  await host?.stop()
  await home?.remove()
})

test('a move keeps the id, and both tabs go on with their drafts in the new folder', async () => {
  await openWithDraft(app, 'Checkout', 'First draft')
  await openWithDraft(second, 'Checkout', 'Second draft')
  await button('Move to workspace…').click()
  expect(await leaveCopy().isChecked()).toBe(false)
  await page.getByText(/^It moves with 1 subagent/).waitFor()
  await page.getByRole('option', { name: /^notes/ }).click()
  await button('Move').click()
  await dismiss('Moved “Checkout” to “notes”.')

  for (const tab of [app, second]) await expect.poll(() => tab.rowTitles('notes')).toContain('Checkout')
  const request = await sendDraft(app, 'First draft')
  expect(request.sessionId).toBe(ids.Checkout)
  expect(JSON.stringify(request.body)).toContain(notes.path)
  await sendDraft(second, 'Second draft')
  expect(await host.api.archivedIds()).toEqual([])
})

test('Rename… is prefilled, refuses an empty title, and saves only on confirm', async () => {
  const field = page.getByRole('textbox', { name: 'Title' })
  await fromHeader('Rename…')
  expect(await field.inputValue()).toBe('Checkout')
  await page.keyboard.type('Discarded')
  await page.keyboard.press('Escape')
  await fromHeader('Rename…')
  expect(await field.inputValue()).toBe('Checkout')
  await page.keyboard.type('  ')
  await page.keyboard.press('Enter')
  await page.getByText('Enter a title.').waitFor()
  await field.fill(' 结算页 ')
  await page.keyboard.press('Enter')
  for (const tab of [app, second]) await tab.row('结算页').waitFor()
})

test('a move that fails after the release gives both tabs the conversation back', async () => {
  // A file where the target's directory in the store belongs.
  const obstacle = dirname((await storedTree(home.dir, ids.Blocked))[0].path).replace(/shop--.*/, 'sealed--')
  await writeFile(obstacle, '')
  await openWithDraft(app, 'Blocked', 'Still typing')
  await openWithDraft(second, 'Blocked', 'Me too')
  await button('Move to workspace…').click()
  await page.getByRole('option', { name: /^sealed/ }).click()
  await button('Move').click()
  await page.getByText('The conversation stayed where it is.').waitFor()
  await button('Cancel').click()
  await rm(obstacle)

  expect(JSON.stringify((await sendDraft(app, 'Still typing')).body)).toContain(shop.path)
  await sendDraft(second, 'Me too')
  expect(await second.rowTitles('shop')).toContain('Blocked')
})

test('a Cancel that comes after the commit reports the move, and Undo keeps a draft that was off screen', async () => {
  await openWithDraft(app, 'Too late', 'Parked draft')
  await app.openConversation('Blocked')
  const before = await members('shop')
  const cancelled = page.waitForResponse('**/cancel')
  await page.route(
    '**/move-to-workspace/move',
    async (route) => {
      const response = await route.fetch()
      await button('Cancel').click()
      await cancelled
      await route.fulfill({ response })
    },
    { times: 1 },
  )
  await choose('Too late', 'Move to workspace…')
  await page.getByRole('option', { name: /^notes/ }).click()
  await button('Move').click()
  await toast('Moved “Too late” to “notes”.').getByRole('button', { name: 'Undo' }).click()
  await dismiss('“Too late” is back where it was.')
  expect(await members('shop')).toEqual(before)
  await app.openConversation('Too late')
  await expect.poll(() => app.composer.inputValue()).toBe('Parked draft')
})

test('the list moves what the filter shows, the history undoes one, and the list deletes the rest', async () => {
  const settings = (await app.openSettings('Conversations')).first()
  const filter = settings.getByRole('textbox', { name: 'Filter by title or workspace' })
  await page.getByRole('checkbox', { name: 'Elsewhere' }).check()
  // Every folder's path has this word, and no row shows it.
  await filter.fill('project')
  await page.getByText('No conversation matches.').waitFor()
  await filter.fill('BATCH')
  for (const name of ['Batch one', 'Batch two']) await page.getByRole('checkbox', { name }).check()
  await button('Move…').click()
  await page.getByText('Choose where to move 2 conversations.').waitFor()
  await leaveCopy().check()
  await page
    .getByRole('listbox')
    .getByRole('option', { name: /^notes/ })
    .click()
  await button('Move').click()
  await page.getByText('2 of 2 done.').waitFor()
  await page.keyboard.press('Escape')

  await page.getByRole('tab', { name: 'Recent moves' }).click()
  await button('Undo the move of Batch one').click()
  await dismiss('“Batch one” is back where it was.')
  await button('Undo the move of Batch one').waitFor({ state: 'detached' })
  expect(await members('shop')).toContain(ids['Batch one'])
  expect(await host.api.archivedIds()).toEqual([ids['Batch two']])

  await page.getByRole('tab', { name: 'All conversations' }).click()
  await filter.fill('batch')
  await page.getByRole('checkbox', { name: 'Select all' }).check()
  await button('Delete…').click()
  await page
    .getByRole('dialog', { name: 'Delete 2 conversations permanently?' })
    .getByText('“Batch one” and “Batch two”')
    .waitFor()
  await button('Delete permanently').click()
  await page.getByText('2 of 2 done.').waitFor()
  await page.keyboard.press('Escape')
  await page.getByText('No conversation matches.').waitFor()
  await page.keyboard.press('Escape')
  expect(await second.page.getByText(/^Batch/).count()).toBe(0)
})

test('Delete conversation… names it, warns, spares it while another tab shows it, and then removes it from every tab', async () => {
  await openWithDraft(second, 'Doomed', '')
  await choose('Doomed', 'Delete conversation…')
  await app.dialog.getByText('Subagents deleted too: “Helper”.').waitFor()
  expect(await app.dialog.innerText()).toMatch(/“Doomed”.*cannot be undone/s)
  // Enter alone must not delete.
  await page.keyboard.press('Enter')
  await app.dialog.waitFor({ state: 'detached' })
  await choose('Doomed', 'Delete conversation…')
  await button('Delete permanently').click()
  await app.dialog.getByText('open in a DSH window').waitFor()
  await second.openConversation('Elsewhere')
  await button('Delete permanently').click()
  await dismiss('Deleted “Doomed” permanently.')
  for (const tab of [app, second]) await tab.row('Doomed').waitFor({ state: 'detached' })
  expect(await host.api.session(ids.Doomed)).toBeUndefined()
})

test('Organize previews groups, and applies only those that stay selected', async () => {
  const [game, blog] = [await home.project('game'), await home.project('blog')]
  const stray = await host.api.converse({ cwd: game }, 'Level design')
  await host.api.converse({ cwd: blog }, 'Draft a post')
  await host.api.converse({ cwd: home.root }, 'At home')
  await choose('Elsewhere', 'Organize conversations…')
  await page.getByRole('checkbox', { name: 'blog', exact: true }).uncheck()
  expect(await app.dialog.innerText()).toMatch(
    /game.*CREATE.*Level design.*Attach in place.*already grouped.*1 in a generic/s,
  )
  expect(await members('game')).toBeUndefined()
  await button('Organize').click()
  await page.getByText('1 of 1 done.').waitFor()
  await page.keyboard.press('Enter')
  expect([await members('game'), await members('blog')]).toEqual([[stray], undefined])
})

test('a renamed folder gets a notice, its new place is suggested, and the open conversation goes on there', async () => {
  await mkdir(join(notes.path, 'src'))
  const writes = ['src/a.md', 'src/b.md'].map((file_path) => callTool('write', { file_path, content: 'x' }))
  host.model.on('Write both', ...writes, 'Written.')
  await host.api.prompt(ids.Elsewhere, 'Write both')
  await openWithDraft(app, 'Elsewhere', 'After the rename')
  await second.openConversation('Elsewhere')
  const before = await members('notes')
  const renamed = join(dirname(notes.path), '笔记')
  await rename(notes.path, renamed)

  const comeBack = () => page.evaluate(() => dispatchEvent(new Event('focus')))
  await comeBack()
  await button('Folder missing: notes').waitFor()
  // DSH makes the folder again for a new conversation.
  before.unshift(await host.api.createSession(notes))
  await Promise.all([page.waitForResponse('**/overview'), comeBack()])
  await button('Folder missing: notes').click()
  await page.getByText('is now a new one').waitFor()
  await page.getByRole('option', { name: /^笔记 · holds 2 of/ }).click()
  await button('Reconnect').click()
  await dismiss(`“notes” now uses ${renamed}.`)
  await button('Folder missing: notes').waitFor({ state: 'detached' })
  expect(await members('notes')).toEqual(before)
  expect(JSON.stringify((await sendDraft(app, 'After the rename')).body)).toContain(renamed)
  // The host fails a listing that meets a log while it is being renamed, and the tab then asks again.
  for (const tab of [app, second])
    expect(tab.errors.filter((error) => !error.endsWith('/api/session.list)'))).toEqual([])
})

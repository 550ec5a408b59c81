// A spring clean in Chromium, on a real DSH with all five plugins and an untidy home.
import { existsSync } from 'node:fs'
import { mkdir, readdir, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { allPlugins, Home, startHost } from '@dsh-housekeeping/testkit/host/index'
import { png, writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { objectOf, realClient } from './client.ts'

const DAY_MS = 86_400_000
const LONG = 'a-workspace-whose-name-goes-on-for-far-longer-than-any-column-is-wide'
const CONVERSATIONS = {
  Today: { days: 0 },
  Moved: { days: 1 },
  Slip: { days: 2 },
  Pictures: { days: 10, images: 40, workspace: LONG },
  Stale: { days: 100 },
  Staler: { days: 200, workspace: 'notes' },
  Busy: { days: 300 },
  Shelved: { days: 400, archived: true },
}
const ORPHANS = [png(1, 640, 480), png(2)]

let home, host, client, browser, app, page, made, workspaces

const row = (title) => page.getByRole('group', { name: title, exact: true })
const button = (name, within = page) => within.getByRole('button', { name, exact: true })
const toast = (text) => page.locator('#dsh-housekeeping-toasts [role]').filter({ hasText: text })
const showTab = (name) => page.getByRole('tab', { name: new RegExp(`^${name}`) }).click()
const choose = (label, option) => page.getByRole('combobox', { name: label, exact: true }).selectOption(option)
const listedIn = (within) =>
  within.locator('[role=listitem] > [role=group]').evaluateAll((rows) => rows.map((one) => one.ariaLabel))
const listed = () => listedIn(page)
const selection = () => page.getByRole('group', { name: 'Selected conversations' })

/** Texts of ours that do not fit their box. A row's title and workspace may end in an ellipsis; they have a tooltip. */
const cutOff = () =>
  app.dialog.evaluate((dialog) =>
    [...dialog.querySelectorAll('section *, nav [aria-current] span')]
      .filter((one) => !one.title && one.clientWidth > 0 && one.scrollWidth > one.clientWidth + 1)
      .filter((one) => getComputedStyle(one).overflowX !== 'visible')
      .map((one) => one.textContent),
  )

beforeAll(async () => {
  home = await Home.create()
  const titles = Object.keys(CONVERSATIONS)
  const written = await writeHome(home, {
    workspaces: ['shop', 'notes', LONG],
    defaults: { workspace: 'shop' },
    conversations: [
      ...Object.entries(CONVERSATIONS).map(([title, { days, ...more }]) => ({
        title,
        createdAt: Date.now() - days * DAY_MS - 3_600_000,
        ...more,
      })),
      { turns: 0, workspace: 'notes', createdAt: Date.now() - 5 * DAY_MS },
    ],
  })
  made = Object.fromEntries(written.conversations.map((conversation, at) => [titles[at] ?? 'Blank', conversation]))
  workspaces = written.workspaces
  for (const data of ORPHANS) {
    await mkdir(dirname(objectOf(home.dir, data)), { recursive: true })
    await writeFile(objectOf(home.dir, data), data)
  }
  ;[host, browser] = await Promise.all([startHost({ home, plugins: allPlugins() }), launchBrowser()])
  client = realClient(host)
  app = await openApp(browser, host, { viewport: { width: 1280, height: 1100 } })
  page = app.page
  await app.expand('shop')
  await app.openConversation('Today')
})
afterAll(async () => {
  await browser?.close()
  await host?.stop()
  await home?.remove()
})

test('the sidebar’s Delete offers the trash first, and Undo puts the conversation back there', async () => {
  await (await app.openRowMenu('Slip')).getByRole('menuitem', { name: 'Delete conversation…' }).click()
  await page.getByRole('dialog', { name: 'Delete “Slip”?' }).waitFor()
  await page.keyboard.press('Enter')
  await toast('Moved “Slip” to the trash.').waitFor()
  await app.row('Slip').waitFor({ state: 'hidden' })
  await button('Undo', toast('Moved “Slip”')).click()
  await toast('Put “Slip” back among the active conversations.').waitFor()
  await expect.poll(() => app.rowTitles('shop')).toContain('Slip')
})

test('Settings has one list, which filters by age, size and blank, and counts attachments in a size', async () => {
  const navigation = (await app.openSettings('Conversations')).locator('nav')
  expect(await navigation.getByRole('button', { name: /Conversations|Archived/ }).count()).toBe(1)
  await choose('Age', 'Idle 90+ days')
  await expect.poll(listed).toEqual(['Stale', 'Staler', 'Busy'])
  await choose('Sort by', 'Oldest first')
  expect(await listed()).toEqual(['Busy', 'Staler', 'Stale'])
  await choose('Sort by', 'Workspace')
  expect(await listed()).toEqual(['Staler', 'Stale', 'Busy'])
  await choose('Age', 'Any age')
  await choose('Size', 'Over 100 KB')
  await expect.poll(listed).toEqual(['Pictures'])
  expect((await stat(made.Pictures.path)).size).toBeLessThan(1e5)
  await choose('Size', 'Any size')
  await choose('Blank conversations', 'Blank only')
  await choose('Workspace', 'notes')
  expect(await listed()).toEqual(['Untitled'])
  await showTab('Archived')
  await page.getByLabel('Search everywhere').check()
  await page.getByLabel('Search titles and messages').fill('stale')
  await expect.poll(() => row('Staler').innerText()).toContain('Active')
})

test('other plugins add their actions to a row and to a selection', async () => {
  await showTab('Active')
  await button('More for “Moved”').click()
  await app.menu.getByRole('menuitem', { name: /^Move/ }).click()
  const dialog = app.dialog.last()
  await dialog.getByRole('checkbox', { name: 'Leave a copy in the archive' }).check()
  await dialog.getByRole('option').filter({ hasText: 'notes' }).click()
  await button('Move', dialog).click()
  await expect.poll(() => row('Moved').innerText()).toContain('notes')
  for (const title of ['Stale', 'Staler']) await row(title).getByRole('checkbox').check()
  expect(await selection().getByRole('button').allInnerTexts()).toEqual(
    expect.arrayContaining(['Move…', 'Archive', 'Move to trash', 'Delete permanently']),
  )
  expect(await cutOff()).toEqual([])
})

test('many are archived at once, except one at work, which stops saying so when its turn ends', async () => {
  const held = host.model.hold('Wait')
  const turn = await host.api.send(made.Busy.id, 'Wait')
  await held.reached
  const working = row('Busy').getByText('Working', { exact: true })
  await working.waitFor()
  await row('Busy').getByRole('checkbox').check()
  await button('Archive', selection()).click()
  await toast('Archived 2 conversations.').waitFor()
  expect(await row('Busy').getByRole('alert').innerText()).toContain('a reply in progress')
  await app.row('Stale').waitFor({ state: 'detached' })
  held.release()
  await turn.finished()
  await working.waitFor({ state: 'hidden' })
  await button('Undo', toast('Archived 2')).click()
  await row('Staler').waitFor()
})

test('the confirmation lists a move’s original, ticked, and the result says what stays', async () => {
  await button('Delete permanently', row('Moved')).click()
  const card = page.getByRole('alertdialog')
  const original = card.getByRole('checkbox', { name: `“Moved” archived, from ${workspaces[0].path}` })
  expect(await original.isChecked()).toBe(true)
  const [{ id }] = (await client.get('active')).sessions.filter(({ title }) => title === 'Moved')
  await writeFile(
    home.path('housekeeping/backed-up.json'),
    JSON.stringify({ format: 1, folders: [{ path: '/mnt/backups', ids: [id] }] }),
  )
  await button('Delete permanently', card).click()
  await toast('Deleted “Moved” permanently. Originals deleted too: 1.').waitFor()
  await page.getByText('The backup in /mnt/backups still has a copy.').waitFor()
  expect(existsSync(made.Moved.path)).toBe(false)
})

test('the idle rule is off until it is turned on, shows what it takes, and an Undo lasts', async () => {
  expect(await client.get('idle-rule')).toMatchObject({ afterDays: null, runs: [] })
  await page.keyboard.press('Escape')
  await app.openConversation('Stale')
  await app.openSettings('Conversations')
  await button('Auto-archive…').click()
  const dialog = page.getByRole('dialog', { name: 'Archive idle conversations' })
  await dialog.getByLabel('Days without a prompt').fill('0')
  expect(await button('Turn on').isEnabled()).toBe(false)
  await dialog.getByLabel('Days without a prompt').fill('7')
  await expect.poll(() => listedIn(dialog)).toEqual(['Pictures', 'Staler', 'Stale'])
  expect(await dialog.getByRole('group', { name: 'Stale', exact: true }).innerText()).toContain('Stays: open')
  await button('Turn on').click()
  await button('Auto-archive: 7 days…').waitFor()
  await showTab('Archived')
  await expect.poll(listed).toEqual(['Pictures', 'Staler', 'Shelved'])
  await button('Undo', page.getByRole('group', { name: '2 conversations archived automatically' })).click()
  await expect.poll(listed).toEqual(['Shelved'])
  expect((await client.post('auto-archive', { afterDays: 7 })).results).toEqual([])
})

test('Storage accounts for every byte, and frees the unused attachments that stay ticked', async () => {
  await client.each('trash', [made.Pictures.id], { from: 'active' })
  const sizeOf = async (folder) => {
    const files = (await readdir(folder, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile())
    const stats = await Promise.all(files.map(({ parentPath, name }) => stat(join(parentPath, name))))
    return [...new Map(stats.map(({ ino, size }) => [ino, size])).values()].reduce((sum, size) => sum + size, 0)
  }
  const pictures = made.Pictures.conversation.images.reduce((sum, { data }) => sum + data.length, 0)
  await expect.poll(async () => (await client.get('storage')).bytes - (await sizeOf(home.dir))).toBe(0)
  const report = await client.get('storage')
  expect(report.kinds).toMatchObject({
    logs: await sizeOf(home.path('sessions')),
    trash: await sizeOf(home.path('housekeeping/trash')),
    attachments: pictures + ORPHANS[0].length + ORPHANS[1].length,
  })
  expect(report.conversations[0]).toMatchObject({ title: 'Pictures', in: 'trash', attachmentBytes: pictures })
  expect(report.workspaces[0]).toMatchObject({ workspaceTitle: LONG, attachmentBytes: pictures })

  await showTab('Storage')
  await page.getByText('Nothing uses 2 attachments').waitFor()
  expect(await cutOff()).toEqual([])
  await button('Review…').click()
  const dialog = page.getByRole('dialog', { name: 'Unused attachments' })
  await expect
    .poll(() => dialog.locator('img').evaluateAll((all) => all.map((one) => one.naturalWidth)))
    .toEqual([640, 64])
  await dialog.getByRole('checkbox').last().uncheck()
  await dialog.getByRole('button', { name: /^Free / }).click()
  await page.getByText('Nothing uses 1 attachment ').waitFor()
  expect(ORPHANS.map((data) => existsSync(objectOf(home.dir, data)))).toEqual([false, true])
  await button(LONG, page.getByRole('list', { name: 'By workspace' })).click()
  await expect.poll(listed).toEqual(['Pictures'])
  expect(app.errors).toEqual([])
})

test('after a restart the rule takes what was open, and leaves what was restored', async () => {
  await app.close()
  await host.restart()
  await expect.poll(() => host.api.archivedIds(), { timeout: 30_000 }).toEqual([made.Shelved.id, made.Stale.id])
})

// What the page says when the user cancels, clicks twice or loses the connection must be what happened.
import { deepEqual } from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { chmod, writeFile } from 'node:fs/promises'
import { delimiter, join } from 'node:path'
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { waitFor } from '@dsh-housekeeping/testkit/host/index'
import { buildConversation, jsonlOf } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { pausedAt } from './pause.ts'
import { outcome } from './stage.ts'
import { openUntidy } from './untidy.ts'

const OLD = Array.from({ length: 130 }, (_, at) => `Old ${at}`)

let dsh, browser, app, page

const button = (name, within = page) => within.getByRole('button', { name, exact: true })
const importEntry = () => button('Import conversations')
const row = (title) => page.getByRole('group', { name: title, exact: true })
const showTab = (name) => page.getByRole('tab', { name: new RegExp(`^${name}`) }).click()
const choose = async (title, item) => (await app.openRowMenu(title)).getByRole('menuitem', { name: item }).click()
const hasFocus = (locator) => locator.evaluate((element) => element.contains(document.activeElement))
const shows = (text) => page.getByText(text).first().waitFor()

/** The user acts, and the host stops just before it commits the change. */
const actUntilCommit = (act) => pausedAt(dsh, 'committing', () => act().then(() => new Promise(() => {})))
const letCommit = () => dsh.evaluate(() => globalThis.pause.resumed.resolve())

async function openMove(title, workspace) {
  await choose(title, 'Move to workspace…')
  await app.dialog.getByRole('option', { name: new RegExp(`^${workspace}`) }).click()
}

/** Leaves the page first: a tab that reconnects while DSH is half started logs a 404. */
async function restart(changes) {
  await page.goto('about:blank')
  await dsh.host.restart(changes)
}

beforeAll(async () => {
  const live = ['Cut off', 'Crashed', 'Shown', 'Chosen'].map((title) => ({ title }))
  const old = OLD.map((title) => ({ title, archived: true, turns: 1, workspace: 'notes' }))
  ;[dsh, browser] = await Promise.all([openUntidy([...live, ...old]), launchBrowser()])
  app = await openApp(browser, dsh.host)
  page = app.page
  await app.expand('shop')
})
afterAll(async () => {
  await browser?.close()
  await dsh?.stop()
})
afterEach(() =>
  deepEqual(
    app.errors.filter((error) => !/net::ERR_|WebSocket|connection/i.test(error)),
    [],
  ),
)

test('Esc that comes too late to stop an import shows the import', async () => {
  const conversation = buildConversation({ cwd: dsh.shop.path, seed: 'late', title: 'Too late' })
  await importEntry().click()
  const file = { name: 'session.jsonl', mimeType: 'text/plain', buffer: Buffer.from(jsonlOf(conversation)) }
  await app.dialog.locator('input[type=file]').first().setInputFiles(file)
  await actUntilCommit(() => button('Import', app.dialog).click())
  await page.keyboard.press('Escape')
  await shows('Stopping…')
  await letCommit()
  await shows('Imported 1 conversation.')
  await page.keyboard.press('Escape')
  await app.row('Too late').waitFor()
  await expect.poll(() => hasFocus(importEntry()), { timeout: 3000 }).toBe(true)
})

test('a move whose answer is lost on the way is still reported', async () => {
  await openMove('Cut off', 'notes')
  await page.route('**/move-to-workspace/move', (route) => route.fetch().then(() => route.abort()), { times: 1 })
  await button('Move', app.dialog).click()
  await shows('Moved “Cut off” to “notes”.')
  await button('Dismiss').click()
  expect(await app.rowTitles('shop')).not.toContain('Cut off')
})

test('a click outside keeps a choice, and Esc gives the focus back to the sidebar', async () => {
  await openMove('Chosen', 'notes')
  await page.mouse.click(5, 5)
  expect(await app.dialog.getByRole('option', { selected: true }).innerText()).toMatch(/^notes/)
  await expect.poll(() => hasFocus(app.dialog), { timeout: 3000 }).toBe(true)
  await page.keyboard.press('Escape')
  await app.dialog.waitFor({ state: 'detached' })
  await expect.poll(() => hasFocus(app.row('Chosen')), { timeout: 3000 }).toBe(true)
})

test('no plugin deletes what a tab shows, or what has changed since the confirmation', async () => {
  const { id } = dsh.made.Shown.conversation
  const reported = page.waitForResponse((response) => response.url().includes(`showing?ids=${id}`))
  await app.openConversation('Shown')
  await reported
  expect(
    [
      await dsh.delete(id),
      await dsh.call('session-archive', 'delete-many', { sessionIds: [id] }).then(({ sessions }) => sessions[0]),
    ].map(outcome),
  ).toEqual(['session-on-screen', 'session-on-screen'])

  await choose('Shown', 'Delete conversation…')
  await button('Delete permanently…').click()
  await shows('These logs are erased')
  await dsh.prompt(id, 'One more thing')
  await button('Delete permanently').click()
  await shows('changed after it was shown, so it was kept')
  await button('Delete permanently').click()
  await shows('Deleted “Shown” permanently.')
  await button('Dismiss').click()
  await app.row('Shown').waitFor({ state: 'detached' })
})

test('a double click trashes one row, and Cancel says how many of a batch went', async () => {
  await app.openSettings('Conversations')
  await showTab('Archived')
  await page.getByLabel('Workspace', { exact: true }).selectOption({ label: 'notes' })
  const first = page.locator('[role=listitem] > [role=group]').first()
  const title = await first.getAttribute('aria-label')
  await button('Move to trash', first).click()
  await row(title).waitFor({ state: 'detached' })
  // The second half of the double click, now over the next row.
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })

  await page.getByLabel('Select all').check()
  await shows('129 selected')
  const selection = page.getByRole('group', { name: 'Selected conversations' })
  // The first row's toast is still up, and must not be in the way.
  await shows(`Moved “${title}” to the trash.`)
  await button('Move to trash', selection).click({ trial: true, timeout: 5000 })
  await actUntilCommit(() => button('Move to trash', selection).click())
  await Promise.all([page.waitForResponse('**/session-archive/cancel'), button('Cancel').click()])
  await letCommit()
  await shows('Moved 100 conversations to the trash. Cancelled: 29 stayed as they were.')
  await page.getByRole('tab', { name: 'Trash (101)' }).waitFor()
  await shows('29 conversations')
  expect(await page.getByRole('checkbox', { checked: true }).count()).toBe(0)
  await page.keyboard.press('Escape')
})

test('after a crash in a move the page does not claim it, and the conversation is back at once', async () => {
  await openMove('Crashed', 'notes')
  await actUntilCommit(() => button('Move', app.dialog).click())
  await dsh.host.kill()
  await shows('see what changed before you try again')
  await restart({ mount: [new URL('no-late-start-plugin.ts', import.meta.url)] })
  await waitFor('recovery', () => existsSync(dsh.made.Crashed.path))
  await page.goto(dsh.host.url)
  await app.ready()
  await app.expand('shop')
  await expect.poll(() => app.rowTitles('shop')).toContain('Crashed')
})

// DSH runs zenity on a Linux desktop. Other systems have no chooser that a script can stand in for.
test.runIf(process.platform === 'linux')(
  'the folder that the system’s chooser gives becomes the workspace',
  async () => {
    const folder = await dsh.home.project('新 project', { 'README.md': '' })
    const bin = await dsh.home.project('bin')
    await writeFile(join(bin, 'zenity'), `#!/bin/sh\necho '${folder}'\n`)
    await chmod(join(bin, 'zenity'), 0o755)
    await restart({
      mount: [],
      env: { SSH_CONNECTION: '', SSH_TTY: '', DISPLAY: ':99', PATH: bin + delimiter + process.env.PATH },
    })
    await page.goto(dsh.host.url)
    await app.ready()
    await choose('Chosen', 'Move to workspace…')
    await button('New workspace…').click()
    await app.dialog.getByRole('option', { selected: true, name: /^新 project/ }).waitFor()
    await button('Move', app.dialog).click()
    await shows('Moved “Chosen” to “新 project”.')
    await app.expand('新 project')
    expect(await app.rowTitles('新 project')).toEqual(['Chosen'])
  },
)

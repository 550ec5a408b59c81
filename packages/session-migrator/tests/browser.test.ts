// The packed plugin in a real DSH, in Chromium.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { jsonlOf, png } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { exportOf, unzip, writeFiles, zipOf } from './archives.ts'
import { dropOn } from './dragging.ts'
import { startMigrator } from './real-host.ts'

let dsh, api, home, browser, app, page, notes

beforeAll(async () => {
  ;[dsh, browser] = await Promise.all([startMigrator(), launchBrowser()])
  ;({ api, home } = dsh.host)
  notes = await api.createWorkspace(await home.project('notes'))
  app = await openApp(browser, dsh.host)
  ;({ page } = app)
  // DSH moves the focus to its composer once the first blank session is ready, whatever is open by then.
  await page.locator('textarea:focus').waitFor()
  page.setDefaultTimeout(15_000)
})
afterEach(async () => {
  while ((await app.dialog.count()) > 0) await page.keyboard.press('Escape')
})
afterAll(async () => {
  await browser?.close()
  await dsh?.host.stop()
})

const button = (name) => page.getByRole('button', { name, exact: true })
const shows = (text) => expect.poll(() => app.dialog.last().innerText()).toContain(text)
const saved = async (name, content) => join(await writeFiles(join(home.root, 'Downloads'), [[name, content]]), name)
const savedZip = (source) => saved(`dsh-session-${source.id}.zip`, zipOf(exportOf(source)))
const ownerOf = async (id) => (await api.workspaces()).find(({ sessionIds }) => sessionIds.includes(id))?.title

async function pressFocused(name) {
  await button(name).and(page.locator(':focus')).waitFor()
  await page.keyboard.press('Enter')
}

async function choose(label, paths) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(label).press('Enter')])
  await chooser.setFiles(paths)
}

test('by keyboard: a ZIP is previewed, imported into the likeliest workspace, opened and continued', async () => {
  const source = dsh.foreign({ title: 'Checkout review', images: 1, subagents: 2, turns: 3 })
  await button('Import conversations').press('Enter')
  await choose('Choose files…', await savedZip(source))
  await shows('2 subagents · 1 attachment')
  await shows('From /far/away/shop')
  expect(await api.session(source.id)).toBeUndefined()
  await pressFocused('Import')
  await shows('Imported 1 conversation.')
  await pressFocused('Open imported conversation')
  await app.row('Checkout review').and(page.locator('[aria-selected=true]')).waitFor()
  await app.send('And now?')
  await page.getByText('Done: And now?').waitFor()
  expect([await ownerOf(source.id), app.errors]).toEqual(['shop', []])
})

test('a repeat comes only as a copy, and Undo names the copy before it takes it back', async () => {
  const source = dsh.foreign({ title: 'Twice' })
  await dsh.send(zipOf(exportOf(source)), dsh.shop)
  await app.expand('shop')
  await dropOn(button('Import conversations'), [await saved('renamed.zip', zipOf(exportOf(source)))])
  await shows('Already here')
  await button('Import a copy').click()
  await shows('A copy with new ids')
  await expect.poll(() => app.row('Twice').count()).toBe(2)
  await app.dialog.getByRole('button', { name: 'Undo' }).click()
  await shows('Removes 1 conversation')
  await shows('Twice')
  await button('Undo import').click()
  await expect.poll(() => app.row('Twice').count()).toBe(1)
})

test('a folder dropped on a workspace goes there, and can also be chosen', async () => {
  const source = dsh.foreign({ images: 1, subagents: 1 })
  const folder = await writeFiles(
    join(home.root, 'unpacked'),
    exportOf(source).map(([name, data]) => [name.replace(':', '_'), data]),
  )
  await button('Import conversations').click()
  await choose('Choose a folder…', folder)
  await shows('1 subagent · 1 attachment')
  await page.keyboard.press('Escape')
  await expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe('Import conversations')
  await button('Import conversations').click()
  await dropOn(page.getByRole('option', { name: 'notes' }), [folder])
  await shows('1 subagent · 1 attachment')
  await button('Import').click()
  await shows('In notes')
  expect(await ownerOf(source.id)).toBe('notes')
})

test('an export dropped on the page is taken; an image, and anything on the composer, is not', async () => {
  const zip = await savedZip(dsh.foreign({ title: 'Dropped' }))
  await dropOn(page.getByText('Done: And now?'), [await saved('photo.png', png(3))])
  await page.getByRole('img', { name: 'photo.png' }).waitFor()
  await dropOn(app.composer, [zip])
  expect(await app.dialog.count()).toBe(0)
  await dropOn(page.getByText('Done: And now?'), [zip])
  await shows('Dropped')
})

test('several files: each folder gets a workspace, and each conversation its outcome', async () => {
  const wide = () => [{ type: 'sandbox/mode', data: { mode: 'danger-full-access' } }]
  const sources = [
    dsh.foreign({ title: '<b>Notes</b>', cwd: 'C:\\Users\\ann\\notes', extraEvents: wide }),
    dsh.foreign({ title: 'New project', cwd: '/old/garden', images: 1 }),
    dsh.foreign({ title: 'Unwanted', cwd: '/old/other' }),
  ]
  const files = [
    await savedZip(sources[0]),
    await saved('session (1).jsonl', jsonlOf(sources[1])),
    await savedZip(sources[2]),
  ]
  await button('Import conversations').click()
  await choose('Choose files…', [...files, await saved('broken.zip', 'PK')])
  for (const text of ['<b>Notes</b>', '1 conversation: Wider permissions', 'broken.zip', 'Import 1 conversation'])
    await shows(text)
  expect(await page.getByLabel('Workspace for C:\\Users\\ann\\notes').inputValue()).toBe(notes.path)
  await page.getByLabel('Workspace for /old/garden').selectOption({ label: 'Choose a folder…' })
  await page.getByLabel('Folder path').fill(await home.project('garden'))
  await button('Use this folder').click()
  await shows('Attachments are missing')
  expect(await api.workspaces()).toHaveLength(2)
  await button('Import 2 conversations').click()
  await shows('Still waiting for a folder: 1 conversation')
  expect(await Promise.all(sources.map(({ id }) => ownerOf(id)))).toEqual(['notes', 'garden', undefined])
})

test('bad input is explained, and Cancel stops an import that then runs from the same upload', async () => {
  const source = dsh.foreign({ bytes: 15e6, streaming: 'little' })
  await button('Import conversations').click()
  await choose('Choose files…', await saved('session.jsonl', 'hello\n'))
  await shows('line 1: this is not the header of a DSH conversation log')
  await choose('Choose files…', await savedZip(source))
  await button('Import').waitFor()
  // The request is held back, so that Cancel is certain to come first.
  const cancelled = page.waitForResponse('**/session-migrator/cancel')
  await page.route('**/session-migrator/import', (route) => cancelled.then(() => route.continue()), { times: 1 })
  await button('Import').click()
  await page.getByRole('progressbar').waitFor()
  await button('Cancel').click()
  await shows('Cancelled. Nothing was changed.')
  expect(await api.session(source.id)).toBeUndefined()
  await button('Import').click()
  await shows('Imported 1 conversation.')
})

test('chosen conversations are exported from a row’s menu', async () => {
  await app.expand('shop')
  await (await app.openRowMenu('Checkout review')).getByRole('menuitem', { name: 'Export…' }).click()
  await page.getByLabel('Filter conversations').fill('twice')
  await page.getByRole('checkbox', { name: 'Twice' }).check()
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export').click()])
  expect(download.suggestedFilename()).toMatch(/^dsh-conversations-[\d-]{10}\.zip$/)
  const manifest = JSON.parse(new Map(await unzip(await readFile(await download.path()))).get('manifest.json'))
  expect(manifest.conversations.map(({ title }) => title)).toEqual(['Checkout review', 'Twice'])
})

test('after a restart the titles are there, and the last import can still be undone, in Chinese', async () => {
  await dsh.send(zipOf(exportOf(dsh.foreign({ title: '最后一个' }))), notes)
  await dsh.restart()
  await using chinese = await openApp(browser, dsh.host, { language: 'zh', theme: 'dark' })
  await chinese.expand('notes')
  await chinese.row('最后一个').waitFor()
  await chinese.page.getByRole('button', { name: '导入会话' }).click()
  await chinese.dialog.getByRole('button', { name: '撤销' }).click()
  await chinese.page.getByRole('button', { name: '撤销导入' }).click()
  await chinese.row('最后一个').waitFor({ state: 'detached' })
  expect(chinese.errors).toEqual([])
})

// What the page says of a restore and of awkward imports, with every plugin installed.
import { rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { Home } from '@dsh-housekeeping/testkit/host/index'
import { buildConversation, jsonlOf, say, writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest'
import { backUp } from '../src/backup/back-up.ts'
import { stoppedHome } from '../src/backup/stopped-home.ts'
import { edited, exportOf, writeFiles, zipOf } from './archives.ts'
import { filesIn } from './backups.ts'
import { startComputer } from './computers.ts'
import { dropOn } from './dragging.ts'

const MANY = 6
let old, stored, folder, dsh, browser, app, page
let seed = 0

const button = (name) => page.getByRole('button', { name, exact: true })
const shows = (text) => expect.poll(() => app.dialog.last().innerText(), { timeout: 15_000 }).toContain(text)
const saved = async (name, content) => join(await writeFiles(join(dsh.home.root, 'Downloads'), [[name, content]]), name)
const foreign = (more) => buildConversation({ cwd: '/far/shop', seed: `page ${seed++}`, ...more })
const savedZip = (source, entries = exportOf(source)) => saved(`dsh-session-${source.id}.zip`, zipOf(entries))
const backUpOld = async () => backUp(await stoppedHome(old.dir), folder)
const titles = async () => (await dsh.api.workspaces()).map(({ title }) => title)

async function pickFolder(path) {
  await page.getByLabel('Folder path').fill(path)
  await button('Use this folder').click()
}

async function openRestore(from = folder) {
  await app.openSettings('Conversations')
  await page.getByRole('tab', { name: 'Backup' }).click()
  await page.getByRole('button', { name: /^Restore/ }).click()
  await pickFolder(from)
}

async function importFiles(paths) {
  await button('Import conversations').click()
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Choose files…').click()])
  await chooser.setFiles(paths)
}

beforeAll(async () => {
  old = await Home.create()
  vi.stubEnv('XDG_STATE_HOME', join(old.root, 'state'))
  const wide = () => [{ type: 'sandbox/mode', data: { mode: 'danger-full-access' } }]
  stored = await writeHome(old, {
    workspaces: ['shop', 'notes', 'garden'],
    defaults: { turns: 1, streaming: 'little' },
    conversations: [
      { title: 'Checkout review', workspace: 'shop', subagents: 1, images: 1 },
      { title: 'Roses', workspace: 'garden' },
      { title: `A very long name ${'that goes on '.repeat(12)}`.trim(), workspace: 'notes' },
      ...Array.from({ length: MANY }, () => ({ workspace: 'notes', extraEvents: wide })),
    ],
  })
  folder = join(old.root, 'Dropbox')
  await backUpOld()
  await rename(join(old.root, 'projects'), join(old.root, 'elsewhere'))
  ;[dsh, browser] = await Promise.all([startComputer(), launchBrowser()])
  for (const name of ['shop', 'notes']) await dsh.home.project(name, { 'README.md': name })
  app = await openApp(browser, dsh.host)
  ;({ page } = app)
  page.setDefaultTimeout(15_000)
})
afterEach(async () => {
  while ((await app.dialog.count()) > 0) await page.keyboard.press('Escape')
})
afterAll(async () => {
  await browser?.close()
  await dsh?.host.stop()
  await old?.remove()
})

test('a new computer is told once where the folders are, and a missing one holds up no other', async () => {
  await openRestore()
  await shows(`3 folders under ${join(old.root, 'projects')} are not on this computer.`)
  await button('Locate…').click()
  await pickFolder(dsh.home.root)
  await shows('none of those folders is in it')
  await pickFolder(dsh.projects)
  await shows('1 conversation: Left out until the folder is found.')
  expect((await app.dialog.last().innerText()).match(/Wider permissions/g)).toHaveLength(1)
  expect(await titles()).toEqual([])
  await button(`Restore ${MANY + 2} conversations`).click()
  await shows(`Restored ${MANY + 2} conversations. New workspaces: shop and notes.`)
  await shows('Still waiting for a folder: 1 conversation.')
  expect(await titles()).toEqual(['shop', 'notes'])
})

test('the next restore says how each stands, filters by it, and updates the one on screen', async () => {
  const [review, , long] = stored.conversations
  await app.expand('shop')
  await app.openConversation('Checkout review')
  await dsh.say(long.conversation.id, 'Here')
  for (const { path } of [review, long]) await say(path, 'Said over there')
  await backUpOld()
  await dsh.home.project('garden')
  await openRestore()
  await shows('Updates the one here')
  const filter = page.getByLabel('Show', { exact: true })
  expect(await filter.locator('option').allInnerTexts()).toEqual([
    `All (${MANY + 3})`,
    'New (1)',
    'Newer (1)',
    'Diverged (1)',
    `Already here (${MANY})`,
  ])
  await filter.selectOption('diverged')
  await shows('both are kept')
  expect(await app.dialog.last().innerText()).not.toContain('Roses')
  await button('Restore 3 conversations').click()
  await shows('Restored 2 conversations. Updated 1 conversation.')
  await button('Undo').click()
  await shows('Removes the workspaces that it made: garden.')
  await shows('Puts 1 conversation back as before.')
  while ((await app.dialog.count()) > 0) await page.keyboard.press('Escape')
  await page.getByText('Said over there').waitFor()
  await app.send('And here')
  await page.getByText('Done: And here').waitFor()
  expect(app.errors).toEqual([])
})

test('events of another plugin are skipped on request, and a broken log is named while the rest comes', async () => {
  const marked = foreign({ title: 'With notes', extraEvents: () => [{ type: 'acme/note', data: {} }] })
  const [mendable, broken, bare] = [
    foreign({ title: 'No usage' }),
    foreign({ title: 'Cut short' }),
    foreign({ title: 'Alone', subagents: 2 }),
  ]
  const withLog = (source, change) => savedZip(source, [['session.jsonl', edited(jsonlOf(source), change)]])
  await importFiles([
    await savedZip(marked),
    await withLog(mendable, (rows) => (rows.find(({ type }) => type === 'assistant/message').data.usage = null)),
    await withLog(broken, (rows) => rows.splice(-3, 1)),
    await withLog(bare, () => {}),
  ])
  for (const text of ['Cut short', 'Faults in the log are mended', 'Subagents are missing', 'Import 2 conversations'])
    await shows(text)
  await page.getByRole('checkbox', { name: 'Have DSH skip the events that it does not know: acme/note' }).check()
  await button('Import 3 conversations').click()
  await shows('It lacks 2 subagents.')
  await shows('1 conversation could not come.')
  for (const { id } of [marked, mendable]) await dsh.say(id, 'Go on')
  expect(await dsh.api.session(broken.id)).toBeUndefined()
})

test('a drop on the sidebar chooses that workspace, a folder that is here is its own, and Cancel makes none', async () => {
  await dropOn(app.workspaceRow('notes'), [await saved('any name.zip', zipOf(exportOf(foreign())))])
  await shows('From /far/shop')
  await expect.poll(() => page.getByRole('option', { selected: true }).innerText()).toContain('notes')
  await page.keyboard.press('Escape')

  await dsh.addWorkspace('acme/app')
  const [cwd, before] = [await dsh.home.project('globex/app'), await titles()]
  await importFiles(await savedZip(foreign({ cwd })))
  await expect.poll(() => page.getByRole('option', { selected: true }).innerText()).toContain(cwd)
  await button('New workspace…').click()
  await pickFolder(await dsh.home.project('other'))
  await expect.poll(() => page.getByRole('option', { selected: true }).innerText()).toContain('other')
  await button('Cancel').click()
  expect(await titles()).toEqual(before)
})

test('Undo does not claim what is in the trash or was moved, and a missing folder is named', async () => {
  const [trashed, moved] = [foreign(), foreign({ title: 'Wanderer' })]
  const gone = await dsh.addWorkspace('gone')
  await rename(gone.path, `${gone.path}-away`)
  expect(await dsh.send(zipOf(exportOf(moved)), gone)).toMatchObject({ message: expect.stringContaining(gone.path) })
  const shop = await dsh.workspace('shop')
  const { result } = await dsh.send(zipOf(exportOf(trashed)), shop)
  await dsh.trash(trashed.id)
  expect(await dsh.post('undo', result)).toMatchObject({ code: 'copy-changed', reason: { code: 'undo-trashed' } })
  await dsh.send(zipOf(exportOf(moved)), shop)
  await dsh.move(moved.id, 'notes', false)
  await button('Import conversations').click()
  await app.dialog.getByRole('button', { name: 'Undo' }).click()
  await shows('"Wanderer" has been moved since')
  expect(await button('Undo import').isDisabled()).toBe(true)
})

test('a restore of which nothing came does not say that nothing needed to', async () => {
  const roots = stored.workspaces.slice(0, 2).map(({ path }) => ({ path }))
  await writeFile(old.path('workspace-groups.json'), JSON.stringify({ groups: { both: { roots } } }))
  await backUpOld()
  await writeFile(dsh.home.path('workspace-groups.json'), '{ "groups": ')
  await openRestore()
  await button('Restore').click()
  await shows('The workspace group “both” was not added.')
  expect(await app.dialog.last().innerText()).not.toContain('Nothing needed')
  await rm(dsh.home.path('workspace-groups.json'))
})

test('a backup that has not all arrived is not said to be here already', async () => {
  const partial = join(old.root, 'half-synced')
  await dsh.backUp(partial)
  await dsh.say(stored.conversations[0].conversation.id, 'One more')
  const before = await filesIn(partial, /\.tar$/)
  await dsh.backUp(partial)
  for (const path of await filesIn(partial, /\.tar$/)) if (!before.includes(path)) await rm(path)
  await openRestore(partial)
  await shows('is incomplete, so the one before it is used')
  expect(await app.dialog.last().innerText()).not.toContain('has all of it already')
})

test('an Undo that cannot remove the workspace says so', async () => {
  const cwd = await dsh.home.project('stubborn', { 'README.md': '' })
  await importFiles(await savedZip(foreign({ cwd })))
  await button('Import').click()
  await shows('New workspaces: stubborn.')
  await dsh.host.evaluate(({ workspaceRegistry }) => {
    workspaceRegistry.delete = () => (delete workspaceRegistry.delete, Promise.reject(new Error('It is stuck')))
  })
  await button('Undo').click()
  await button('Undo import').click()
  await page.getByText(/^The import was undone, but a workspace or attachment of it is left.*It is stuck/).waitFor()
  expect(await titles()).toContain('stubborn')
})

test('a command that a crash cut off does not go on saying that it imports', async () => {
  const started = { type: 'command/run', data: { commandId: 'c', name: 'session-import', source: { kind: 'user' } } }
  const source = foreign({ title: 'Cut off', turns: 1, extraEvents: () => [started] })
  await dsh.send(zipOf(exportOf(source)), await dsh.workspace('shop'))
  await app.openConversation('Cut off')
  await page.getByText('DSH stopped before it answered.').waitFor()
  expect(await page.getByText('Importing…').count()).toBe(0)
})

test('the command answers in full and in Chinese, before the first message too', async () => {
  await using chinese = await openApp(browser, dsh.host, { language: 'zh', theme: 'dark' })
  const says = (text) => expect.poll(() => chinese.dialog.last().innerText(), { timeout: 15_000 }).toContain(text)
  await chinese.page.locator('textarea:focus').waitFor()
  await chinese.send(`/session-import ${await saved('all.tar.gz', gzipSync('tar'))}`)
  await says('这是 tar.gz 压缩包')
  await chinese.page.keyboard.press('Escape')
  await chinese.expand('shop')
  await chinese.openConversation('Checkout review')
  await chinese.send(`/session-import ${await savedZip(foreign({ title: '远方来信' }))}`)
  await says('已导入 1 个会话')
  await chinese.page.keyboard.press('Escape')
  await chinese.page.getByText(/已导入 1 个会话。 远方来信，位于/).waitFor()
  expect(chinese.errors).toEqual([])
})

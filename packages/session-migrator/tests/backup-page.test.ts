import { readFile, rename, rm, truncate, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { Home, startHost } from '@dsh-housekeeping/testkit/host/index'
import { writeHome } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { backUp } from '../src/backup/back-up.ts'
import { readBackup } from '../src/backup/read.ts'
import { stoppedHome } from '../src/backup/stopped-home.ts'
import { API, client, unzip } from './archives.ts'
import { contentsOf, filesIn } from './backups.ts'

const PLUGINS = ['move-to-workspace', 'session-migrator', 'workspace-merge', 'session-archive', 'registry-doctor']
const MARKUP = '<b>Old</b> plan'

let home, host, browser, app, folder, stored, routes
const button = (name) => app.page.getByRole('button', { name, exact: true })
const shown = () => app.dialog.first().innerText()
const status = async () => (await host.api.fetch(`${API}/backup-status`)).json()

/** The manifest of the ZIP that this button downloads. */
const downloaded = async (name) => {
  const [download] = await Promise.all([
    app.page.waitForEvent('download'),
    app.page.getByRole('button', { name }).click(),
  ])
  return JSON.parse((await unzip(await readFile(await download.path()))).at(-1)[1])
}

async function openTab() {
  await app.reload()
  await app.openSettings('Conversations')
  await app.page.getByRole('tab', { name: 'Backup' }).click()
}

beforeAll(async () => {
  home = await Home.create()
  stored = await writeHome(home, {
    workspaces: ['shop', 'notes'],
    conversations: [
      { title: 'Checkout review', subagents: 2, images: 1, workspace: 'shop' },
      { title: MARKUP, archived: true, workspace: 'shop' },
      { title: 'Loose ends', ungrouped: true },
      { title: 'Mislaid', workspace: 'notes' },
    ],
  })
  await writeFile(
    home.path('workspace-groups.json'),
    JSON.stringify({ version: 1, groups: { all: { roots: [{ id: 'a', path: home.root }] } } }),
  )
  folder = await home.project('Dropbox')
  ;[host, browser] = await Promise.all([startHost({ home, plugins: PLUGINS }), launchBrowser()])
  routes = client((path, init) => host.api.fetch(path, init))
  app = await openApp(browser, host)
})

afterAll(async () => {
  await browser?.close()
  await host?.stop()
  await home?.remove()
})

test('a folder is chosen, backed up to during a turn, and verified', async () => {
  const held = host.model.hold('Wait')
  const id = await host.api.converse(stored.workspaces[1], 'Running')
  const { data } = (await host.api.history(id)).find(({ type }) => type === 'assistant/message')
  const rating = { sessionId: id, messageId: data.message.id, rating: 'positive', note: 'Good', ifVersion: null }
  await host.evaluate((ctx, request) => ctx.get('messageFeedback').put(request), rating)
  const turn = await host.api.send(id, 'Wait')
  await held.reached
  await openTab()
  await button('Choose folder…').waitFor()
  await button('Choose folder…').click()
  const path = app.page.getByRole('textbox', { name: 'Folder path' })
  await path.fill(home.path('sessions'))
  await button('Use this folder').click()
  await app.page.getByText('is inside the DSH home').waitFor()
  await path.fill(folder)
  await path.press('Enter')
  await button('Back up now').click()
  await expect.poll(shown).toMatch(/Backed up 5 conversations on [^]*5 conversations · [^]*This computer/)
  held.release()
  await turn.finished()
  expect((await readBackup(folder)).computers).toMatchObject([{ groups: [{ name: 'all' }], lacking: [] }])
  vi.stubEnv('XDG_STATE_HOME', home.root)
  for (const path of [folder, (await backUp(await stoppedHome(home.dir), await home.project('disk'))).folder]) {
    const { logs } = (await readBackup(path)).computers[0].conversations.find((one) => one.id === id)
    expect(logs[0].ratings).toMatchObject([{ note: 'Good' }])
  }

  await button('Verify').click()
  await expect.poll(shown).toContain('The backup is sound.')
  const [pack] = await filesIn(folder, /\.tar$/)
  await writeFile(pack, (await readFile(pack)).fill(0, 600, 700))
  await button('Verify').click()
  await expect.poll(shown).toContain('is damaged.')
  await button('Repair').click()
  await expect.poll(shown).toContain('Backed up 5 conversations')
  expect(await routes.post('backup-verify', {})).toMatchObject({ remarks: [] })
})

test('a selection of the Conversations page is exported', async () => {
  await app.page.getByRole('tab', { name: /^Active/ }).click()
  for (const name of ['Mislaid', 'Loose ends']) await app.page.getByRole('checkbox', { name }).check()
  await button('Export…').click()
  const { conversations, workspaces, groups } = await downloaded(/^Export$/)
  expect(conversations.map(({ title }) => title).sort()).toEqual(['Loose ends', 'Mislaid'])
  expect([workspaces.map(({ title }) => title), groups]).toEqual([['notes'], undefined])
  await button('Done').click()
  await app.page.getByRole('tab', { name: 'Backup' }).click()
})

test('a deleted conversation is pruned, and a lost or shortened one is named and stays', async () => {
  const [, old, loose, mislaid] = stored.conversations
  const archive = '/api/dsh-housekeeping/session-archive'
  const plan = await host.api.post(`${archive}/delete-plan`, { sessionIds: [old.id] })
  expect(await plan.text()).toContain(JSON.stringify(folder))
  const deleted = await host.api.post(`${archive}/delete-many`, { sessionIds: [old.id] })
  expect(await deleted.json()).toMatchObject({ sessions: [{ ok: true }] })
  await rm(dirname(mislaid.path), { recursive: true })
  await truncate(loose.path, 2000)
  await button('Back up now').click()
  await expect
    .poll(shown)
    .toMatch(/“Loose ends”\s+Its log on this computer has become shorter[^]*“Mislaid”\s+Its log is gone/)
  await button('Prune…').click()
  const isTicked = (name) => app.page.getByRole('checkbox', { name }).isChecked()
  expect([await isTicked(MARKUP), await isTicked('Mislaid'), await isTicked('Loose ends')]).toEqual([
    true,
    false,
    false,
  ])
  await button('Erase from backup').click()
  await app.page.getByText('Erased what this computer’s backup kept of 1 conversation.').waitFor()
  await expect.poll(shown).toContain('Only in the backup: 2 conversations')
  const kept = Object.keys(await contentsOf(folder))
  expect([kept.includes(old.id), kept.includes(mislaid.id), kept.length]).toEqual([false, true, 4])
})

test('an export has a place of its own, names missing subagents, and downloads again after a restart', async () => {
  const [{ id, tree }] = stored.conversations
  await rm(dirname(tree[2].path), { recursive: true })
  await app.page.getByRole('checkbox', { name: 'Back up daily' }).check()
  await expect.poll(status).toMatchObject({ daily: true })
  await button('Export…').click()
  const manifest = await downloaded(/^Export$/)
  expect(manifest).toMatchObject({
    workspaces: [{ title: 'shop', sessionIds: [id] }, { title: 'notes' }],
    groups: [{ name: 'all' }],
  })
  await app.page.getByText('“Checkout review” is in the export without 1 subagent').waitFor()

  await host.shutdown()
  await app.page.getByRole('button', { name: /^Download/ }).click()
  await app.page.getByText('The connection to DSH was lost').waitFor()
  expect(await app.page.getByText('The download has started').count()).toBe(0)
  // For the next test: yesterday's backup, and its disk is not there.
  const settings = JSON.parse(await readFile(home.path('housekeeping/backup.json'), 'utf8'))
  settings.lastSuccess.at -= 24 * 3_600_000
  await writeFile(home.path('housekeeping/backup.json'), JSON.stringify(settings))
  await rename(folder, join(home.root, 'unplugged'))
  await host.restart({ plugins: ['session-migrator'] })
  expect((await downloaded(/^Download/)).conversations).toHaveLength(manifest.conversations.length)
})

test('installed alone, it has a page, which tells of a daily backup that failed', async () => {
  await expect.poll(status).toMatchObject({ lastFailure: { code: 'backup-folder-missing' } })
  await app.reload()
  await app.page.getByText('The daily backup failed. There is no folder').waitFor()
  await app.openSettings('Backup')
  await expect.poll(shown).toMatch(/The backup failed on .*Connect its disk[^]*Backed up 3 conversations[^]*Export…/)
  await rename(join(home.root, 'unplugged'), folder)
  await button('Back up now').press('Enter')
  await expect.poll(shown).toContain('This computer')
  await expect.poll(shown).toContain('A subagent of “Checkout review”')
  expect(await shown()).not.toContain('failed')
})

test('Restore brings back what the backup kept', async () => {
  await button('Restore…').click()
  await app.page.getByRole('button', { name: /^Restore \d/ }).waitFor()
  await app.page.getByRole('button', { name: /^Restore \d/ }).click()
  await app.page
    .getByText(/^(Restored|Updated) \d/)
    .first()
    .waitFor()
  await app.page.keyboard.press('Escape')
  await expect.poll(shown).toContain('Backed up 4 conversations')
  expect(await shown()).not.toContain('Its log')
})

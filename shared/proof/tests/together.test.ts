// All five plugins together and each alone, in a real DSH and Chromium.
import { deepEqual } from 'node:assert/strict'
import { rmdir } from 'node:fs/promises'
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { allPlugins, runDsh } from '@dsh-housekeeping/testkit/host/index'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { pausedAt } from './pause.ts'
import { openStage, realHost } from './stage.ts'
import { rowOf, servedPaths } from './switches.ts'

const MARKUP = '<img src=x onerror=alert(1)> $& {title}'
const FOLDER = "&lt;b&gt; {path} $'"

const STOCK = {
  menu: ['Rename', 'Fork session', 'Archive session'],
  buttons: [],
  sections: ['General', 'Models', 'Plugins', 'Agent presets'],
}
const ENTRIES = {
  'move-to-workspace': {
    menu: ['Move to workspace…', 'Organize conversations…', 'Delete conversation…'],
    buttons: ['Move to workspace…', 'More for this conversation'],
    sections: ['Conversations'],
  },
  'registry-doctor': { sections: ['Doctor'] },
  'session-archive': { sections: ['Conversations'] },
  'session-migrator': { menu: ['Export…', 'Share…'], buttons: ['Import conversations'], sections: ['Backup'] },
  'workspace-merge': { sections: ['Groups'] },
}

let dsh, browser, app, second, plain

const button = (name, within = app.page) => within.getByRole('button', { name, exact: true })

function entriesOf(plugins) {
  const all = [STOCK, ...plugins.map((plugin) => ENTRIES[plugin])]
  const entries = Object.fromEntries(
    Object.keys(STOCK).map((kind) => [kind, [...new Set(all.flatMap((one): string[] => one[kind] ?? []))].sort()]),
  )
  // The archive's page takes Backup in as a tab.
  const hasPage = plugins.includes('session-archive')
  return { ...entries, sections: entries.sections.filter((name) => !(hasPage && name === 'Backup')) }
}

/** Also opens each of our Settings pages, and waits until it has loaded. */
async function entriesShown() {
  await app.expand('shop')
  await app.openConversation(plain.title)
  await button('Session log').waitFor()
  const buttons = []
  for (const name of entriesOf(allPlugins()).buttons) buttons.push(...(await button(name).all()).map(() => name))
  const menu = await (await app.openRowMenu(plain.title)).getByRole('menuitem').allInnerTexts()
  await app.page.keyboard.press('Escape')
  const navigation = (await app.openSettings()).locator('nav')
  const sections = await navigation.getByRole('button').allInnerTexts()
  for (const name of sections.filter((section) => !STOCK.sections.includes(section))) {
    await button(name, navigation).click()
    await app.dialog.getByRole('heading', { name, exact: true }).waitFor()
    await expect.poll(() => app.dialog.locator('[role=progressbar], [aria-busy=true]').count()).toBe(0)
    expect(await app.dialog.getByRole('alert').allInnerTexts()).toEqual([])
  }
  await app.page.keyboard.press('Escape')
  return { menu: menu.sort(), buttons, sections: sections.sort() }
}

async function restart(changes) {
  await Promise.all([app.close(), second?.close()])
  await dsh.host.restart(changes)
  app = await openApp(browser, dsh.host)
}

async function choose(title, item) {
  await (await app.openRowMenu(title)).getByRole('menuitem', { name: item }).click()
}

async function moveTo(title, workspace, keepId = false) {
  await choose(title, 'Move to workspace…')
  await app.dialog.getByRole('checkbox').setChecked(!keepId)
  await app.dialog.getByRole('option').filter({ hasText: workspace }).click()
  await button('Move', app.dialog).click()
  await app.dialog.waitFor({ state: 'hidden' })
}

async function importInto(workspace, buffer) {
  await button('Import conversations').click()
  // Sooner than the toasts of the earlier steps go, so they must not cover it.
  const click = button('Choose files…').click({ timeout: 10_000 })
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), click])
  await chooser.setFiles({ name: 'export.zip', mimeType: 'application/zip', buffer })
  await app.dialog.getByText(MARKUP).waitFor()
  await app.dialog.getByRole('option').filter({ hasText: workspace }).click()
  await button('Import', app.dialog).click()
  await button('Open imported conversation').click()
}

beforeAll(async () => {
  ;[dsh, browser] = await Promise.all([openStage(realHost), launchBrowser()])
  plain = await dsh.conversation()
  app = await openApp(browser, dsh.host)
})
afterAll(async () => {
  await browser?.close()
  await dsh?.stop()
})
afterEach(() => deepEqual([...app.errors, ...(second?.errors ?? [])], []))

describe('all five', { timeout: 180_000 }, () => {
  test('each entry is there once', async () => {
    expect(await entriesShown()).toEqual(entriesOf(allPlugins()))
  })

  test('the notice of a missing folder stands above the import entry, and does not squeeze it', async () => {
    const { workspaceId, path } = await dsh.workspace('gone')
    await dsh.conversation({ workspaceId, path })
    await rmdir(path)
    // As when the user comes back from a file manager.
    await app.page.evaluate(() => dispatchEvent(new Event('focus')))
    const notice = await button('Folder missing: gone').boundingBox()
    const entry = await button('Import conversations').boundingBox()
    expect(entry.y).toBeGreaterThanOrEqual(notice.y + notice.height)
    expect(entry.width).toBeGreaterThanOrEqual(notice.width)
    await dsh.evaluate((ctx, id) => ctx.workspaceRegistry.delete(id), workspaceId)
  })

  test('with any of our pages open, a minute passes without a request of ours', async () => {
    await using tab = await openApp(browser, dsh.host)
    await tab.page.clock.install()
    const asked = []
    tab.page.on('request', (request) => request.url().includes('/api/dsh-housekeeping/') && asked.push(request))
    await tab.reload()
    await tab.openSettings()
    for (const name of entriesOf(allPlugins()).sections.filter((section) => !STOCK.sections.includes(section))) {
      await button(name, tab.dialog).click()
      await tab.dialog.getByRole('heading', { name, exact: true }).waitFor()
      await tab.page.clock.runFor(1000)
      await Promise.all(asked.map(async (request) => (await request.response())?.status()))
      const before = asked.length
      await tab.page.clock.runFor(60_000)
      expect(asked.slice(before).map((request) => request.url())).toEqual([])
    }
    expect(asked).not.toEqual([])
  })

  test('a title and a folder made of markup pass through every plugin as text, and a second tab follows', async () => {
    const odd = await dsh.workspace(FOLDER)
    await dsh.conversation(dsh.shop, MARKUP)
    second = await openApp(browser, dsh.host, { theme: 'dark', language: 'zh' })
    const tabs = [app, second]
    for (const tab of tabs) for (const workspace of ['shop', FOLDER]) await tab.expand(workspace)
    const rows = (tab) => Promise.all([tab.row(MARKUP).count(), tab.rowTitles(FOLDER)])
    const inBothTabs = (...expected) => expect.poll(() => Promise.all(tabs.map(rows))).toEqual([expected, expected])
    await second.openConversation(MARKUP)

    await moveTo(MARKUP, FOLDER)
    await app.page.getByText(`Moved “${MARKUP}” to “${FOLDER}”.`).waitFor()
    await inBothTabs(1, [MARKUP])
    // In the sidebar and the header: left on the archived original, it would take prompts out of sight.
    await expect.poll(() => second.page.getByText(MARKUP).count()).toBe(2)

    await choose(MARKUP, 'Export…')
    await app.dialog.getByText(MARKUP).first().waitFor()
    const [download] = await Promise.all([app.page.waitForEvent('download'), button('Export', app.dialog).click()])
    const zip = Buffer.concat(await (await download.createReadStream()).toArray())
    await button('Done').click()

    await choose(MARKUP, 'Delete conversation…')
    await button('Delete permanently…', app.dialog).click()
    await app.dialog.getByText(`Delete “${MARKUP}” permanently?`).waitFor()
    await app.dialog.getByRole('checkbox').uncheck()
    await button('Delete permanently', app.dialog).click()
    await app.dialog.getByRole('alert').getByText('open in a DSH window').waitFor()
    await Promise.all([second.page.waitForResponse('**/showing?*'), second.openConversation(plain.title)])
    await button('Delete permanently', app.dialog).click()
    await app.dialog.getByText('Other conversations still hold its earlier messages').waitFor()
    await app.page.keyboard.press('Escape')
    await inBothTabs(0, [])

    await app.openSettings('Conversations')
    await app.dialog.getByRole('tab', { name: 'Archived' }).click()
    await app.dialog.getByLabel('Search titles and messages').fill('onerror')
    await app.dialog.locator('mark').first().waitFor()
    await button(MARKUP, app.dialog).first().click()
    await app.page.getByRole('dialog', { name: MARKUP }).locator('article').first().waitFor()
    await app.page.keyboard.press('Escape')
    await app.dialog.getByRole('tab', { name: 'Recent moves' }).click()
    await app.dialog.getByText(FOLDER).waitFor()
    await app.dialog.getByRole('tab', { name: 'Archived' }).click()
    await button('Move to trash', app.dialog).click()
    await app.page.getByText(`Moved “${MARKUP}” to the trash.`).waitFor()
    await button('General', app.dialog).click()
    await app.page.keyboard.press('Escape')

    await importInto(FOLDER, zip)
    await inBothTabs(1, [MARKUP])
    await app.send('Go on')
    await app.page.getByText('Done: Go on').waitFor()
    expect(await dsh.places(MARKUP)).toEqual([FOLDER, 'trash'])

    const [id] = await dsh.idsWith(MARKUP)
    await dsh.evaluate((ctx, at, member) => ctx.workspaceRegistry.get(at).detachSession(member), odd.workspaceId, id)
    await app.openSettings('Doctor')
    await app.dialog.getByText(MARKUP).waitFor()
    await button('Regroup (1)').click()
    await inBothTabs(1, [MARKUP])
    await app.page.keyboard.press('Escape')
    // As an element, the image would have asked for `x`, and the 404 would be among the errors.
    expect(await dsh.leftovers()).toEqual([])
  })

  test.each(['beginning', 'committing'])('a tab that opens when a move is %s ends up right', async (step) => {
    const { id, title } = await dsh.conversation()
    const running = await pausedAt(dsh, step, () => dsh.relocate(id, dsh.notes))
    await second.reload()
    await second.expand('shop')
    await second.row(plain.title).waitFor()
    await running.resume()
    await second.expand('notes')
    await expect.poll(() => second.rowTitles('notes')).toContain(title)
    await second.openConversation(title)
    await second.send(`After ${step}`)
    await second.page.getByText(`Done: After ${step}`).waitFor()
    expect(await second.row(title).count()).toBe(1)
  })

  test('another plugin keeps our paths for scripts, loaded before ours or after, and the page needs none', async () => {
    const paths = (await servedPaths(dsh.host)).filter((path) =>
      /^\/(move-to-workspace|organize|delete-session|dsh-session-archive|api\/session\.import)/.test(path),
    )
    const ownPaths = (await servedPaths(dsh.host)).filter((path) => path.startsWith('/api/dsh-housekeeping/'))
    const file = new URL('rival-plugin.ts', import.meta.url)
    for (const [order, workspace] of [
      ['before', 'mobile'],
      ['after', 'shop'],
    ]) {
      const delayed = order === 'before' ? allPlugins().map(rowOf) : []
      await restart({
        mount: [{ file, config: { paths, after: order === 'after' ? ownPaths : [] } }],
        patch: delayed.map((id) => ({ id, inject: ['rival'] })),
      })
      for (const path of paths) expect(await (await dsh.host.api.post(path, {})).text()).toBe('rival')
      await app.expand(order === 'before' ? 'shop' : 'mobile')
      await moveTo(plain.title, workspace, true)
      expect(await dsh.places(plain.title)).toEqual([workspace])
      await app.openSettings('Conversations')
      await app.dialog.getByRole('tab', { name: 'Trash' }).click()
      await app.dialog.getByText(MARKUP).waitFor()
      expect(app.errors).toEqual([])
    }
  })
})

test.each(allPlugins())('%s alone has its own entries and no others', async (plugin) => {
  await restart({ plugins: [plugin], mount: [], patch: [] })
  expect(await entriesShown()).toEqual(entriesOf([plugin]))
  expect(dsh.host.output).not.toContain('dsh-housekeeping]')
})

test('after an uninstall DSH is as it was, and what the plugins moved and imported goes on', async () => {
  await dsh.host.restart({ plugins: allPlugins() })
  await dsh.host.shutdown()
  const packages = allPlugins().map((plugin) => `@dsh-housekeeping/${plugin}`)
  await runDsh(dsh.home.dir, ['plugin', '--profile', 'web', 'remove', ...packages])
  await restart()
  expect(await entriesShown()).toEqual(entriesOf([]))
  expect(await app.page.content()).not.toMatch(/dsh-housekeeping[/=]|dshhk-/)
  for (const title of [plain.title, MARKUP]) {
    const [id] = await dsh.idsWith(title)
    expect(await dsh.host.api.session(id)).toMatchObject({ title })
    expect((await dsh.host.api.prompt(id, 'Without them')).reason).toBe('completed')
  }
})

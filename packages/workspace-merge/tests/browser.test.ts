// Settings, the tool cards and the approval card, in Chromium on a real DSH. SCREENSHOTS names a folder to save views in.
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { allPlugins, callTool, startHost } from '@dsh-housekeeping/testkit/host/index'
import { startDouble } from '@dsh-housekeeping/ui/tests/double/index'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { homeOutsideTemp, statusesIn } from './project.ts'

const LONG_ID = 'the-shared-component-library-of-the-storefront-and-the-back-office-and-of-all-other-clients'
const FILE = 'src/AmountInput.ts'
const SOURCE = 'export function parseAmount(text) {\n  const amount = Number(text)\n  return Math.round(amount)\n}\n'
const EDIT = { path: FILE, old_string: 'Math.round(amount)', new_string: 'Math.round(amount * 100) / 100' }

let home, host, browser, app, page, groupFile, pc, mobile, lib

beforeAll(async () => {
  home = await homeOutsideTemp()
  groupFile = home.path('workspace-groups.json')
  pc = await home.project('pc', { [FILE]: SOURCE })
  mobile = await home.project('mobile', { [FILE]: SOURCE.replaceAll('\n', '\r\n') })
  lib = await home.project('lib', { [FILE]: '<b>export {}</b>\n' })
  ;[host, browser] = await Promise.all([startHost({ home, plugins: allPlugins() }), launchBrowser()])
  await host.api.converse(await host.api.createWorkspace(pc), 'Amounts')
  await host.api.converse(await host.api.createWorkspace(await home.project('notes')), 'Unrelated')
  app = await openApp(browser, host)
  page = app.page
})

afterEach(() => {
  // A refusal that a test provokes is an HTTP error, which Chromium logs.
  const faults = app.errors.splice(0).filter((error) => !/status of 4\d\d/.test(error))
  if (faults.length > 0) throw new Error(faults.join('\n'))
})

afterAll(async () => {
  await browser?.close()
  await host?.stop()
  await home?.remove()
})

const button = (name) => page.getByRole('button', { name, exact: true })
const field = (name) => page.getByRole('textbox', { name, exact: true })
const stored = async () => JSON.parse(await readFile(groupFile, 'utf8')).groups
const copies = () => Promise.all([pc, mobile].map((root) => readFile(join(root, FILE), 'utf8')))
const capture = (name, tab = page) =>
  process.env.SCREENSHOTS && tab.screenshot({ path: join(process.env.SCREENSHOTS, `merge-${name}.png`) })

async function pickFolder(path) {
  await button('Add folder…').press('Enter')
  await button('Another folder…').press('Enter')
  await page.getByRole('option').first().waitFor()
  await field('Folder path').fill(path)
  await button('Use this folder').press('Enter')
}

test('a group is made from the workspaces and the folder picker, by keyboard', async () => {
  await app.openSettings('Groups')
  await page.getByText('No groups yet').waitFor()
  await button('New group').press('Enter')
  await page.keyboard.type('shop')
  await page.keyboard.press('Enter')
  await page.getByText('Add at least one folder.').waitFor()
  await pickFolder(mobile)
  await button('Add folder…').press('Enter')
  await page.getByRole('option', { name: 'notes' }).waitFor()
  await capture('add-folder')
  await page.keyboard.type('projects/pc')
  await page.keyboard.press('Enter')
  await pickFolder(lib)
  await button('Move pc up').press('Enter')
  await page.getByRole('listitem', { name: 'lib' }).getByRole('checkbox').press('Space')
  await field('Description (optional)').fill('Desktop and mobile clients')
  await capture('editor')
  await page.keyboard.press('Enter')
  await button('Edit “shop”').waitFor()
  expect((await stored()).shop).toEqual({
    description: 'Desktop and mobile clients',
    roots: [
      { id: 'pc', path: pc },
      { id: 'mobile', path: mobile },
      { id: 'lib', path: lib, readOnly: true },
    ],
  })
})

test('two roots with one folder are refused, and a long id leaves room for its path', async () => {
  const before = await stored()
  await button('Edit “shop”').click()
  await field('Folder').last().fill('~/projects/pc/')
  await button('Save').click()
  await page.getByText('"pc" and "lib" are the same folder').waitFor()
  expect(await stored()).toEqual(before)
  await page.keyboard.press('Escape')

  await writeFile(
    groupFile,
    JSON.stringify({ groups: { ...before, [LONG_ID]: { roots: [{ id: LONG_ID, path: lib }] } } }),
  )
  await page.evaluate(() => window.dispatchEvent(new Event('focus')))
  const path = page.getByRole('listitem', { name: LONG_ID }).getByTitle(lib)
  expect(await path.evaluate((element) => element.clientWidth > 0 && element.scrollWidth <= element.clientWidth)).toBe(
    true,
  )
  await page.setViewportSize({ width: 640, height: 800 })
  await capture('narrow')
  await page.setViewportSize({ width: 1280, height: 800 })
  await button(`Remove “${LONG_ID}”`).click()
  await button('Remove').click()
  await path.waitFor({ state: 'detached' })
  await page.getByRole('heading', { name: 'Remove “' }).waitFor({ state: 'detached' })
  await writeFile(groupFile, JSON.stringify({ version: 1, groups: before }, null, 2))
})

test('an edit made by hand meanwhile is not overwritten, and a broken file shows its line', async () => {
  await button('Edit “shop”').click()
  const text = (await readFile(groupFile, 'utf8')).replace(/,\s*"readOnly": true/, '')
  await writeFile(groupFile, text)
  await button('Save').click()
  await page.getByText('changed elsewhere').waitFor()
  await page.keyboard.press('Escape')
  expect(await readFile(groupFile, 'utf8')).toBe(text)

  await writeFile(groupFile, text.replace('"groups":', '"groups"'))
  await page.evaluate(() => window.dispatchEvent(new Event('focus')))
  await page.getByText('line 3: colon expected').waitFor()
  await writeFile(groupFile, text)
  await button('Try again').click()
  await button('Edit “shop”').waitFor()
})

test('a VS Code workspace is imported, renamed and removed', async () => {
  const folders = '{ "name": "Docs", "path": "../docs" }, { "path": "." }, { "uri": "vscode-vfs://github/a/b" },'
  await writeFile(join(lib, 'shop.code-workspace'), `\uFEFF{ // mine\r\n"folders": [${folders}] }`)
  await button('Import…').click()
  await field('Path of the file').fill(pc)
  await page.keyboard.press('Enter')
  await page.getByText('There is no .code-workspace file there').waitFor()
  await field('Path of the file').fill(lib)
  await page.keyboard.press('Enter')
  await page.getByText('not local folders: vscode-vfs://github/a/b').waitFor()
  expect(await field('Name').evaluate((element) => element === document.activeElement)).toBe(true)
  await page.keyboard.press('Enter')
  await page.getByText('already a group with this name').waitFor()
  await field('Name').fill('library')
  await button('Save').click()
  await page.getByText('folder not found').waitFor()
  await capture('settings')
  expect((await stored()).library.roots.map(({ id }) => id)).toEqual(['docs', 'lib'])

  await button('Edit “library”').click()
  await field('Name').fill('books')
  await button('Save').click()
  await button('Remove “books”').click()
  await button('Remove').click()
  await expect.poll(async () => Object.keys(await stored())).toEqual(['shop'])
  await page.getByRole('heading', { name: 'Remove “books”' }).waitFor({ state: 'detached' })
  await page.keyboard.press('Escape')
})

const retry = (args) => ({ ...args, sandbox_permissions: 'danger-full-access', justification: 'Mobile needs it too.' })
const lastResult = () => host.model.requests.at(-1).toolResults.at(-1)

test('a rejected retry changes nothing; an approved one applies once everywhere', async () => {
  await app.expand('pc')
  await app.openConversation('Amounts')
  const before = await copies()
  host.model.on('Try it', callTool('ws_edit', retry(EDIT)), 'Left alone.')
  await app.send('Try it')
  await button('Reject').click()
  await page.getByText('Left alone.').waitFor()
  expect([lastResult(), await copies()]).toEqual([expect.stringContaining('the user rejected'), before])
  expect(await page.locator('[data-tool=ws_edit]').innerText()).toMatch(/pc denied\s+mobile denied/)

  const steps = [callTool('ws_diff', { path: FILE }), callTool('ws_edit', EDIT), callTool('ws_edit', retry(EDIT))]
  host.model.on('Keep the cents in every client', ...steps, 'Both clients now keep cents.')
  await app.send('Keep the cents in every client')
  await page.getByText(`[${join(pc, FILE)}, ${join(mobile, FILE)}]`).waitFor()
  await capture('approval')
  expect(await copies()).toEqual(before)
  await button('Allow once').click()
  await page.getByText('Both clients now keep cents.').waitFor()
  expect(statusesIn(lastResult())).toEqual({ pc: 'changed', mobile: 'changed', lib: 'not-found' })
  expect(await copies()).toEqual(before.map((text) => text.replace(EDIT.old_string, EDIT.new_string)))
})

test('the header names the active group, and Settings lets it be written without asking', async () => {
  await app.expand('notes')
  await app.openConversation('Unrelated')
  await button('Workspace group: shop').waitFor({ state: 'detached' })
  await app.openConversation('Amounts')
  await app.openSettings('Groups')
  await page.getByRole('checkbox', { name: 'Write without asking' }).press('Space')
  await page.getByRole('dialog', { name: 'Write in “shop” without asking' }).getByTitle(mobile).waitFor()
  await capture('grant')
  await button('Allow').press('Enter')
  await page.getByRole('checkbox', { name: 'Write without asking', checked: true }).waitFor()
  await capture('granted')
  await page.keyboard.press('Escape')
  await button('Workspace group: shop').press('Enter')
  await expect
    .poll(() => page.getByRole('dialog', { name: 'Workspace group: shop' }).innerText())
    .toMatch(/mobile\s+No asking/)
  await capture('active')
  await page.keyboard.press('Escape')

  const changes = [
    { root: 'pc', path: FILE, old_string: 'parseAmount', new_string: 'readAmount' },
    { root: 'mobile', path: FILE, rename_to: 'src/amount.ts' },
    { root: 'mobile', path: 'NOTES.md', content: '# 1' },
  ]
  const looks = [
    callTool('ws_read', { path: FILE, limit: 1 }),
    callTool('ws_ls', { path: '~/elsewhere' }),
    callTool('ws_diff', { path: '.' }),
  ]
  host.model.on('Rename it', callTool('ws_apply', { changes }), callTool('ws_undo'), ...looks, 'Renamed, and back.')
  await app.send('Rename it')
  await page.getByText('Renamed, and back.').waitFor()
  expect(await page.locator('[data-tool=ws_apply]').innerText()).toMatch(/pc changed\s+mobile renamed\s+mobile created/)
  expect(await page.locator('[data-tool=ws_undo]').innerText()).toMatch(
    /AmountInput.ts · amount.ts · NOTES.md\s+pc reverted\s+mobile reverted ×3/,
  )
})

test('cards show every root and its diff, after a restart too, and in Chinese', async () => {
  const card = page.locator('[data-tool=ws_edit]').last()
  expect(await card.innerText()).toMatch(/pc changed\s+mobile changed\s+lib text not found/)
  await card.getByRole('button').press('Enter')
  expect(await card.locator('[data-kind=added]').allInnerTexts()).toEqual(Array(2).fill(`+  return ${EDIT.new_string}`))
  await page.locator('[data-tool=ws_apply]').getByRole('button').click()
  await page.getByText('Rename it', { exact: true }).evaluate((element) => element.scrollIntoView())
  await capture('card')
  await app.close()

  await host.restart()
  app = await openApp(browser, host, { theme: 'dark', language: 'zh' })
  page = app.page
  await app.expand('pc')
  await app.openConversation('Amounts')
  await page.getByRole('button', { name: /跨目录比较 src.*pc 基准/ }).click()
  expect(await page.locator('[data-kind=added]').innerText()).toBe('+<b>export {}</b>')
  const closed = page.locator('[data-tool^=ws_] > [aria-expanded=false]')
  while ((await closed.count()) > 0) await closed.first().click()
  expect(await page.locator('[data-tool=ws_read] li pre').allInnerTexts()).toEqual([
    ...Array(2).fill('1: export function parseAmount(text) {'),
    '1: <b>export {}</b>',
  ])
  const said = await page.locator('[data-tool^=ws_] :is(p, button, summary)').allInnerTexts()
  expect(said).toEqual(
    expect.arrayContaining([
      '你拒绝了这次写入。',
      '改为 src/amount.ts',
      '文件未读完，下一页从第 2 行开始。',
      '路径不在任何根目录中，或误以根目录的 ID 开头。',
    ]),
  )
  expect(said.filter((text) => /[a-z]+ [a-z]+ [a-z]+/i.test(text))).toEqual([])
  await button('工作区组：shop').waitFor()
  await page.locator('[data-tool=ws_apply]').scrollIntoViewIfNeeded()
  await capture('card-zh')
  await app.openSettings('工作区组')
  await button('编辑“shop”').click()
  await field('文件夹').first().fill('pc')
  await button('保存').click()
  await page.getByText('“pc”不是完整路径。').waitFor()
  await capture('editor-zh')
  await page.keyboard.press('Escape')
  const text = await readFile(groupFile, 'utf8')
  await writeFile(groupFile, text.replace('"groups":', '"groups"'))
  await page.evaluate(() => window.dispatchEvent(new Event('focus')))
  await page.getByText('第 3 行，缺少冒号。').waitFor()
  await writeFile(groupFile, text)
})

test('a card that the first release stored still shows', async () => {
  await page.keyboard.press('Escape')
  const result = { root: 'pc', path: join(pc, FILE), status: 'reverted', detail: 'As it was stored.', diff: '-a\n+b' }
  await host.evaluate((ctx, meta) => void (ctx.tools.get('ws_undo').output.presentationMeta = () => meta), {
    version: 1,
    group: 'shop',
    results: [result],
  })
  host.model.on('Undo that', callTool('ws_undo'), 'Undone.')
  await app.send('Undo that')
  await page.getByText('Undone.').waitFor()
  const card = page.locator('[data-tool=ws_undo]').last()
  await card.getByRole('button').click()
  expect(await card.innerText()).toMatch(/AmountInput.ts\s+pc 已撤销\s+~.projects.pc.*\s+As it was stored.\s+-a\s+\+b/)
})

test('Settings also works on the stand-in for the page of 0.2, under a proxy prefix', async () => {
  const double = await startDouble()
  try {
    const list = await (await host.api.fetch('/api/dsh-housekeeping/workspace-merge/groups')).text()
    double.routes['workspace-merge/groups'] = (_request, response) =>
      response.setHeader('content-type', 'application/json').end(list)
    app = await double.open(browser, [join(import.meta.dirname, '..', 'lib', 'client.cjs')])
    page = app.page
    await button('Edit “shop”').click()
    expect(await field('Folder').first().inputValue()).toBe(pc)
  } finally {
    double.stop()
  }
})

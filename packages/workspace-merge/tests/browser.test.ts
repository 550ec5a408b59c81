// Settings, the tool cards and the approval card, in Chromium on a real DSH. SCREENSHOTS names a folder to save views in.
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { callTool, startHost } from '@dsh-housekeeping/testkit/host/index'
import { startDouble } from '@dsh-housekeeping/ui/tests/double/index'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { homeOutsideTemp, statusesIn } from './project.ts'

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
  ;[host, browser] = await Promise.all([startHost({ home, plugins: ['workspace-merge'] }), launchBrowser()])
  await host.api.converse(await host.api.createWorkspace(pc), 'Amounts')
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
  await page.getByRole('option').first().waitFor()
  await field('Folder path').fill(path)
  await button('Use this folder').press('Enter')
}

test('a group is made with the folder picker, by keyboard', async () => {
  await app.openSettings('Workspace groups')
  await page.getByText('No groups yet').waitFor()
  await button('New group').press('Enter')
  await page.keyboard.type('shop')
  await page.keyboard.press('Enter')
  await page.getByText('Add at least one folder.').waitFor()
  for (const path of [mobile, pc, lib]) await pickFolder(path)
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
  await button('Save').click()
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

test('cards show every root and its diff, after a restart too, and in Chinese', async () => {
  const card = page.locator('[data-tool=ws_edit]').last()
  expect(await card.innerText()).toMatch(/pc changed\s+mobile changed\s+lib text not found/)
  await card.getByRole('button').press('Enter')
  expect(await card.locator('[data-kind=added]').allInnerTexts()).toEqual(Array(2).fill(`+  return ${EDIT.new_string}`))
  await page.getByText('Both clients now keep cents.').click()
  await capture('card')
  await app.close()

  await host.restart()
  app = await openApp(browser, host, { theme: 'dark', language: 'zh' })
  page = app.page
  await app.expand('pc')
  await app.openConversation('Amounts')
  await page.getByRole('button', { name: /跨目录比较.*pc 基准/ }).click()
  expect(await page.locator('[data-kind=added]').innerText()).toBe('+<b>export {}</b>')
  await capture('card-zh')
  await app.openSettings('工作区组')
  await button('编辑“shop”').click()
  await capture('editor-zh')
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

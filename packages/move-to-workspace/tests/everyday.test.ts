// The ways to move, and to change a folder, as the page shows them with all five plugins installed.
import { openApp } from '@dsh-housekeeping/testkit/browser/index'
import { callTool, continuableSubagent } from '@dsh-housekeeping/testkit/host/index'
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { openUntidy, shownIn, toastIn } from './untidy.ts'

const SHOP = ['Drag me', 'Stays', 'Typed', 'Slow', 'Copied', 'Homeless']

let dsh, host, home, ids, call, workspace, app, page, second

const button = (name) => page.getByRole('button', { name, exact: true })
const toast = (text) => toastIn(app, text)
const dismiss = (text) => toast(text).getByRole('button', { name: 'Dismiss' }).click()
const undo = (text) => toast(text).getByRole('button', { name: 'Undo' }).click()
const rowsOf = (name, tab = app) => expect.poll(() => shownIn(tab, name), { timeout: 10_000 })
const choose = async (title, item) => (await app.openRowMenu(title)).getByRole('menuitem', { name: item }).click()
const option = (name) => page.getByRole('listbox').getByRole('option', { name })
const comeBack = (tab = app) => tab.page.evaluate(() => dispatchEvent(new Event('focus')))

async function typeFolder(path) {
  await page.getByRole('textbox', { name: 'Folder path' }).fill(path)
  await page.keyboard.press('Enter')
}

async function changeFolder(title) {
  await app.workspaceRow(title).hover()
  await button(`Workspace actions for ${title}`).click()
  await page.getByRole('menuitem', { name: 'Change folder…' }).click()
}

/** Starts a turn, and gives the function that ends it. */
async function keepBusy(id, prompt) {
  const held = host.model.hold(prompt)
  await host.api.send(id, prompt)
  await held.reached
  onTestFinished(() => held.release())
  return () => held.release()
}

beforeAll(async () => {
  dsh = await openUntidy({ shop: SHOP, notes: ['Memo'], blog: ['Post'], vacant: [] })
  ;({ host, home, ids, call, workspace } = dsh)
  const viewport = { width: 1280, height: 1100 }
  app = await openApp(dsh.browser, host, { viewport })
  second = await openApp(dsh.browser, host, { viewport, language: 'zh', theme: 'dark' })
  page = app.page
  for (const tab of [app, second]) {
    tab.page.setDefaultTimeout(15_000)
    for (const name of ['shop', 'notes', 'blog']) await tab.expand(name)
    await shownIn(tab, 'shop')
  }
})
afterAll(() => dsh?.stop())

test('a row that is dragged onto another workspace moves, and the rows that it passed stay as they were', async () => {
  await app.row('Drag me').hover()
  await page.mouse.down()
  for (const row of [app.row('Typed'), app.row('Slow'), app.row('Memo')]) {
    const { x, y, height } = await row.boundingBox()
    await page.mouse.move(x + 80, y + height / 2, { steps: 3 })
  }
  await page.mouse.up()
  await rowsOf('notes', second).toEqual(['Drag me', 'Memo'])
  expect((await workspace('notes')).sessionIds).toContain(ids['Drag me'])
  await undo('Moved “Drag me” to “notes”.')
  await dismiss('is back where it was')
  await rowsOf('shop').toEqual(SHOP)
})

test('/move takes a workspace or a folder, and says what it does not know', async () => {
  await app.openConversation('Typed')
  await app.send('/move nowhere')
  await page
    .getByText(/no workspace or folder “nowhere”.*notes/)
    .first()
    .waitFor()
  await app.send('/move NOTES')
  await dismiss('Moved “Typed” to “notes”.')
  await rowsOf('notes').toContain('Typed')
  expect(await app.composer.inputValue()).toBe('')

  const path = await home.project('a new one')
  await app.send('/move "../a new one"')
  await toast('Moved “Typed” to “a new one”.').waitFor()
  expect(await workspace('a new one')).toMatchObject({ path, sessionIds: [ids.Typed] })
  await undo('Moved “Typed”')
  await dismiss('is back where it was')
  await app.workspaceRow('a new one').waitFor({ state: 'detached' })
})

test('Undo says so when the workspace that the conversation left has been removed', async () => {
  const { workspaceId } = await host.api.createWorkspace(await home.project('brief'))
  const id = await host.api.converse({ workspaceId }, 'Stranded')
  await app.expand('brief')
  await app.row('Stranded').dragTo(app.workspaceRow('notes'))
  await toast('Moved “Stranded” to “notes”.').waitFor()
  await host.evaluate((ctx, id) => ctx.workspaceRegistry.delete(id), workspaceId)
  await undo('Moved “Stranded”')
  await dismiss('“Stranded” is in Ungrouped')
  await rowsOf('notes').not.toContain('Stranded')
  expect((await host.api.workspaces()).flatMap(({ sessionIds }) => sessionIds)).not.toContain(id)
  await call('delete', { sessionId: id })
})

test('a running conversation moves when it finishes, unless that is cancelled in any tab', async () => {
  const finish = await keepBusy(ids.Slow, 'Think')
  for (const tab of [app, second]) await tab.openConversation('Slow')
  const banner = page.getByText('This conversation moves to “blog” when it finishes.')
  await app.row('Slow').dragTo(app.workspaceRow('blog'))
  await page.getByText('still has a reply in progress').waitFor()
  await button('Move when it finishes').click()
  await banner.waitFor()
  await comeBack(second)
  await second.page.getByRole('button', { name: '取消移动' }).click()
  await banner.waitFor({ state: 'detached' })

  await app.send('/move blog')
  await banner.waitFor()
  expect(await shownIn(app, 'shop')).toContain('Slow')
  finish()
  await dismiss('Moved “Slow” to “blog”.')
  await page.getByText('Released.').waitFor()
  await rowsOf('blog', second).toEqual(['Slow', 'Post'])
  expect(await banner.count()).toBe(0)
})

test('after a copy every tab goes on with its draft, the chosen model, and the subagents', async () => {
  host.model.on('Delegate', continuableSubagent('Watch'), 'Started.')
  const { toolResults } = await host.api.prompt(ids.Copied, 'Delegate')
  const [formerId] = /[\da-f-]{36}/.exec(JSON.stringify(toolResults))
  await host.api.idle(ids.Copied)
  const { current, groups } = await host.api.rpc('session.models', { sessionId: ids.Copied })
  const other = groups[0].models.find(({ id }) => id !== current.model)
  await host.api.rpc('session.selectModel', { sessionId: ids.Copied, provider: current.provider, model: other.id })
  await host.api.rpc('session.selectModel', { sessionId: ids.Memo, ...current })
  for (const [at, tab] of [app, second].entries()) {
    await tab.openConversation('Copied')
    await tab.composer.fill(`Draft ${at}`)
  }
  const goesOn = async (name) => {
    for (const [at, tab] of [app, second].entries()) {
      await rowsOf(name, tab).toContain('Copied')
      await expect.poll(() => tab.row('Copied').getAttribute('aria-selected')).toBe('true')
      await expect.poll(() => tab.composer.inputValue()).toBe(`Draft ${at}`)
      await tab.page.getByText(other.name).first().waitFor()
    }
  }
  const to = { sessionId: ids.Copied, workspaceId: (await workspace('notes')).workspaceId }
  const relocated = await call('move', { ...to, keepId: true })
  await goesOn('notes')
  await call('undo', relocated)
  const undone = await call('move', to)
  await goesOn('notes')
  expect(await call('undo', undone)).toMatchObject({ ok: true })
  await goesOn('shop')

  const copy = await call('move', to)
  await goesOn('notes')
  host.model.on('Nudge', callTool('send_message', { subagent_id: formerId, message: 'Any news?' }), 'Asked.')
  await host.api.prompt(copy.sessionId, 'Nudge')
  await host.api.idle(copy.sessionId)
  const asked = (prompt) => host.model.requests.find((request) => request.prompt.includes(prompt))
  const [child] = await host.api.subagents(copy.sessionId)
  await expect.poll(() => asked('Any news?')?.sessionId).toBe(child.id)
  expect(child.id).not.toBe(formerId)
  expect(asked('Nudge').body.model).toBe(other.id)
  const standing = await host.evaluate((ctx) => ctx.get('agentDefaultModel').currentSelection())
  expect(standing.model).toBe(current.model)
})

test('New workspace… makes none until the move', async () => {
  const path = await home.project('later')
  for (const ending of ['Cancel', 'Move']) {
    await choose('Homeless', 'Move to workspace…')
    await button('New workspace…').click()
    await typeFolder(path)
    await page.getByText('The workspace “later” is created with the move.').waitFor()
    expect(await workspace('later')).toBeUndefined()
    await button(ending).click()
  }
  await dismiss('Moved “Homeless” to “later”.')
  expect((await workspace('later')).sessionIds).toEqual([ids.Homeless])
})

test('an empty folder is not missing; one that an agent has made again is, until the notice is hidden', async () => {
  const notice = button('Folder missing: blog')
  expect(await page.getByRole('button', { name: /missing/ }).count()).toBe(0)
  const { path } = await workspace('blog')
  await rename(path, `${path}-2`)
  await comeBack()
  await notice.waitFor()
  await home.project('blog', { 'stray.md': '' })
  await Promise.all([page.waitForResponse('**/overview'), comeBack()])
  await notice.click()
  await page.getByText('is now a new one').waitFor()
  await button('Hide the notice').click()
  await notice.waitFor({ state: 'detached' })
})

test('Change folder… names a conversation that is at work, takes groups along, and leaves earlier moves undoable', async () => {
  const { path } = await workspace('blog')
  const groups = home.path('workspace-groups.json')
  await writeFile(groups, '{ "version": 1, ')
  const finish = await keepBusy(ids.Post, 'Ponder')
  await changeFolder('blog')
  await button('Choose another folder…').click()
  await typeFolder(`${path}-2`)
  await button('Reconnect').click()
  await page.getByText('Still at work: “Post”.').waitFor()
  finish()
  await host.api.idle(ids.Post)
  await button('Reconnect').click()
  await page.getByText('workspace groups still use').waitFor()
  await writeFile(groups, JSON.stringify({ version: 1, groups: { web: { roots: [{ id: 'blog', path }] } } }))
  await button('Reconnect').click()
  await dismiss(`“blog” now uses ${path}-2.`)
  expect(await readFile(groups, 'utf8')).toContain('blog-2')

  await app.openSettings('Conversations')
  await page.getByRole('tab', { name: 'Recent moves' }).click()
  await page.getByRole('group', { name: 'Slow' }).getByText('shop → blog').waitFor()
  await button('Undo the move of Slow').click()
  await dismiss('“Slow” is back where it was.')
  await button('Undo the change of folder of blog').click()
  await dismiss(`“blog” uses ${path} again.`)
  await page.keyboard.press('Escape')
  await rowsOf('blog').toEqual(['Post'])
  await rowsOf('shop').toContain('Slow')
  expect(await readFile(groups, 'utf8')).not.toContain('blog-2')
})

test('another workspace’s folder is marked and keeps its title, and Undo parts the two again', async () => {
  const [{ path }, notes] = [await workspace('blog'), await workspace('notes')]
  host.model.on('Describe', callTool('write', { file_path: 'README.md', content: 'x' }), 'Written.')
  await host.api.prompt(ids.Post, 'Describe')
  await home.project('notes', { 'README.md': '' })
  await rm(path, { recursive: true })
  const titles = async () => (await host.api.workspaces()).map(({ title }) => title)
  const [before, inNotes] = [await titles(), await shownIn(app, 'notes')]
  await changeFolder('blog')
  await option(/already the workspace “notes”/).click()
  await app.dialog.getByRole('alert').getByText('That folder is the workspace “notes”.').waitFor()
  await button('Merge').click()
  await rowsOf('notes').toContain('Post')
  expect(await workspace('notes')).toMatchObject({ workspaceId: notes.workspaceId })
  await undo('Merged “blog” into “notes”.')
  await dismiss(`“blog” uses ${path} again.`)
  await rowsOf('blog').toEqual(['Post'])
  await rowsOf('notes').toEqual(inNotes)
  expect(await titles()).toEqual(before)
  await mkdir(path)
})

test('Organize shows totals and sources, leaves a guess unticked, and spares what has moved since', async () => {
  const mono = await host.api.createWorkspace(await home.project('mono'))
  for (const name of ['api', 'pricing-engine']) await host.api.createWorkspace(await home.project(`mono/${name}`))
  await host.api.converse(mono, 'Which API key')
  const id = await host.api.converse(mono, 'Tune pricing-engine')
  await choose('Stays', 'Organize conversations…')
  const guess = app.dialog.getByRole('group', { name: 'Which API key' })
  await guess.getByText('From mono · a guess from one common word').waitFor()
  expect(await guess.getByRole('checkbox').isChecked()).toBe(false)
  await page.getByText('Selected: 2 of 3 conversations, into 2 workspaces (0 new).').waitFor()
  await call('move', { sessionId: id, workspaceId: (await workspace('notes')).workspaceId, keepId: true })
  await button('Organize').click()
  await page.getByText(/moved to .*notes in the meantime/).waitFor()
  await button('Close').last().click()
  await rowsOf('notes').toContain('Tune pricing-engine')
})

test('one mapping reconnects every folder of a renamed parent, and one Undo takes that back', async () => {
  const parent = dirname((await workspace('shop')).path)
  const layout = async () => (await host.api.workspaces()).map(({ title, path }) => [title, path])
  const [before, inShop] = [await layout(), await shownIn(second, 'shop')]
  await rename(parent, `${parent}-新`)
  await comeBack(second)
  const zh = (name) => second.page.getByRole('button', { name })
  await zh(`${before.length} 个文件夹丢失`).click()
  await zh('批量处理…').click()
  await expect.poll(() => second.page.getByRole('textbox', { name: '新上级文件夹' }).inputValue()).toBe(`${parent}-新`)
  await zh(`重新连接 ${before.length} 个文件夹`).click()
  await toastIn(second, '已重新连接').waitFor()
  expect(await layout()).toEqual(
    before.map(([title, path]) => [title, join(`${parent}-新`, path.slice(parent.length))]),
  )
  await rowsOf('shop', second).toEqual(inShop)
  let asked = 0
  const busy = { status: 409, json: { ok: false, code: 'home-busy', message: 'Busy.' } }
  await second.page.route('**/undo-reconnect', (route) => (++asked === 2 ? route.fulfill(busy) : route.continue()))
  await zh('撤销').last().click()
  await toastIn(second, '已还原 1 个文件夹').getByRole('button', { name: '撤销' }).click()
  await toastIn(second, `已还原 ${before.length - 1} 个文件夹`).waitFor()
  expect(await layout()).toEqual(before)
  await rowsOf('shop', second).toEqual(inShop)
})

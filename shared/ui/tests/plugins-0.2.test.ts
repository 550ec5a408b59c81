// All five built plugins together: their browser halves on the stand-in for DSH 0.2's page, their host halves behind it.
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { launchBrowser } from '@dsh-housekeeping/testkit/browser/index'
import { startHost02 } from '@dsh-housekeeping/testkit/host-0.2/index'
import { repositoryRoot } from '@dsh-housekeeping/testkit/host/index'
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { startDouble } from './double/index.ts'

const PLUGINS = ['move-to-workspace', 'session-migrator', 'workspace-merge', 'session-archive', 'registry-doctor']
const built = (file) => PLUGINS.map((name) => join(repositoryRoot, 'packages', name, 'lib', file))

const TOOLS = ['ws_ls', 'ws_read', 'ws_grep', 'ws_diff', 'ws_edit', 'ws_write', 'ws_undo']
const argsRaw = '{"path":"a.txt"}'
const BLOCKS = {
  preparing: (name) => ({ name }),
  start: (name) => ({ name, argsRaw }),
  result: (name) => ({ kind: 'tool-result', call: { name, argsRaw }, content: [{ type: 'text', text: 'Done' }] }),
}
const TOOL_CALLS = TOOLS.flatMap((toolName) =>
  Object.entries(BLOCKS).map(([phase, block]) => ({
    callId: toolName + phase,
    toolName,
    phase,
    block: block(toolName),
  })),
)

let browser, host, rows, workspaces

async function forward(path, request, response) {
  const headers = { 'content-type': request.headers['content-type'] ?? '', accept: request.headers.accept }
  const reply = await host.fetch(path, { headers, ...(request.method === 'POST' && { body: await buffer(request) }) })
  response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') }).end(await reply.text())
}

beforeAll(async () => {
  ;[browser, host] = await Promise.all([launchBrowser(), startHost02({ plugins: built('index.js'), flavour: '0.2.3' })])
  const cwd = host.folder('shop')
  const create = async (more) => (await host.createConversation({ cwd, ...more })).id
  const [plan, untitled, old] = [await create({ title: 'Plan' }), await create({}), await create({ title: 'Old' })]
  await host.registry.archiveSession(old)
  await host.createWorkspace(host.folder('notes'))
  rows = [
    { id: plan, title: 'Plan', displayTitle: 'Plan' },
    { id: untitled, displayTitle: 'shop' },
    { id: await create({ sideOf: plan }), title: 'Aside', displayTitle: 'Aside', origin: 'side' },
  ].map((row) => ({ ...row, cwd, blank: false, running: false, updatedAt: 1 }))
  const items = host.registry
    .list()
    .map(({ id, title, path, sessionIds }) => ({ workspaceId: id, title, path, sessionIds }))
  workspaces = { items, archivedSessionIds: [old] }
})
afterAll(() => Promise.all([browser?.close(), host?.stop()]))

describe.each([18, 19])('React %i', (react) => {
  let double, app, page
  const inSlot = (name) => page.locator(`[data-slot-item^="${name} "]`)
  const openMenu = (name) => page.getByRole('navigation').getByRole('button', { name, exact: true }).click()
  async function dismiss() {
    await page.keyboard.press('Escape')
    await app.dialog.waitFor({ state: 'detached' })
  }

  beforeAll(async () => {
    double = await startDouble({ react, forward })
    app = await double.open(browser, built('client.cjs'))
    page = app.page
    await page.evaluate(
      (state) => {
        window.double.stored = state.rows
        window.double.show(state.rows[0].id, state.rows)
        window.double.workspaces.set(state.workspaces)
        window.double.extras.set({ footer: true, toolCalls: state.toolCalls })
      },
      { rows, workspaces, toolCalls: TOOL_CALLS },
    )
  })
  afterEach(() => {
    if (app.errors.length > 0) throw new Error(app.errors.join('\n'))
  })
  afterAll(async () => {
    await app?.close()
    double?.stop()
  })

  test('every page of Settings, header action, footer action and tool card renders', async () => {
    expect(host.failures).toEqual({})
    expect(await page.evaluate(() => window.double.react)).toMatch(new RegExp(`^${react}\\.`))
    const labels = await page.evaluate(() => window.double.slots.value['settings.section'].map(({ label }) => label()))
    expect(labels).toEqual(['Conversations', 'Groups', 'Doctor'])
    expect(await inSlot('settings.section').getByRole('heading', { level: 2 }).allTextContents()).toEqual(labels)
    await inSlot('settings.section').getByRole('tab', { name: 'Archived' }).click()
    await inSlot('settings.section').getByRole('group', { name: 'Old', exact: true }).waitFor()
    expect(await inSlot('conversation.session.header.actions').getByRole('button').count()).toBe(2)
    expect(await inSlot('sidebar.footer.action').getByRole('button').allTextContents()).toEqual([
      'Import conversations',
    ])
    const cards = inSlot('tool.call.toolview')
    expect(await cards.getByRole('button').count()).toBe(TOOL_CALLS.length)
    expect(await cards.locator('[aria-busy=false]').count()).toBe(TOOLS.length)
  })

  test('each entry of the row menu is there once, and every dialog opens', async () => {
    const entries = ['Move to workspace…', 'Organize conversations…', 'Export…', 'Share…', 'Delete conversation…']
    for (const name of entries) {
      await openMenu('Plan')
      expect(await app.menu.getByRole('menuitem').allTextContents()).toEqual(['Fork session', ...entries])
      await app.menu.getByRole('menuitem', { name }).click()
      await app.dialog.getByRole('heading', { name: name.split(/[ …]/)[0] }).waitFor()
      await dismiss()
    }
    await inSlot('sidebar.footer.action').getByRole('button').click()
    await app.dialog.getByRole('heading', { name: 'Import conversations' }).waitFor()
    await dismiss()
  })

  test('a conversation without a title is still named before it is deleted', async () => {
    await openMenu('shop')
    await app.menu.getByRole('menuitem', { name: 'Delete conversation…' }).click()
    await expect.poll(() => app.dialog.innerText()).toContain('“shop”')
    await dismiss()
  })

  test('the conversation on screen goes on after it is unloaded, and five kits reopen it once', async () => {
    const states = await page.evaluate((id) => {
      const { session } = window.double.services.sessions.binding(id)
      window.double.unload(id)
      const whileAway = session.removed
      window.double.show(id)
      return [whileAway, session.removed, session.resyncs]
    }, rows[0].id)
    expect(states).toEqual([true, false, 1])
  })

  test('a side conversation, which no list shows, offers no move', async () => {
    await page.evaluate((id) => window.double.show(id), rows[2].id)
    await expect.poll(() => inSlot('conversation.session.header.actions').getByRole('button').count()).toBe(0)
  })
})

test('in either load order there is one Conversations page, and it follows plugins that are switched off', async () => {
  const double = await startDouble({ forward })
  onTestFinished(() => double.stop())
  for (const bundles of [built('client.cjs'), built('client.cjs').toReversed()]) {
    await using app = await double.open(browser, bundles)
    const { page } = app
    const section = page.getByRole('region', { name: 'Conversations', exact: true })
    const tabs = (name) => section.getByRole('tab', { name }).count()
    const state = () => Promise.all([section.count(), tabs('Storage'), tabs('Recent moves')])
    const leaving = bundles[0].includes('move-to-workspace') ? 'session-archive' : 'move-to-workspace'
    await expect.poll(state).toEqual([1, 1, 1])
    await section.getByRole('tab', { name: 'Recent moves' }).click()
    await page.evaluate((name) => window.double.uninstall[`@dsh-housekeeping/${name}`](), leaving)
    await expect.poll(state).toEqual(leaving === 'session-archive' ? [1, 0, 1] : [1, 1, 0])
    expect(app.errors).toEqual([])
  }
})

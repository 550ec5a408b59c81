// The built browser half on a strict stand-in for DSH 0.2's page, with scripted routes.
import { launchBrowser } from '@dsh-housekeeping/testkit/browser/index'
import { startDouble } from '@dsh-housekeeping/ui/tests/double/index'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest'

const row = (id, more) => ({ id, title: 'Plan', displayTitle: 'Plan', blank: false, running: false, ...more })
const PREVIEW = { folder: '/shop', workspaceId: 'shop', subagents: 2, bytes: 2_400_000, pinned: true, activity: [] }

let browser, double, app, page, requests, taskId

const send = (response, line) => response.write(`${JSON.stringify(line)}\n`)

/** `answer` gives the result, or writes lines itself and gives nothing. */
function route(name, answer) {
  double.routes[`move-to-workspace/${name}`] = async (request, response) => {
    if (request.method === 'POST') requests.push([name, await json(request)])
    if (name === 'move') taskId = request.headers['x-dsh-housekeeping-task']
    response.setHeader('content-type', 'application/x-ndjson')
    const result = await answer(response)
    if (result) send(response, { type: 'result', result })
    response.end()
  }
}

const refuse = (code) => (response) =>
  void send(response, { type: 'error', ok: false, code, message: `Refused as ${code}.` })

async function moveOnHost() {
  await page.evaluate((copy) => {
    window.double.stored.push(copy)
    window.double.workspaces.set({ archivedSessionIds: ['old'] })
    window.double.show(undefined)
  }, row('new'))
  return { sessionId: 'new', workspaceId: 'notes', copied: true, moveId: 'm1' }
}

async function openDialog() {
  await page.getByRole('navigation').getByRole('button', { name: 'Plan' }).click()
  await page.getByRole('menuitem', { name: 'Move to workspace…' }).click()
}
const button = (name) => page.getByRole('button', { name, exact: true })
const onScreen = () => page.evaluate(() => window.double.onScreen())

async function moveToNotes() {
  await openDialog()
  await page.getByRole('option', { name: 'notes' }).click()
  await button('Move').click()
}

beforeAll(async () => {
  ;[browser, double] = await Promise.all([launchBrowser(), startDouble()])
})
afterAll(async () => {
  await browser?.close()
  double?.stop()
})
beforeEach(async () => {
  requests = []
  route('preview', () => PREVIEW)
  route('move', moveOnHost)
  route('queued', () => ({ moves: [] }))
  route('showing', () => ({}))
  route('overview', () => ({ limits: {}, missing: [] }))
  app = await double.open(browser, [join(import.meta.dirname, '../lib/client.cjs')])
  page = app.page
  // The stand-in shows every page of Settings all the time.
  await page.addStyleTag({ content: 'section { display: none !important }' })
  await page.evaluate(
    (rows) => {
      const workspace = (name, sessionIds) => ({ workspaceId: name, title: name, path: `/${name}`, sessionIds })
      window.double.stored = rows
      window.double.show('old', rows)
      window.double.workspaces.set({ items: [workspace('shop', ['old']), workspace('notes', [])] })
    },
    [row('old'), row('child', { displayTitle: 'Child', origin: 'subagent', parentId: 'old' })],
  )
})
afterEach(() => app.close())

test('the slot gives one menu entry, and the copy opens through uiWorkspace', async () => {
  expect(await page.evaluate(() => window.double.react)).toMatch(/^19\./)
  await button('Plan').click()
  expect(await page.getByRole('menuitem').allInnerTexts()).toEqual([
    'Fork session',
    'Move to workspace…',
    'Organize conversations…',
    'Delete conversation…',
  ])
  await page.getByRole('menuitem').nth(1).click()
  await page.getByRole('checkbox').check()
  await page.getByText(/2 subagents \(2\.4 MB\) are copied.* It stays pinned\./).waitFor()
  expect(await app.menu.count()).toBe(0)

  await page.getByRole('option', { name: 'notes' }).click()
  await button('Move').dblclick()
  await page.getByText('Moved “Plan” to “notes”.').waitFor()
  expect(requests).toEqual([
    ['preview', { sessionId: 'old' }],
    ['move', { sessionId: 'old', workspaceId: 'notes', keepId: false }],
  ])
  expect([await onScreen(), await page.evaluate(() => window.double.refreshes)]).toEqual(['new', 1])
  expect(app.errors).toEqual([])
})

test('a subagent on screen has no header action, and counts as its conversation', async () => {
  await button('Move to workspace…').waitFor()
  await page.evaluate(() => window.double.show('child'))
  await button('Move to workspace…').waitFor({ state: 'detached' })
  await moveToNotes()
  await expect.poll(onScreen).toBe('new')
})

test('progress shows, and Cancel stops the move and returns to the choice', async () => {
  const cancelled = Promise.withResolvers()
  route('cancel', () => (cancelled.resolve(), {}))
  route('move', async (response) => {
    send(response, { type: 'progress', stage: 'copying', percent: 42 })
    await cancelled.promise
    refuse('cancelled')(response)
  })
  await moveToNotes()
  await page.getByText('42%').waitFor()
  await button('Cancel').click()
  await expect.poll(() => button('Move').isEnabled()).toBe(true)
  const sent = Object.fromEntries(requests)
  expect([sent.cancel, taskId]).toEqual([{ taskId }, expect.any(String)])
  await page.getByText('Cancelled. Nothing was changed.').waitFor()
  expect([await page.getByRole('alert').count(), await onScreen()]).toEqual([0, 'old'])
})

test('a failed move says why and can be tried again, and so can an undo that was refused for now', async () => {
  route('move', refuse('source-changed'))
  await moveToNotes()
  expect(await page.getByRole('alert').innerText()).toContain('changed while it was being copied')
  route('move', moveOnHost)
  route('undo', refuse('home-busy'))
  await button('Move').click()
  await button('Undo').click()
  await page.getByText('Refused as home-busy.').waitFor()
  route('undo', () => ({ sessionId: 'old' }))
  await page.getByRole('alert').getByRole('button', { name: 'Undo' }).click()
  await expect.poll(onScreen).toBe('old')
  expect(requests.at(-1)).toEqual(['undo', { moveId: 'm1' }])
})

test('a path that the native chooser garbled is shown, and can be corrected', async () => {
  await page.evaluate(() => Object.assign(window.double, { picked: '/work/' }))
  route('folder', (response) =>
    requests.at(-1)[1].path === '/work/开发' ? { path: '/work/开发' } : refuse('missing-folder')(response),
  )
  await openDialog()
  await button('New workspace…').click()
  expect(await page.getByRole('alert').innerText()).toContain('There is no folder at “/work/”')
  await page.getByRole('textbox', { name: 'Folder path' }).fill('/work/开发')
  await page.keyboard.press('Enter')
  expect(await page.getByRole('option', { selected: true }).innerText()).toContain('/work/开发')
})

test('cancelling the native chooser changes nothing, and with no chooser a path can be typed', async () => {
  await page.evaluate(() => Object.assign(window.double, { picked: null }))
  await openDialog()
  await button('New workspace…').click()
  await expect.poll(() => app.dialog.count()).toBe(1)
  await page.evaluate(() => Object.assign(window.double, { picked: undefined }))
  await button('New workspace…').click()
  await page.getByText('Type the full path').waitFor()
  expect(app.errors).toEqual([])
})

test('where the host cannot keep an id, a move leaves a copy, and says why', async () => {
  route('overview', () => ({ limits: { keepId: { code: 'no-files' } }, missing: [] }))
  await openDialog()
  await page.getByText('Here a move always leaves a copy. This DSH does not keep one file per conversation').waitFor()
  expect([await page.getByRole('checkbox').isDisabled(), await page.getByRole('checkbox').isChecked()]).toEqual([
    true,
    true,
  ])
  await page.getByRole('option', { name: 'notes' }).click()
  await button('Move').click()
  await button('Undo').waitFor()
  expect(Object.fromEntries(requests).move.keepId).toBe(false)
})

// These members follow packages/api/session-controller/src/client/{contract/sessions,sessions/manager}.ts.
test('a released conversation that is listed again goes on, with the files of its draft', async () => {
  const outcome = await page.evaluate(() => {
    const { services, show, stored } = window.double
    const calls = []
    const session = { removed: false, projections: {}, resync: async () => calls.push('resync') }
    const projectionStores = new Map()
    Object.assign(services.sessions, {
      manager: { projectionStores },
      binding: (id) => (id === 'old' ? { session } : undefined),
    })
    services.conversation = {
      input: { for: () => ({ state: { getSnapshot: () => ({ attachmentIds: ['file'] }) } }) },
      rebindDraftFiles: (...args) => calls.push(args),
    }
    session.getSnapshot = () => ({ subagent: null })
    session.removed = true
    show(undefined, [])
    const whileGone = session.removed
    show('old', stored)
    show('old', stored)
    return {
      whileGone,
      removed: session.removed,
      sameStore: projectionStores.get('old') === session.projections,
      calls,
    }
  })
  expect(outcome).toEqual({
    whileGone: true,
    removed: false,
    sameStore: true,
    calls: ['resync', ['old', ['file'], true]],
  })
})

test('Rename… goes through a retained session, and shows the host’s refusal', async () => {
  await page.evaluate(() => {
    const rename = async (title) => (title === 'Bad' ? { ok: false, error: { message: 'Not that one' } } : { ok: true })
    window.double.services.sessions.using = (id, { source }, run) => {
      window.used = [id, source]
      return run({ binding: { session: { rename } } })
    }
  })
  await button('More for this conversation').click()
  await page.getByRole('menuitem', { name: 'Rename…' }).click()
  await page.getByRole('textbox').fill('Bad')
  await button('Rename').click()
  await page.getByText('The title was not changed: Not that one').waitFor()
  await page.getByRole('textbox').fill('Good')
  await button('Rename').click()
  await app.dialog.waitFor({ state: 'detached' })
  expect(await page.evaluate(() => window.used)).toEqual(['old', 'workspaceOperation'])
})

test('a conversation that is not in use loses the projections of its old folder when it returns', async () => {
  const values = await page.evaluate(() => {
    const store = window.double.projectionStore('idle', { title: 'Plan', workingDirectory: '/shop' })
    const projections = { kind: 'cached', values: { title: 'Plan', workingDirectory: '/notes' } }
    window.double.send('api-session/removed', 'idle')
    window.double.send('api-session/added', { sessionId: 'idle', projections })
    return store.values()
  })
  expect(values).toEqual({ title: 'Plan', workingDirectory: '/notes' })
})

test('a manual order outlasts a change of folder, and a row that leaves and returns', async () => {
  const orders = await page.evaluate(
    (rows) => {
      const { show, workspaces, sidebar } = window.double
      const ids = rows.map(({ id }) => id)
      const place = (name, sessionIds) =>
        workspaces.set({ items: [{ workspaceId: name, title: 'shop', path: `/${name}`, sessionIds }] })
      const orderOf = (name) => sidebar.getSnapshot().sessionOrderByAccount[name]
      show(undefined, rows)
      place('shop', ids)
      sidebar.set({
        orderBy: 'manual',
        groupExpansion: { shop: true },
        sessionOrderByAccount: { shop: ['b', 'c', 'a'] },
      })
      place('store', ids)
      const reconnected = orderOf('store')
      place('store', ['a', 'b'])
      sidebar.actions.syncSessionOrders({ store: ['b', 'a'] })
      place('store', ids)
      return [reconnected, orderOf('store'), sidebar.getSnapshot().groupExpansion.store]
    },
    ['a', 'b', 'c'].map((id, at) => row(id, { updatedAt: at })),
  )
  expect(orders).toEqual([['b', 'c', 'a'], ['b', 'c', 'a'], true])
})

test('a workspace’s context menu has Change folder…', async () => {
  route('suggest', () => ({ conversations: 1, files: 0, suggestions: [] }))
  await page.evaluate(() => {
    const [action] = window.double.contextMenu('workspace', {
      workspaceId: 'shop',
      path: '/shop',
      displayTitle: 'shop',
    })
    action.run()
  })
  expect(await page.getByRole('dialog', { name: 'Change folder' }).innerText()).toContain('“shop” uses /shop.')
})

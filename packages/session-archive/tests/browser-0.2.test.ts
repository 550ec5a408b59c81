// The built browser half on a strict stand-in for DSH 0.2's page, with scripted routes.
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { launchBrowser } from '@dsh-housekeeping/testkit/browser/index'
import { startDouble } from '@dsh-housekeeping/ui/tests/double/index'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest'

const ROWS = Array.from({ length: 20_000 }, (_, at) => ({
  id: `s${at}`,
  title: `Plan ${at}`,
  state: 'stored',
  workspaceId: `w${at % 20}`,
  workspaceTitle: `project-${at % 20}`,
  lastActivityAt: 2e12 - at,
  bytes: at,
  subagents: 0,
  activity: null,
  artifacts: [{ kind: 'log-directory', path: `/sessions/s${at}` }],
  revision: `r${at}`,
}))

let browser, double, app, page, requests, hangUps

const send = (response, line) => response.write(`${JSON.stringify(line)}\n`)

/** `answer` gives the result, or nothing to leave the reply open. */
function route(name, answer) {
  double.routes[`session-archive/${name}`] = async (request, response) => {
    const query = Object.fromEntries(new URL(request.url, 'http://localhost').searchParams)
    const input = request.method === 'POST' ? await json(request) : query
    requests.push([name, input])
    response.on('close', () => response.writableEnded || hangUps.push([name, input]))
    response.setHeader('content-type', 'application/x-ndjson')
    const result = answer(response, input)
    if (result)
      response.end(
        `${JSON.stringify(result.ok === false ? { type: 'error', ...result } : { type: 'result', result })}\n`,
      )
  }
}

function serveRows(response, rows = ROWS) {
  send(response, { type: 'item', item: rows })
  return { limits: { restore: null, remove: null }, sessions: [] }
}

const row = (title) => page.getByRole('group', { name: title, exact: true })
const button = (name, within = page) => within.getByRole('button', { name, exact: true })
const sent = (name) => requests.filter(([asked]) => asked === name).map(([, input]) => input)

beforeAll(async () => {
  ;[browser, double] = await Promise.all([launchBrowser(), startDouble()])
})
afterAll(async () => {
  await browser?.close()
  double?.stop()
})
beforeEach(async () => {
  ;[requests, hangUps] = [[], []]
  route('archived', (response) => serveRows(response))
  route('trashed', () => ({ expireAfterDays: null, sessions: [] }))
  route('active', () => ({ sessions: [] }))
  route('sizes', () => ({ sessions: [] }))
  route('rows', (_, { sessionIds }) => ({ active: [], archive: ROWS.filter(({ id }) => sessionIds.includes(id)) }))
  route('idle-rule', () => ({ afterDays: null, runs: [] }))
  route('delete-plan', () => ({ conversations: [], paths: [], subagentNames: [], trashed: 0, copies: [], backups: [] }))
  route('showing', () => undefined)
  route('purge', (_, { sessionIds }) => ({ results: sessionIds.map((sessionId) => ({ sessionId, ok: true })) }))
  app = await double.open(browser, [join(import.meta.dirname, '../lib/client.cjs')])
  page = app.page
  await page.getByRole('tab', { name: 'Archived' }).click()
  await row('Plan 0').waitFor()
})
afterEach(async () => {
  await app.close()
  if (app.errors.length > 0) throw new Error(app.errors.join('\n'))
})

test('of 20,000 rows only those in view are drawn, and all can be deleted as they were shown', async () => {
  await page.getByRole('group', { name: 'Archived', exact: true }).evaluate((list) => (list.scrollTop = 1e7))
  await row('Plan 19999').waitFor()
  expect(await page.locator('[role=listitem]').count()).toBeLessThan(50)
  await page.getByLabel('Select all').check()
  await button('Delete permanently', page.getByRole('group', { name: 'Selected conversations' })).click()
  expect(await page.getByRole('alertdialog').innerText()).toContain('Delete 20,000 conversations permanently?')
  await button('Delete permanently', page.getByRole('alertdialog')).click()
  await page.getByText('Deleted 20,000 conversations permanently.').waitFor()
  expect(sent('purge')).toMatchObject([{ from: 'archive', sessionIds: { length: 20_000 }, revisions: { s7: 'r7' } }])
})

test('a selected row that a filter hides is not acted on', async () => {
  for (const title of ['Plan 0', 'Plan 1']) await row(title).getByRole('checkbox').check()
  await page.getByLabel('Workspace', { exact: true }).selectOption('project-1')
  await button('Delete permanently', page.getByRole('group', { name: 'Selected conversations' })).click()
  await button('Delete permanently', page.getByRole('alertdialog')).click()
  await expect.poll(() => sent('purge')).toMatchObject([{ sessionIds: ['s1'] }])
})

test('hits show while the search runs, and the next keystroke cancels it', async () => {
  const item = { id: 's5000', snippets: ['a Needle here'], places: [] }
  route('search', (response) => void send(response, { type: 'item', item }))
  await page.getByLabel('Search titles and messages').fill('needl')
  expect(await row('Plan 5000').locator('mark').innerText()).toBe('Needl')
  await page.keyboard.type('e')
  await expect.poll(() => hangUps).toEqual([['search', { q: 'needl', in: 'archive' }]])
  await expect.poll(() => sent('search').map(({ q }) => q)).toEqual(['needl', 'needle'])
})

test('the conversation on screen is reported to the host until it is left', async () => {
  await page.evaluate(() => {
    window.double.workspaces.set({ archivedSessionIds: ['s1'] })
    window.double.show('child', [{ id: 's1' }, { id: 'child', parentId: 's1', origin: 'subagent' }])
  })
  await expect.poll(() => sent('showing')).toEqual([{ ids: 'child\ns1' }])
  await page.evaluate(() => window.double.show(undefined))
  await expect.poll(() => hangUps).toContainEqual(['showing', { ids: 'child\ns1' }])
})

test('a failed listing offers a retry, and a host that cannot remove says why', async () => {
  route('archived', () => ({ ok: false, code: 'archive-failed', message: 'Disk error.' }))
  await page.evaluate(() => dispatchEvent(new Event('focus')))
  await page.getByText('Disk error.').waitFor()
  route('archived', (response) => ({
    ...serveRows(response),
    limits: { restore: null, remove: 'No files.', reason: { code: 'no-files' } },
  }))
  await button('Try again').click()
  await page.getByText('Some actions are unavailable. This DSH does not keep one file').waitFor()
  const enabled = ['Restore', 'Move to trash'].map((name) => button(name, row('Plan 0')).isEnabled())
  expect(await Promise.all(enabled)).toEqual([true, false])
})

test('uninstalling leaves nothing in the page', async () => {
  await page.evaluate(() => window.double.uninstall['@dsh-housekeeping/session-archive']())
  expect(await page.evaluate(() => [window.double.registrations(), document.querySelectorAll('style').length])).toEqual(
    [0, 0],
  )
})

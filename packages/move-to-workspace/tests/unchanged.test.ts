// Nothing that the user can see changes but the folder.
import { openApp } from '@dsh-housekeeping/testkit/browser/index'
import { buildConversation, jsonlOf } from '@dsh-housekeeping/testkit/logs/index'
import { readFile, rename, writeFile } from 'node:fs/promises'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { openUntidy, shownIn } from './untidy.ts'

const SHOP = ['One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven']
const DRAGGED = ['One', 'Six', 'Two', 'Three', 'Four', 'Five', 'Seven']
const NOTES = ['Alpha', 'Beta', 'Gamma']

let dsh, host, ids, call, workspace, latest, manual

const shows = (tab, name, titles) => vi.waitFor(async () => expect(await shownIn(tab, name)).toEqual(titles), 10_000)
const bothShow = (name, titles) => Promise.all([latest, manual].map((tab) => shows(tab, name, titles)))
const without = (titles, ...gone) => titles.filter((title) => !gone.includes(title))
const move = async (title, to, keepId = true) =>
  call('move', { sessionId: ids[title], workspaceId: (await workspace(to)).workspaceId, keepId })

async function archive(route, titles, more?) {
  const sessionIds = titles.map((title) => ids[title])
  if (route === 'trash') for (const id of sessionIds) await host.api.archive(id)
  const { results } = await call(route, { sessionIds, ...more }, 'session-archive')
  expect(results).toMatchObject(titles.map(() => ({ ok: true })))
  if (route === 'untrash') await archive('restore', titles)
}

async function renameFolder(name) {
  const { path } = await workspace(name)
  await rename(path, `${path}+`)
  return call('reconnect', { from: path, to: `${path}+` })
}

const notesOf = (id) =>
  host.evaluate(
    async (ctx, sessionId) =>
      (await ctx.get('messageFeedback').list({ sessionId })).value.items.map(({ note }) => note),
    id,
  )
const ratingsPath = () => dsh.home.path('storages', 'message_feedback.json')
const storedNotes = () => readFile(ratingsPath(), 'utf8')

async function rate(id, note, at = 0) {
  const said = (await host.api.history(id)).filter(({ type }) => type === 'assistant/message').at(-1 - at)
  const request = { sessionId: id, messageId: said.data.message.id, rating: 'positive', note, ifVersion: null }
  expect(await host.evaluate((ctx, one) => ctx.get('messageFeedback').put(one), request)).toMatchObject({ ok: true })
}

beforeAll(async () => {
  dsh = await openUntidy({ shop: SHOP, notes: NOTES, rated: ['Liked', 'Binned', 'Doomed'], spare: ['Spare'] })
  ;({ host, ids, call, workspace } = dsh)
  const viewport = { width: 1280, height: 1400 }
  ;[latest, manual] = await Promise.all([1, 2].map(() => openApp(dsh.browser, host, { viewport })))
  for (const tab of [latest, manual]) for (const name of ['shop', 'notes', 'rated', 'spare']) await tab.expand(name)
  await manual.page.getByRole('button', { name: 'View options' }).click()
  await manual.page.getByText('Manual', { exact: true }).click()
  await bothShow('shop', SHOP)
  for (const tab of [latest, manual]) await tab.row('Six').dragTo(tab.row('Two'), { targetPosition: { x: 80, y: 3 } })
  await bothShow('shop', DRAGGED)
})
afterAll(() => dsh?.stop())

test('a moved row arrives by its time, or on top of a manual order, and Undo gives it its place again', async () => {
  const moved = await move('Three', 'notes')
  expect(moved).toMatchObject({ ok: true, copied: false })
  await shows(latest, 'notes', ['Alpha', 'Beta', 'Three', 'Gamma'])
  await shows(manual, 'notes', ['Three', ...NOTES])
  await call('undo', moved)
  await bothShow('notes', NOTES)
  await bothShow('shop', DRAGGED)
})

test('Reconnect keeps the order, with conversations open and for a browser that was closed', async () => {
  for (const title of ['Seven', 'Four']) await latest.openConversation(title)
  await manual.page.goto('about:blank')
  const { path } = await renameFolder('shop')
  await manual.page.goto(host.url)
  await expect.poll(async () => (await workspace('shop')).path).toBe(path)
  await bothShow('shop', DRAGGED)
})

test('a batch of copies keeps its order, and so does its Undo after a restart', async () => {
  const batch = ['Two', 'Four', 'Five']
  const { sessions } = await call('move-many', {
    sessionIds: batch.map((title) => ids[title]),
    workspaceId: (await workspace('notes')).workspaceId,
  })
  await shows(latest, 'notes', ['Alpha', 'Two', 'Beta', 'Gamma', 'Four', 'Five'])
  await shows(manual, 'notes', [...batch, ...NOTES])
  const moved = await move('Six', 'spare')
  await bothShow('shop', without(DRAGGED, ...batch, 'Six'))
  await rate(ids.Spare, 'Astray')
  await host.shutdown()
  // As after a move that the doctor ended while DSH was stopped.
  await writeFile(ratingsPath(), (await storedNotes()).replace(/(?<="cwd": ")/, '/elsewhere'))
  await host.restart()
  await expect.poll(() => notesOf(ids.Spare), { timeout: 10_000 }).toEqual(['Astray'])
  await Promise.all([latest.reload(), manual.reload()])
  await bothShow('shop', without(DRAGGED, ...batch, 'Six'))
  for (const one of [...sessions, moved]) expect(await call('undo', one)).toMatchObject({ ok: true })
  await bothShow('shop', DRAGGED)
})

test('what is put back from the trash returns to its place, below what was used meanwhile', async () => {
  const binned = ['One', 'Six', 'Four']
  await latest.openConversation('Alpha')
  await archive('trash', binned)
  await bothShow('shop', without(DRAGGED, ...binned))
  await host.api.prompt(ids.Seven, 'Later')
  await shows(latest, 'shop', ['Seven', 'Two', 'Three', 'Five'])
  await archive('untrash', binned)
  await shows(latest, 'shop', ['Seven', ...without(DRAGGED, 'Seven')])
  await shows(manual, 'shop', DRAGGED)
  expect(await shownIn(latest, 'notes')).toEqual(NOTES)
})

test('imported conversations take the place of their time, in whatever order they arrive', async () => {
  const { workspaceId, path } = await workspace('spare')
  for (const [title, month] of Object.entries({ July: 6, March: 2, April: 3 })) {
    const body = jsonlOf(buildConversation({ cwd: path, seed: title, title, createdAt: Date.UTC(2026, month) }))
    const reply = await host.api.fetch(
      `/api/dsh-housekeeping/session-migrator/import-file?workspaceId=${workspaceId}`,
      { body },
    )
    expect(reply.status).toBe(200)
    await latest.row(title).waitFor()
  }
  await shows(latest, 'spare', ['July', 'Spare', 'April', 'March'])
  await shows(manual, 'spare', ['April', 'March', 'July', 'Spare'])
})

test('ratings and their notes follow a move, a copy, Reconnect and each Undo', async () => {
  await rate(ids.Liked, 'Just right')
  const moved = await move('Liked', 'spare')
  await manual.openConversation('Liked')
  await manual.page.getByRole('button', { name: 'Bad response' }).last().focus()
  await manual.page.getByText('Just right').waitFor({ state: 'attached' })
  await call('undo', moved)
  await renameFolder('rated')
  expect(await notesOf(ids.Liked)).toEqual(['Just right'])

  const copy = await move('Liked', 'spare', false)
  expect(await notesOf(copy.sessionId)).toEqual(['Just right'])
  await rate(copy.sessionId, 'On the copy', 1)
  expect(await call('undo', copy)).toMatchObject({ ok: true })
  expect(await notesOf(ids.Liked)).toEqual(['Just right', 'On the copy'])
  expect(await storedNotes()).not.toContain(copy.sessionId)
})

test('ratings outlast the trash, and go with a permanent delete', async () => {
  for (const title of ['Binned', 'Doomed']) await rate(ids[title], `About ${title}`)
  await archive('trash', ['Binned'])
  await archive('untrash', ['Binned'])
  expect(await notesOf(ids.Binned)).toEqual(['About Binned'])
  await call('delete', { sessionId: ids.Doomed })
  await archive('trash', ['Binned'])
  await archive('purge', ['Binned'], { from: 'trash' })
  expect(await storedNotes()).not.toMatch(/About (Doomed|Binned)/)
})

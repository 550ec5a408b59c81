// A second DSH on the same home, plugins that are removed with work unfinished, and an offline drive. Real hosts only.
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises'
import { launchBrowser, openApp } from '@dsh-housekeeping/testkit/browser/index'
import { allPlugins, startHost } from '@dsh-housekeeping/testkit/host/index'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { pausedAt } from './pause.ts'
import { clientOf, openStage, outcome, realHost } from './stage.ts'
import { setEnabled } from './switches.ts'

let dsh

beforeAll(async () => {
  dsh = await openStage(realHost)
})
afterAll(() => dsh?.stop())

const journal = () => readdir(dsh.home.path('housekeeping/journal'))

const membersOf = async ({ path }) => (await dsh.host.api.workspaces()).find((row) => row.path === path).sessionIds
const registry = () => readFile(dsh.home.path('storages/workspace.json'), 'utf8')

/** Everything that would take a conversation from under its turn. Only an archived one can be trashed. */
async function disturb(id) {
  const replies = [await dsh.move(id, dsh.mobile), await dsh.relocate(id, dsh.mobile)]
  // The documented name of that refusal on this route.
  expect(outcome(await dsh.delete(id))).toBe('session-live')
  await dsh.archive(id)
  return [...replies, await dsh.trash(id), await dsh.purge(id, 'archive')]
}

const activeIn = ({ pid }) => ({ code: 'session-active', message: expect.stringContaining(`PID ${pid}`) })

describe('a headless DSH on the home', () => {
  async function inTurn(task) {
    const held = dsh.host.model.hold(task)
    const headless = dsh.host.headless(dsh.shop.path, task)
    onTestFinished(() => headless.end('SIGKILL'))
    await held.reached
    return { held, headless, id: (await dsh.idsWith(task))[0] }
  }

  test('keeps the conversation that it is answering in, and no other', async () => {
    const { held, headless, id } = await inTurn('Slow task')
    expect(await disturb(id)).toMatchObject(Array(4).fill(activeIn(headless)))
    expect(outcome(await dsh.relocate((await dsh.conversation()).id, dsh.mobile))).toBe('ok')
    held.release()
    expect((await headless.exited).code).toBe(0)
    expect(outcome(await dsh.delete(id))).toBe('ok')
  })

  test('keeps it after the user has opened it here, but not after a crash', async () => {
    const { headless, id } = await inTurn('Doomed task')
    await dsh.host.api.rpc('session.create', { sessionId: id, cwd: dsh.shop.path })
    expect(await dsh.delete(id)).toMatchObject({ ...activeIn(headless), code: 'session-live' })
    await headless.end('SIGKILL')
    expect(outcome(await dsh.delete(id))).toBe('ok')
  })
})

describe('a second DSH that holds the registry', () => {
  test.each(['web', 'bare'])('with the profile %s is named, and nothing changes until it ends', async (profile) => {
    const [busy, idle, shelved] = [await dsh.conversation(), await dsh.conversation(), await dsh.conversation()]
    await dsh.archive(shelved.id)
    const lost = await dsh.workspace(`lost-${profile}`)
    await dsh.conversation(lost)
    await rename(lost.path, `${lost.path}-renamed`)
    const bundles = ['@deepseek-ai/dsh-base', '@deepseek-ai/dsh-web-app']
    await mkdir(dsh.home.path('profiles/bare'), { recursive: true })
    await writeFile(dsh.home.path('profiles/bare/package.json'), JSON.stringify({ dsh: { profile: { bundles } } }))
    await using second = await startHost({ home: dsh.home, profile })
    const held = second.model.hold('Wait')
    const turn = await second.api.send(busy.id, 'Wait')
    await held.reached
    expect(await disturb(busy.id)).toMatchObject(Array(4).fill(activeIn(second)))

    const before = await registry()
    const replies = [
      await dsh.move(idle.id, dsh.mobile),
      await dsh.relocate(idle.id, dsh.mobile),
      await dsh.delete(idle.id),
      await dsh.import(idle.file, dsh.notes),
      await dsh.trash(shelved.id),
      await dsh.restore(shelved.id),
      await dsh.reconnect(lost.path, `${lost.path}-renamed`),
    ]
    const named = { code: 'dsh-running', message: expect.stringContaining(`PID ${second.pid}`) }
    expect(replies).toMatchObject(Array(replies.length).fill(named))
    expect(await registry()).toBe(before)

    held.release()
    expect((await turn.finished()).reason).toBe('completed')
    await second.kill()
    expect(outcome(await dsh.relocate(idle.id, dsh.mobile))).toBe('ok')
    expect(await dsh.leftovers()).toEqual([])
  })

  test('is named on the page, in its language', async () => {
    const { title } = await dsh.conversation(dsh.notes)
    await using second = await startHost({ home: dsh.home })
    await using browser = await launchBrowser()
    for (const [language, theme, remove, text] of [
      ['en', 'light', /^Delete/, `Another DSH (web, PID ${second.pid})`],
      ['zh', 'dark', /删除/, `另一个 DSH（web, PID ${second.pid}）`],
    ] as const) {
      const app = await openApp(browser, dsh.host, { language, theme })
      await app.expand('notes')
      await (await app.openRowMenu(title)).getByRole('menuitem', { name: remove }).click()
      await app.dialog.getByRole('button', { name: /^(Delete permanently|永久删除)…$/ }).click()
      await app.dialog.getByRole('button', { name: /^(Delete permanently|永久删除)$/ }).click()
      await expect.poll(() => app.dialog.innerText()).toContain(text)
      await app.close()
    }
    expect(await dsh.places(title)).toEqual(['notes'])
  })

  test('that starts during a move leaves that move alone, and knows of the first', async () => {
    const { id, title } = await dsh.conversation()
    const running = await pausedAt(dsh, 'committing', () => dsh.relocate(id, dsh.mobile))
    await using second = await startHost({ home: dsh.home })
    const other = clientOf({ fetch: (path, init) => second.api.fetch(path, init) })
    const finishing = other.fix('finish-operation')
    expect(await journal()).toHaveLength(1)
    expect([await running.resume(), await finishing].map(outcome)).toEqual(['ok', 'ok'])
    expect(await other.relocate(id, dsh.notes)).toMatchObject({
      code: 'dsh-running',
      message: expect.stringContaining(`PID ${dsh.host.pid}`),
    })
    expect(await dsh.places(title)).toEqual(['mobile'])
  })
})

describe('a plugin that is removed with work unfinished', () => {
  test.each(['beginning', 'committing'])('while DSH runs, with its move %s, leaves it whole', async (step) => {
    const { id, title } = await dsh.conversation()
    const running = await pausedAt(dsh, step, () => dsh.relocate(id, dsh.mobile))
    await setEnabled(dsh.host, ['move-to-workspace'], false)
    const reply = await running.resume()
    await setEnabled(dsh.host, ['move-to-workspace'], true)
    expect([outcome(reply), await dsh.places(title)]).toEqual(['ok', ['mobile']])
    expect((await dsh.host.api.prompt(id, 'Go on')).reason).toBe('completed')
    expect(await dsh.leftovers()).toEqual([])
  })

  test('after a crash leaves DSH able to start, and any other plugin takes the work back', async () => {
    const { id, title } = await dsh.conversation()
    await dsh.archive(id)
    await pausedAt(dsh, 'committing', () => dsh.trash(id))
    await dsh.host.kill()
    await dsh.host.restart({ plugins: [] })
    expect([await dsh.host.api.session(id), await journal()]).toEqual([undefined, [expect.any(String)]])

    await dsh.host.restart({ plugins: ['session-migrator'] })
    await expect.poll(journal).toEqual([])
    expect(await dsh.host.api.session(id)).toMatchObject({ title })
    expect(await dsh.host.api.archivedIds()).toContain(id)
    expect(await membersOf(dsh.shop)).toContain(id)
  })
})

describe('a drive that is offline when DSH starts', () => {
  test('keeps its other conversations in their workspace, in order', async () => {
    const drive = await dsh.workspace('drive')
    const ids = []
    for (let count = 0; count < 8; count++) ids.unshift((await dsh.conversation(drive)).id)
    const [first, deleted, moved, trashed, kept, ...rest] = ids
    await dsh.archive(trashed)
    await dsh.host.shutdown()
    await rename(drive.path, `${drive.path}-away`)
    await dsh.host.restart({ plugins: allPlugins() })

    // A change that is taken back puts a hidden member back too.
    await pausedAt(dsh, 'committing', () => dsh.delete(kept))
    await dsh.host.kill()
    await dsh.host.restart()
    const replies = [await dsh.delete(deleted), await dsh.relocate(moved, dsh.mobile), await dsh.trash(trashed)]
    expect(replies.map(outcome)).toEqual(['ok', 'ok', 'ok'])

    await rename(`${drive.path}-away`, drive.path)
    expect(await membersOf(drive)).toEqual([first, kept, ...rest])
    await dsh.host.restart()
    expect(await membersOf(drive)).toEqual([first, kept, ...rest])
  })
})

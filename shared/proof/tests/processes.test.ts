// A second DSH on the same home, and plugins that are removed with work unfinished. Real hosts only.
import { readdir } from 'node:fs/promises'
import { startHost } from '@dsh-housekeeping/testkit/host/index'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { pausedAt } from './pause.ts'
import { clientOf, openStage, outcome, realHost } from './stage.ts'
import { setEnabled } from './switches.ts'

let dsh

beforeAll(async () => {
  dsh = await openStage(realHost)
})
afterAll(() => dsh?.stop())

const journal = () => readdir(dsh.home.path('housekeeping/journal'))

describe('a second DSH on the home', () => {
  let second, other, contested, open

  afterAll(() => second?.stop())

  test('that starts during a move leaves that move alone', async () => {
    ;[contested, open] = [await dsh.conversation(), await dsh.conversation()]
    const { id, title } = await dsh.conversation()
    const running = await pausedAt(dsh, 'committing', () => dsh.relocate(id, dsh.mobile))
    second = await startHost({ home: dsh.home })
    other = clientOf({ fetch: (path, init) => second.api.fetch(path, init) })
    const finishing = other.fix('finish-operation')
    expect(await journal()).toHaveLength(1)
    expect([await running.resume(), await finishing].map(outcome)).toEqual(['ok', 'ok'])
    expect(await dsh.places(title)).toEqual(['mobile'])
  })

  test('waits its turn, and finds the conversation where the first has put it', async () => {
    const running = await pausedAt(dsh, 'beginning', () => dsh.relocate(contested.id, dsh.mobile))
    const waiting = other.relocate(contested.id, dsh.notes)
    await other.trashed()
    expect([await running.resume(), await waiting].map(outcome)).toEqual(['ok', 'ok'])
    expect(await dsh.idsWith(contested.title)).toEqual([contested.id])
  })

  test('that has a conversation open when the first moves it makes no second log', async () => {
    await second.api.prompt(open.id, 'Said in the second')
    await second.api.idle(open.id)
    await second.evaluate((ctx, id) => ctx.sessions.flush(ctx.sessions.get(id)), open.id)
    expect(outcome(await dsh.relocate(open.id, dsh.mobile))).toBe('ok')
    // DSH 0.1 has no lock by which the first could know, so the second fails until it is restarted.
    expect((await second.api.prompt(open.id, 'Said too late')).reason).toBe('error')
    expect(outcome(await other.relocate(open.id, dsh.notes))).toBe('move-failed')
    await second.shutdown()
    await dsh.host.restart()
    // Each host writes the whole registry from its own memory, so the last writer can ungroup a conversation.
    await dsh.fix('regroup')
    expect([await dsh.places('Said in the second'), await dsh.places(contested.title)]).toEqual([['mobile'], ['notes']])
    expect(await dsh.leftovers()).toEqual([])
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
    expect((await dsh.host.api.workspaces())[0].sessionIds).toContain(id)
  })
})

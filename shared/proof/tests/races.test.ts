// Something else arrives while an operation is under way.
import { deepEqual } from 'node:assert/strict'
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { pausedAt } from './pause.ts'
import { HOSTS, openStage, outcome, realHost } from './stage.ts'

describe.each(HOSTS)('on %s', (_, start) => {
  let dsh

  beforeAll(async () => {
    dsh = await openStage(start)
  })
  afterAll(() => dsh?.stop())
  afterEach(async () => deepEqual(await dsh.leftovers(), []))

  const ACTIONS = {
    move: ({ id }, init) => dsh.move(id, dsh.mobile, init),
    relocate: ({ id }, init) => dsh.relocate(id, dsh.mobile, init),
    delete: ({ id }) => dsh.delete(id),
    restore: ({ id }) => dsh.restore(id),
    trash: ({ id }) => dsh.trash(id),
    untrash: ({ id }) => dsh.untrash(id),
    purge: ({ id }) => dsh.purge(id, 'archive'),
    'purge the trash': ({ id }) => dsh.purge(id, 'trash'),
    import: ({ file }) => dsh.import(file, dsh.notes),
    'undo the import': ({ imported }) => dsh.undoImport(imported),
    'undo the move': ({ moved }) => dsh.undoMove(moved),
    regroup: () => dsh.fix('regroup'),
    'finish operations': () => dsh.fix('finish-operation'),
  }

  async function conversation(state) {
    const made = await dsh.conversation()
    if (state === 'moved') return { ...made, moved: await ACTIONS.move(made) }
    if (state !== 'listed') await dsh.archive(made.id)
    if (state === 'trashed') await ACTIONS.trash(made)
    return made
  }

  // A pair of the same action is a double click, or two tabs.
  test.each([
    ['listed', 'move', 'relocate', 'already-archived', ['mobile', 'shop, archived']],
    ['listed', 'move', 'trash', 'ok', ['mobile', 'trash']],
    ['listed', 'move', 'finish operations', 'ok', ['mobile', 'shop, archived']],
    ['listed', 'relocate', 'relocate', 'same-workspace', ['mobile']],
    ['listed', 'relocate', 'import', 'ok', ['mobile', 'notes']],
    ['listed', 'relocate', 'regroup', 'ok', ['mobile']],
    ['listed', 'delete', 'delete', 'session-not-found', []],
    ['listed', 'delete', 'move', 'session-not-found', []],
    ['listed', 'delete', 'import', 'ok', ['notes']],
    ['listed', 'undo the import', 'undo the import', 'undo-unknown', []],
    ['moved', 'undo the move', 'undo the move', 'undo-unknown', ['shop']],
    ['moved', 'undo the move', 'purge', 'not-archived', ['shop']],
    ['moved', 'purge', 'undo the move', 'original-missing', ['mobile']],
    ['moved', 'trash', 'undo the move', 'original-missing', ['mobile', 'trash']],
    ['archived', 'restore', 'purge', 'not-archived', ['shop']],
    ['archived', 'restore', 'relocate', 'ok', ['mobile']],
    ['archived', 'trash', 'trash', 'not-archived', ['trash']],
    ['archived', 'trash', 'delete', 'session-not-found', ['trash']],
    ['archived', 'trash', 'import', 'ok', ['notes', 'trash']],
    ['trashed', 'untrash', 'untrash', 'not-in-trash', ['shop, archived']],
    ['trashed', 'untrash', 'purge the trash', 'not-in-trash', ['shop, archived']],
    ['trashed', 'untrash', 'import', 'ok', ['notes', 'shop, archived']],
  ])('%s: during "%s", "%s" waits and gets %s', async (state, first, second, answer, places) => {
    const subject = await conversation(state)
    const running = await pausedAt(dsh, 'beginning', () => ACTIONS[first](subject))
    const waiting = ACTIONS[second](subject)
    // Reading goes on meanwhile, which also gives the second request time to arrive.
    expect(await dsh.call('session-archive', 'archived')).toMatchObject({ ok: true })
    expect([await running.resume(), await waiting].map(outcome)).toEqual(['ok', answer])
    expect(await dsh.places(subject.title)).toEqual(places)
  })

  test('of four imports of one file at once, one keeps the id and three are copies', async () => {
    const subject = await conversation('listed')
    await ACTIONS.delete(subject)
    const replies = await Promise.all(Array.from({ length: 4 }, () => ACTIONS.import(subject)))
    expect(replies.map(({ cloned }) => String(cloned)).sort()).toEqual(['false', 'true', 'true', 'true'])
    expect(await dsh.places(subject.title)).toEqual(['notes', 'notes', 'notes', 'notes'])
  })

  test.each(['beginning', 'committing'])('the doctor finds no fault in a move that is %s', async (step) => {
    const subject = await conversation('listed')
    const running = await pausedAt(dsh, step, () => ACTIONS.relocate(subject))
    const findings = dsh.findings()
    await dsh.call('session-archive', 'archived')
    await running.resume()
    expect((await findings).filter(({ code }) => code !== 'title-missing')).toEqual([])
  })

  describe.each(['beginning', 'committing'])('a prompt that arrives when the change is %s', (step) => {
    test.each([
      ['listed', 'move'],
      ['listed', 'relocate'],
      ['listed', 'delete'],
      ['listed', 'undo the import'],
      ['moved', 'undo the move'],
    ])('%s, "%s": it is turned down or kept', async (state, action) => {
      const subject = await conversation(state)
      const id = subject.moved?.sessionId ?? subject.id
      const text = `Late for ${subject.title}`
      const running = await pausedAt(dsh, step, () => ACTIONS[action](subject))
      const taken = dsh.prompt(id, text).then(
        () => true,
        () => false,
      )
      // Only a copy leaves its source open to prompts. The others hold theirs back.
      await (action === 'move' ? taken : dsh.call('session-archive', 'archived'))
      await running.resume()
      // By then the original is archived, and DSH 0.1 takes prompts for an archived conversation.
      const place = action === 'move' && step === 'committing' ? /^shop, archived$/ : /^(shop|mobile)$/
      const expected = (await taken) ? place : /^$/
      expect((await dsh.places(text)).join(' + ')).toMatch(expected)
    })
  })

  describe('a client that hangs up', () => {
    test.each(['beginning', 'committing'])('when its move is %s leaves it whole', async (step) => {
      const subject = await conversation('listed')
      const client = new AbortController()
      const running = await pausedAt(dsh, step, () => ACTIONS.relocate(subject, { signal: client.signal }))
      client.abort()
      expect(outcome(await running.resume())).toBe('ABORT_ERR')
      expect(outcome(await ACTIONS.relocate(subject))).toBe('same-workspace')
      expect(await dsh.places(subject.title)).toEqual(['mobile'])
    })
  })
})

test('clients that list, open and prompt notice nothing of moves and deletes of other conversations', async () => {
  const dsh = await openStage(realHost)
  onTestFinished(() => dsh.stop())
  const { api } = dsh.host
  const conversations = async (count, workspace) =>
    (await Promise.all(Array.from({ length: count }, () => dsh.conversation(workspace)))).map(({ id }) => id)
  const [sessionIds, bystanders] = [await conversations(20, dsh.shop), await conversations(6, dsh.notes)]
  const faults = []
  let isWorking = true
  async function repeat(request) {
    for (let round = 0; isWorking; round++) await request(round).catch(({ message }) => faults.push(message))
  }
  const clients = [
    repeat(async () => {
      const listed = (await api.sessions()).map(({ sessionId }) => sessionId)
      expect(listed).toEqual(expect.arrayContaining(bystanders))
    }),
    repeat((round) => api.history(bystanders[round % 3])),
    repeat((round) => dsh.prompt(bystanders[3 + (round % 3)], `Go on ${round}`)),
  ]
  const outcomes = []
  for (let round = 0; round < 8; round++) {
    const { workspaceId } = round % 2 ? dsh.shop : dsh.mobile
    const { sessions } = await dsh.call('move-to-workspace', 'move-many', { sessionIds, workspaceId, keepId: true })
    outcomes.push(...sessions.map(outcome))
  }
  for (const id of sessionIds) outcomes.push(outcome(await dsh.delete(id)))
  isWorking = false
  await Promise.all(clients)
  expect([faults, outcomes]).toEqual([[], Array(9 * 20).fill('ok')])
})

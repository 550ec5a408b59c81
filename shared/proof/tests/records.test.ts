// What the journal, the history and the trash must get right whatever the clock says and whichever release wrote them.
import { existsSync } from 'node:fs'
import { appendFile, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { hash } from 'node:crypto'
import { dirname, join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import { readLog, snapshotDirectory, storedTree } from '@dsh-housekeeping/testkit/logs/index'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { HOSTS, openStage, outcome } from './stage.ts'

const HOUR = 3_600_000
const DAY = 24 * HOUR

const readJson = async (path) => JSON.parse(await readFile(path, 'utf8'))

const frameOf = (rows) => zstdCompressSync(rows.map((row) => `${JSON.stringify(row)}\n`).join(''))

function titleRow(rows, title) {
  const last = rows.findLast(({ type }) => type === 'session/title')
  return { ...last, seq: rows.at(-1).seq + 1, data: { ...last.data, title } }
}

async function put(path, content) {
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, typeof content === 'string' ? content : JSON.stringify(content))
  return path
}

describe.each(HOSTS)('%s', (_name, start) => {
  let dsh
  const ours = (...path) => dsh.home.path('housekeeping', ...path)
  const recordOf = ({ moveId }) => ours('history', `${moveId}.json`)
  const shiftClock = (shift) =>
    dsh.evaluate((_, by) => {
      const now = (globalThis.trueNow ??= Date.now)
      Date.now = () => now() + by
    }, shift)

  /** Rewrites a log's rows after the header. */
  async function editLog(id, edit) {
    const [{ path }] = await storedTree(dsh.home.dir, id)
    const { header, rows } = await readLog(path)
    await writeFile(path, Buffer.concat([frameOf([header]), frameOf(edit(rows))]))
  }

  async function trashed(title) {
    const conversation = await dsh.conversation(dsh.shop, title)
    await dsh.archive(conversation.id)
    const { itemId } = await dsh.trash(conversation.id)
    return { ...conversation, item: ours('trash', conversation.id, itemId) }
  }

  /** The same id in the store again, beside its item in the trash. */
  async function storeAgain({ id, file, item }) {
    await rename(dirname(item), ours('aside'))
    expect(await dsh.import(file, dsh.shop)).toMatchObject({ rootSessionId: id })
    await rename(ours('aside'), dirname(item))
  }

  beforeAll(async () => void (dsh = await openStage(start)))
  afterEach(() => shiftClock(0))
  afterAll(() => dsh?.stop())

  describe('undoing a copy', () => {
    const afterLastPrompt = (rows) => rows.slice(0, rows.findLastIndex(({ type }) => type === 'user/message') + 1)

    test.each([
      ['after its last prompt', afterLastPrompt],
      ['by one row', (rows) => rows.slice(0, -1)],
      ['and has grown as long again', (rows) => [...rows.slice(0, -1), { ...rows.at(-1), time: rows.at(-1).time + 9 }]],
    ])('is refused when the original was cut %s', async (_how, cut) => {
      const { id, title } = await dsh.conversation()
      const moved = await dsh.move(id, dsh.notes)
      await editLog(id, cut)
      expect(outcome(await dsh.undoMove(moved))).toBe('original-missing')
      expect(await dsh.places(title)).toEqual(['notes', 'shop, archived'])
    })

    test('works when the original was only stored differently, or has gone on', async () => {
      const { id, title } = await dsh.conversation()
      const moved = await dsh.move(id, dsh.notes)
      await editLog(id, (rows) => [...rows, titleRow(rows, title)])
      expect(await dsh.undoMove(moved)).toEqual({ ok: true, sessionId: id })
      expect(await dsh.places(title)).toEqual(['shop'])
    })

    test('names the title that the copy was given', async () => {
      const { id } = await dsh.conversation()
      const moved = await dsh.move(id, dsh.notes)
      if (dsh.version === 0) await dsh.host.api.rename(moved.sessionId, 'Better name')
      else {
        const [{ path }] = await storedTree(dsh.home.dir, moved.sessionId)
        await appendFile(path, frameOf([titleRow((await readLog(path)).rows, 'Better name')]))
      }
      expect(await dsh.undoMove(moved)).toEqual({ ok: true, sessionId: id, renamedTo: 'Better name' })
    })
  })

  describe('side files', () => {
    const sideFile = (kind, id, ending = '') => ours(kind, hash('sha256', id) + ending)
    const filesOf = (id) => [sideFile('workspace-undo', id, '.json'), join(sideFile('not-yet-invented', id), 'steps/1')]
    const contents = (id) => Promise.all(filesOf(id).map((path) => readFile(path, 'utf8').catch(() => null)))

    test('follow a copy, return with Undo, outlast the trash and go with the conversation', async () => {
      const [{ id }, other] = [await dsh.conversation(), await dsh.conversation()]
      for (const path of [...filesOf(id), ...filesOf(other.id)]) await put(path, 'kept')
      const part = await put(ours('not-yet-invented/run-1/sessions', id, 'saved'), 'kept')
      const moved = await dsh.move(id, dsh.notes)
      expect(await contents(moved.sessionId)).toEqual(['kept', 'kept'])
      await dsh.undoMove(moved)
      expect(await contents(moved.sessionId)).toEqual([null, null])
      await dsh.relocate(id, dsh.notes)
      await dsh.archive(id)
      expect([await dsh.trash(id), await dsh.untrash(id), await dsh.trash(id)].map(outcome)).toEqual(['ok', 'ok', 'ok'])
      expect([await contents(id), existsSync(part)]).toEqual([['kept', 'kept'], true])
      await dsh.purge(id, 'trash')
      expect([await contents(id), existsSync(part)]).toEqual([[null, null], false])
      expect(await contents(other.id)).toEqual(['kept', 'kept'])
      await dsh.delete(other.id)
      expect(await contents(other.id)).toEqual([null, null])
    })
  })

  describe('what a newer release has in hand', () => {
    test.each([
      ['another format', (entry) => ({ ...entry, format: 2 })],
      ['another layout', (entry) => ({ format: 2, sessionIds: [entry.added[0].id] })],
      ['a new field', (entry) => ({ ...entry, alsoUndo: ['this'] })],
      ['a new field deep inside', (entry) => ({ ...entry, after: [{ ...entry.after[0], starred: true }] })],
    ])('an entry with %s stays, and blocks its conversations only', async (_what, later) => {
      const [{ id, title }, bystander] = [await dsh.conversation(), await dsh.conversation()]
      const moved = await dsh.relocate(id, dsh.notes)
      const entry = later(await readJson(recordOf(moved)))
      const path = await put(ours('journal', `${moved.moveId}.committed.json`), entry)
      try {
        for (const reply of [await dsh.delete(id), await dsh.move(id, dsh.mobile), await dsh.undoMove(moved)])
          expect(reply).toMatchObject({ code: 'home-busy', message: expect.stringContaining(path) })
        expect(outcome(await dsh.move(bystander.id, dsh.notes))).toBe('ok')
        expect([await dsh.places(title), await readJson(path)]).toEqual([['notes'], entry])
      } finally {
        await rm(path)
      }
    })

    test.each(['{"format":2,"plan":"packed"}', '{"format":1,"id":"0'])(
      'the entry %s blocks everything',
      async (text) => {
        const { id } = await dsh.conversation()
        const path = await put(ours('journal/later.json'), text)
        const refused = await dsh.delete(id)
        // What macOS leaves beside a file is no entry.
        await rename(path, ours('journal/._later.json'))
        const deleted = await dsh.delete(id)
        await rm(ours('journal/._later.json'))
        expect([refused, deleted].map(outcome)).toEqual(['home-busy', 'ok'])
      },
    )

    test('its record of a move is not undone, and nor is the move before it', async () => {
      const { id, title } = await dsh.conversation()
      const first = await dsh.move(id, dsh.notes)
      const second = await dsh.move(first.sessionId, dsh.mobile)
      await put(recordOf(second), { ...(await readJson(recordOf(second))), alsoUndo: ['this'] })
      for (const move of [first, second]) expect((await dsh.undoMove(move)).message).toMatch(/newer plugin/)
      expect(await dsh.places(title)).toEqual(['mobile', 'notes, archived', 'shop, archived'])
    })

    test('a delete refuses, and erases nothing, while the id has a trash item of a newer format', async () => {
      const conversation = await trashed('Twice')
      const { id, item } = conversation
      await storeAgain(conversation)
      await put(join(item, 'manifest.json'), { format: 2 })
      const before = await snapshotDirectory(item)
      const replies = [await dsh.delete(id)]
      await dsh.archive(id)
      replies.push(await dsh.purge(id, 'archive'))
      for (const reply of replies)
        expect(reply).toMatchObject({ code: 'trash-unreadable', message: expect.stringContaining(item) })
      expect([await dsh.places('Twice'), await snapshotDirectory(item)]).toEqual([['shop, archived'], before])
    })

    test('its settings keep their fields, or are left alone', async () => {
      const set = () => dsh.call('session-archive', 'retention', { expireAfterDays: 90 })
      const path = await put(ours('session-archive.json'), { format: 2 })
      expect([(await set()).ok, await readJson(path)]).toEqual([false, { format: 2 }])
      await put(path, { format: 1, expireAfterDays: null, warn: true })
      await set()
      expect(await readJson(path)).toEqual({ format: 1, expireAfterDays: 90, warn: true })
    })
  })

  describe('a clock that was set back', () => {
    test('leaves moves in their order', async () => {
      const { id, title } = await dsh.conversation()
      const first = await dsh.move(id, dsh.notes)
      await shiftClock(-HOUR)
      const second = await dsh.move(first.sessionId, dsh.mobile)
      const { moves } = await dsh.call('move-to-workspace', 'history')
      expect(moves.slice(0, 2)).toMatchObject([{ moveId: second.moveId }, { moveId: first.moveId }])
      expect(outcome(await dsh.undoMove(first))).toBe('moved-since')
      // As the first release would have named it.
      const moveId = second.moveId.replace(/^\d+/, String(Date.now() - HOUR).padStart(15, '0'))
      await put(recordOf({ moveId }), { ...(await readJson(recordOf(second))), id: moveId })
      await rm(recordOf(second))
      expect(outcome(await dsh.undoMove(first))).toBe('moved-since')
      expect([await dsh.undoMove({ moveId }), await dsh.undoMove(first)].map(outcome)).toEqual(['ok', 'ok'])
      expect(await dsh.places(title)).toEqual(['shop'])
    })

    test('leaves the items of one id in their order', async () => {
      const conversation = await trashed('Trashed twice')
      await storeAgain(conversation)
      await dsh.archive(conversation.id)
      await shiftClock(-HOUR)
      const { itemId } = await dsh.trash(conversation.id)
      expect(await dsh.untrash(conversation.id)).toMatchObject({ ok: true, itemId })
    })

    test('does not shorten the time in the trash', async () => {
      const tidy = () => dsh.call('session-archive', 'retention', { expireAfterDays: 30 })
      await tidy()
      await shiftClock(-400 * DAY)
      await trashed('Slow clock')
      for (const days of [-400, 0, 29]) {
        await shiftClock(days * DAY)
        await tidy()
        expect(await dsh.places('Slow clock')).toEqual(['trash'])
      }
      await shiftClock(31 * DAY)
      await tidy()
      expect(await dsh.places('Slow clock')).toEqual([])
      expect(await readdir(ours('journal'))).toEqual([])
    })
  })
})

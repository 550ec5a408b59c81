// Two real DSHs, kept in step through one backup folder.
import { readdir, rm, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import { dirname, join } from 'node:path'
import { callTool, continuableSubagent } from '@dsh-housekeeping/testkit/host/index'
import { png, storedTree } from '@dsh-housekeeping/testkit/logs/index'
import { Random } from '@dsh-housekeeping/testkit/logs/random'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { stemOf } from '../src/import/ids.ts'
import { outcomesOf, startComputer } from './computers.ts'

const LABEL = `(${hostname().split('.')[0]})`
let desk, laptop, folder
const ids = {}

beforeAll(async () => {
  ;[desk, laptop] = await Promise.all([startComputer(), startComputer()])
  folder = join(desk.home.root, 'Dropbox')
})
afterAll(() => Promise.all([desk?.host.stop(), laptop?.host.stop()]))

const find = async (computer, id) => (await computer.conversations()).find((one) => one.id === id)
const changed = (reply) =>
  Object.fromEntries(Object.entries(outcomesOf(reply)).filter(([, what]) => what !== 'same unchanged'))

async function carry(from, to, more = {}) {
  await from.backUp(folder)
  return to.restore(folder, more)
}

async function sidebar({ api }) {
  const titles = new Map((await api.sessions()).map(({ sessionId, title }) => [sessionId, title]))
  return (await api.workspaces()).map(({ title, sessionIds }) => [title, ...sessionIds.map((id) => titles.get(id))])
}

describe('a new computer', () => {
  beforeAll(async () => {
    const { api, host } = desk
    const [shop, notes, later] = [
      await desk.addWorkspace('shop'),
      await desk.addWorkspace('notes'),
      await desk.addWorkspace('later'),
    ]
    await desk.addWorkspace('empty')
    await host.evaluate((ctx, id) => ctx.workspaceRegistry.get(id).setTitle('Web shop'), shop.workspaceId)
    host.model.on('Review', continuableSubagent('Watch'), 'Fine.')
    ids.review = await api.converse(shop, 'Review', { images: [png(1)] })
    for (const name of ['Plan', 'Draft', 'Old']) ids[name.toLowerCase()] = await api.converse(shop, name)
    await host.evaluate(
      (ctx, id, first) => ctx.workspaceRegistry.get(id).insertSessionBefore(first),
      shop.workspaceId,
      ids.draft,
    )
    await api.archive(ids.old)
    ids.waits = await api.converse(later, 'Waits')
    ids.loose = await api.converse({ cwd: await desk.home.project('loose') }, 'Loose')
    ids.original = await api.converse(notes, 'Moved')
    ids.moved = (await desk.move(ids.original, 'shop', false)).sessionId
    const roots = [shop, notes].map(({ title, path }) => ({ id: title, path }))
    await desk.must('workspace-merge', 'save', { group: { name: 'Both', roots } })
    for (const name of ['shop', 'notes', 'empty', 'loose']) await laptop.home.project(name, { 'README.md': name })
  })
  const map = () => ({ [desk.projects]: laptop.projects })

  /** Both homes are on one disk, so the desk's own folder has to be out of sight for the laptop to miss it. */
  async function withoutLater(work) {
    await rm(join(desk.projects, 'later'), { recursive: true })
    return work().finally(() => desk.home.project('later', { 'README.md': 'later' }))
  }

  test('an export of everything keeps a moved conversation apart from its original, and Undo leaves nothing', async () => {
    const { zips } = await desk.exportParts({})
    await withoutLater(async () => {
      const { uploadId } = await laptop.preview([['all.zip', zips[0]]])
      const { conversations: rows } = await laptop.post('remap', { uploadId, map: map() })
      expect(rows.filter(({ title }) => title === 'Moved')).toMatchObject(Array(2).fill({ state: 'new', wanted: true }))
      const conversations = rows.filter(({ waiting }) => !waiting).map(({ key }) => ({ key }))
      const { importId } = await laptop.post('import', { uploadId, conversations, map: map(), extras: true })
      expect(await laptop.conversations()).toEqual((await desk.conversations()).filter(({ id }) => id !== ids.waits))
      expect(await sidebar(laptop)).toEqual((await sidebar(desk)).filter(([title]) => title !== 'later'))
      expect(await laptop.post('undo', { importId })).toMatchObject({ ok: true })
    })
    expect([await laptop.conversations(), await laptop.api.workspaces()]).toEqual([[], []])
    const stored = await readdir(laptop.home.path('attachments'), { recursive: true })
    expect(stored.filter((name) => /[\da-f]{64}/.test(name))).toEqual([])
  })

  test('a restore brings all but what waits for its folder, by the mapping that was remembered', async () => {
    await desk.backUp(folder)
    await withoutLater(async () => {
      const rehearsed = await laptop.restore(folder, { dryRun: true })
      expect(await laptop.api.workspaces()).toEqual([])
      const restored = await laptop.restore(folder)
      expect(outcomesOf(restored)).toMatchObject({ Review: 'new added', Loose: 'new added', Waits: 'new waiting' })
      expect([outcomesOf(rehearsed), rehearsed.workspaces.toSorted()]).toEqual([
        outcomesOf(restored),
        restored.workspaces.toSorted(),
      ])
    })
    await laptop.home.project('later', { 'README.md': 'later' })
    expect(changed(await laptop.restore(folder))).toEqual({ Waits: 'new added' })
    await laptop.host.restart()
    expect(await laptop.conversations()).toEqual(await desk.conversations())
    expect(await sidebar(laptop)).toEqual(await sidebar(desk))
    const { groups } = await (await laptop.api.fetch('/api/dsh-housekeeping/workspace-merge/groups')).json()
    expect(groups.map(({ roots }) => roots.map(({ path }) => dirname(path)))).toEqual([
      [laptop.projects, laptop.projects],
    ])
  })
})

describe('two computers', () => {
  test('opening changes nothing, and a longer one updates the other in place, with its subagent, until undone', async () => {
    await laptop.api.rpc('session.create', { sessionId: ids.plan, cwd: join(laptop.projects, 'shop') })
    const [{ id: subagent_id }] = await laptop.api.subagents(ids.review)
    laptop.host.model.on('Nudge', callTool('send_message', { subagent_id, message: 'Still there?' }), 'Sent.')
    await laptop.say(ids.review, 'Nudge')
    const before = await desk.conversations()
    const { importId, ...reply } = await carry(laptop, desk)
    expect(changed(reply)).toEqual({ Review: 'newer updated' })
    expect(await desk.conversations()).toEqual(await laptop.conversations())
    expect(await desk.post('undo', { importId })).toMatchObject({ ok: true })
    expect(await desk.conversations()).toEqual(before)

    await desk.restore(folder)
    const [watcher] = await desk.api.subagents(ids.review)
    expect(JSON.stringify(await desk.api.subagentHistory(ids.review, watcher))).toContain('Still there?')
    await desk.say(ids.review, 'Back at the desk')
    expect(changed(await desk.restore(folder))).toEqual({ Review: 'older unchanged' })
  })

  test('a rename, a move and an archive mark carry over, and an echo does not take back a later change', async () => {
    await desk.api.rename(ids.plan, 'Roadmap')
    await desk.move(ids.plan, 'notes', true)
    await desk.api.archive(ids.draft)
    await desk.shelve('restore', ids.old)
    await laptop.say(ids.plan, 'Meanwhile')
    expect(changed(await carry(desk, laptop))).toEqual({
      Review: 'newer updated',
      Roadmap: 'older updated renamed moved',
      Draft: 'same updated archived',
      Old: 'same updated unarchived',
    })
    expect(await laptop.api.session(ids.plan)).toMatchObject({ title: 'Roadmap', cwd: join(laptop.projects, 'notes') })

    await desk.api.rename(ids.plan, 'Final')
    await desk.shelve('restore', ids.draft)
    expect(changed(await carry(laptop, desk))).toEqual({ Final: 'newer updated' })
    await carry(desk, laptop)
    expect(await laptop.conversations()).toEqual(await desk.conversations())
    expect(await find(laptop, ids.plan)).toMatchObject({
      title: 'Final',
      place: 'notes',
      prompts: ['Plan', 'Meanwhile'],
    })
    expect(await find(laptop, ids.draft)).toMatchObject({ archived: false })
  })

  test('one that went two ways is kept twice, once, and a way that was deleted stays so', async () => {
    await desk.say(ids.draft, 'Left')
    await laptop.say(ids.draft, 'Right')
    expect(changed(await carry(desk, laptop))).toEqual({
      [`Draft ${LABEL}`]: 'diverged added',
      Draft: 'older unchanged',
    })
    await carry(laptop, desk)
    await desk.say(ids.draft, 'Further left')
    await carry(desk, laptop)
    const ways = async (computer) => (await computer.conversations()).filter(({ prompts }) => prompts[0] === 'Draft')
    const [left, right] = [
      ['Draft', 'Left', 'Further left'],
      ['Draft', 'Right'],
    ].map((prompts) => ({ prompts, title: `Draft ${LABEL}` }))
    expect([await ways(desk), await ways(laptop)]).toMatchObject([
      [left, right],
      [right, left],
    ])

    await laptop.must('move-to-workspace', 'delete', { sessionId: ids.draft })
    await carry(desk, laptop)
    expect(await ways(laptop)).toMatchObject([left])
  })

  test('what was trashed or deleted comes back only when named; what was lost or damaged comes by itself', async () => {
    await laptop.backUp(folder)
    await laptop.trash(ids.old)
    await laptop.must('move-to-workspace', 'delete', { sessionId: ids.loose })
    await laptop.host.shutdown()
    await rm(dirname((await storedTree(laptop.home.dir, ids.waits))[0].path), { recursive: true })
    const { path } = (await storedTree(laptop.home.dir, ids.moved))[0]
    await writeFile(path, 'not a frame', { flag: 'a' })
    await laptop.host.restart()
    expect(changed(await laptop.restore(folder))).toMatchObject({
      Old: 'deleted unchanged',
      Loose: 'deleted unchanged',
      Waits: 'new added',
      [`Moved ${LABEL}`]: 'diverged added',
    })
    await laptop.must('move-to-workspace', 'delete', { sessionId: ids.moved })
    const named = await laptop.restore(folder, { sessionIds: [ids.old, ids.loose] })
    expect(outcomesOf(named)).toEqual({ Old: 'deleted added', Loose: 'deleted added' })
    expect((await laptop.restore(folder)).importId).toBeUndefined()
    expect((await carry(laptop, desk)).conversations.filter(({ outcome }) => outcome === 'added')).toEqual([])
    expect(await laptop.post('restore', { from: folder, sessionIds: ['none'] })).toMatchObject({
      code: 'session-not-found',
    })
    expect(await laptop.post('restore', { from: laptop.projects })).toMatchObject({ code: 'backup-not-found' })
  })

  test('a backup taken in the middle of a turn is continued by the next, and work here holds up no other', async () => {
    const id = await desk.api.converse(await desk.workspace('shop'), 'Slow')
    const held = desk.host.model.hold('Think')
    const turn = await desk.api.send(id, 'Think')
    await held.reached
    await carry(desk, laptop)
    await laptop.api.rpc('session.create', { sessionId: id, cwd: join(laptop.projects, 'shop') })
    held.release()
    await turn.finished()
    await desk.api.rename(ids.waits, 'Busy')
    const working = laptop.host.model.hold('Work')
    const work = await laptop.api.send(ids.waits, 'Work')
    await working.reached
    expect(changed(await carry(desk, laptop))).toMatchObject({ Slow: 'newer updated', Busy: 'older failed renamed' })
    working.release()
    await work.finished()
  })

  test.each(process.env.SYNC_SEEDS?.split(',') ?? ['1'])(
    'a random walk settles and loses no message (seed %s)',
    async (seed) => {
      const random = new Random(seed)
      const shared = join(desk.home.root, `walk-${seed}`)
      const [computers, places] = [
        [desk, laptop],
        ['shop', 'notes'],
      ]
      for (const computer of computers) for (const name of places) await computer.addWorkspace(name)
      const mapFor = (to) => ({ map: { [(to === desk ? laptop : desk).projects]: to.projects } })
      const prefix = `Walk ${seed}:`
      const deleted = new Set()
      const said = []
      let count = 0
      const own = async (computer) =>
        (await computer.conversations()).filter(({ prompts }) => prompts[0].startsWith(prefix))
      const next = () => `${prefix} ${++count}`
      async function begin(computer) {
        const text = next()
        said.push([await computer.api.converse(await computer.workspace(random.pick(places)), text), text])
      }
      async function prompt(computer, { id }) {
        const text = next()
        await computer.say(id, text)
        said.push([stemOf(id), text])
      }
      const elsewhere = ({ place }) => places.find((name) => name !== place)
      async function sync(from) {
        const to = from === desk ? laptop : desk
        await from.backUp(shared)
        return to.restore(shared, mapFor(to))
      }
      const steps = [
        begin,
        ...Array(3).fill(prompt),
        ...Array(3).fill(sync),
        (computer) => computer.backUp(shared),
        (computer) => computer.restore(shared, mapFor(computer)),
        (computer, { id }) => computer.api.rename(id, `Name ${++count}`),
        (computer, { id, place }) =>
          computer.api.rpc('session.create', { sessionId: id, cwd: join(computer.projects, place) }),
        (computer, { id, archived }) => (archived ? computer.shelve('restore', id) : computer.api.archive(id)),
        (computer, one) => one.archived || computer.move(one.id, elsewhere(one), random.next() < 0.7),
        (computer, { id }) => random.next() < 0.3 && (deleted.add(stemOf(id)), computer.trash(id)),
      ]
      for (const computer of computers) await begin(computer)
      await sync(desk)
      for (let step = 0; step < Number(process.env.SYNC_STEPS ?? 40); step++) {
        const computer = random.pick(computers)
        const one = random.pick(
          (await own(computer)).sort((left, right) => left.prompts.join().localeCompare(right.prompts.join())),
        )
        const reply = await (one ? random.pick(steps) : begin)(computer, one)
        expect(reply?.conversations?.filter?.(({ outcome }) => outcome === 'failed') ?? []).toEqual([])
      }

      for (const computer of [...computers, ...computers]) await sync(computer)
      for (const computer of computers)
        expect(
          (await sync(computer)).conversations
            .filter(({ outcome }) => outcome !== 'unchanged')
            .map(JSON.stringify)
            .join(),
        ).toBe('')
      const kept = async (computer) => (await own(computer)).filter(({ id }) => !deleted.has(stemOf(id)))
      const [here, there] = [await kept(desk), await kept(laptop)].map((all) =>
        all.map(({ id, ...rest }) => JSON.stringify({ stem: stemOf(id), ...rest })).sort(),
      )
      expect(here).toEqual(there)
      const histories = (await kept(desk)).map(({ id, prompts }) => `${stemOf(id)} ${prompts}`)
      expect(new Set(histories).size).toBe(histories.length)
      const found = new Set((await kept(desk)).flatMap(({ prompts }) => prompts))
      expect(said.filter(([id, text]) => !deleted.has(id) && !found.has(text))).toEqual([])
    },
  )
})

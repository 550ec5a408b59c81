// What the plugins need from DSH, as checks that run inside it and need no model. The doctor runs them on a user's
// DSH, and the contract suite on every host that the tests have.
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { copyDurably } from '../base/files.ts'
import { unsupported } from '../host/context.ts'
import type { ForeignLog } from '../host/log-format.ts'
import type { Change } from '../operation/change.ts'
import type { Operation } from '../operation/operation.ts'
import { unplaced, type Placement } from '../registry/placement.ts'
import { LogDigest } from '../session-log/digest.ts'
import { LogVerdict } from '../verdict/index.ts'
import { copying, failingLast, filesOf, held, importing, Interrupted, relocating } from './changes.ts'
import { expectFacts } from './expectation.ts'
import { SAMPLE_MESSAGES } from './sample.ts'
import { shelfOf, type Folder } from './site.ts'
import type { Trial } from './trial.ts'

/** The conversation that a check ends with. Whoever has a model can continue it there. */
interface Survivor {
  id: string
  folder: Folder
}

const GONE = { stored: false, workspace: null, subagents: 0, titled: false, archived: false, loaded: false }

const whole = (folder: Folder) => ({
  stored: true,
  folder,
  workspace: folder,
  subagents: 1,
  titled: true,
  archived: false,
  loaded: false,
  busy: false,
})

/** The host's own full read. Opening a conversation may have added to it. */
async function expectReadBack(trial: Trial, subject: string, { header, rows }: ForeignLog): Promise<void> {
  const { events } = await trial.host.persistence.load(header.id)
  expectFacts(subject, { sameEvents: isDeepStrictEqual(events.slice(0, rows.length), rows) }, { sameEvents: true })
}

/** A conversation has arrived when the adapters, DSH's own list and a load all find it there. */
async function expectUsable(trial: Trial, subject: string, id: string, folder: Folder): Promise<Survivor> {
  expectFacts(subject, await trial.state(id), whole(folder))
  expectFacts(`${subject}.row`, await trial.row(id), { listed: true, folder, titled: true })
  await trial.open(id, folder)
  expectFacts(`${subject}.opened`, await trial.state(id), { ...whole(folder), loaded: true })
  return { id, folder }
}

const place = (trial: Trial, ...placements: Placement[]) => trial.apply(() => ({ kind: 'place', placements }))

async function store(trial: Trial): Promise<Survivor> {
  const logs = trial.sample()
  const { id } = logs[0].header
  for (const { header, rows } of logs.toReversed()) await trial.host.persistence.save({ header, events: rows })
  const { store } = trial.host
  const session = (await store.catalog()).get(id)
  const found = {
    located: session?.file?.directory === store.files?.directoryOf(logs[0].header),
    messages: session && (await LogDigest.of(store.read(session))).messages,
  }
  expectFacts('saved', found, { located: true, messages: SAMPLE_MESSAGES })
  await expectReadBack(trial, 'saved', logs[0])
  return { id, folder: 'first' }
}

async function importLogs(trial: Trial): Promise<Survivor> {
  const logs = trial.sample()
  for (const { header, rows } of logs) {
    const verdict = new LogVerdict(header, trial.format.dsh)
    const fault = [...structuredClone(rows).map((row) => verdict.add(row)), verdict.finish()].find(Boolean)
    expectFacts('verdict', { fault: fault?.reason.code }, { fault: undefined })
  }
  const id = await trial.add('first', logs)
  expectFacts('imported', await trial.state(id), { stored: true, workspace: 'first', subagents: 1, loaded: false })
  for (const log of logs) await expectReadBack(trial, 'imported', log)
  return { id, folder: 'first' }
}

async function title(trial: Trial): Promise<Survivor> {
  const id = await trial.add()
  expectFacts('row', await trial.row(id), { listed: true, titled: true })
  expectFacts('listed', await trial.state(id), { titled: true, loaded: false })
  return { id, folder: 'first' }
}

async function load(trial: Trial): Promise<Survivor> {
  const id = await trial.add()
  await trial.open(id, 'first')
  expectFacts('opened', await trial.state(id), { loaded: true, busy: false })
  return { id, folder: 'first' }
}

async function release(trial: Trial): Promise<Survivor> {
  const id = await trial.add()
  const pacers = [await trial.add(), await trial.add()]
  await trial.open(id, 'first')
  // DSH 0.1 makes a load wait for the hold to end, and 0.2 refuses it.
  let attempt: Promise<void> | undefined
  try {
    await trial.operate(async (operation) => {
      await held(operation, id)
      expectFacts('released', await trial.state(id), { loaded: false })
      attempt = trial.open(id, 'first').catch(() => {})
      // However slow the host is, a load that nothing stops ends before two that began after it.
      for (const pacer of pacers) await trial.open(pacer, 'first')
      expectFacts('held', { loaded: operation.host.isLoaded(id) }, { loaded: false })
    })
  } finally {
    await attempt
  }
  await trial.open(id, 'first')
  expectFacts('reopened', await trial.state(id), { loaded: true })
  return { id, folder: 'first' }
}

async function copy(trial: Trial): Promise<Survivor> {
  const id = await trial.add()
  const ids = trial.newIds()
  await trial.apply(async (operation) => {
    const files = filesOf((await operation.host.store.catalog()).conversation(id))
    const renamed = new Map(files.map(({ header }, index) => [header.id, ids[index]!]))
    const change = await copying(operation, files, trial.workspaces.second, renamed)
    return { ...change, placements: [...change.placements!, { sessionId: id, archived: true }] }
  })
  expectFacts('original', await trial.state(id), { ...whole('first'), archived: true })
  return expectUsable(trial, 'copy', ids[0], 'second')
}

async function keepId(trial: Trial): Promise<Survivor> {
  const { keepId: limit } = trial.host.limits
  if (limit) throw unsupported(limit)
  const id = await trial.add()
  await trial.open(id, 'first')
  await trial.apply((operation) => relocating(operation, id, trial.workspaces.second))
  return expectUsable(trial, 'moved', id, 'second')
}

async function archive(trial: Trial): Promise<Survivor> {
  const ids = [await trial.add(), await trial.add(), await trial.add()] as const
  const [oldest, id, newest] = ids
  expectFacts('workspace', { order: await trial.order('first', ids) }, { order: [2, 1, 0] })
  const leaving = [id, newest].map((sessionId) => ({ sessionId, workspaceId: null, archived: true }))
  const standing = leaving.map((placement) => trial.host.registry.before(placement))
  // Two at once and one alone are written in different ways.
  await place(trial, ...leaving)
  await place(trial, { sessionId: oldest, archived: true })
  expectFacts('archived', await trial.state(id), { workspace: null, archived: true })
  expectFacts('archivedAlone', await trial.state(oldest), { workspace: 'first', archived: true })
  await place(trial, ...standing, { sessionId: oldest, archived: false })
  for (const member of ids) expectFacts('restored', await trial.state(member), whole('first'))
  expectFacts('restored', { order: await trial.order('first', ids) }, { order: [2, 1, 0] })
  return { id, folder: 'first' }
}

async function trash(trial: Trial): Promise<Survivor> {
  const logs = trial.sample()
  const id = await trial.add('first', logs)
  const kept = (member: string) => join(shelfOf(trial.directory), member)
  await place(trial, { sessionId: id, archived: true })
  await trial.apply(async (operation) => {
    const remove = (await held(operation, id)).map((session) => ({ ...session, keepAt: kept(session.header.id) }))
    return { kind: 'trash', remove, placements: [unplaced(id)] }
  })
  expectFacts('trashed', await trial.state(id), GONE)
  await trial.apply(async (operation) => {
    const add = []
    for (const { header } of logs) {
      const content = await operation.newDirectory()
      await copyDurably(kept(header.id), content)
      add.push({ header, content })
    }
    return { kind: 'untrash', add, placements: [{ sessionId: id, workspaceId: trial.workspaces.first.id }] }
  })
  await expectReadBack(trial, 'returned', logs[0])
  return expectUsable(trial, 'returned', id, 'first')
}

async function rollback(trial: Trial): Promise<Survivor> {
  const ids = [await trial.add(), await trial.add()] as const
  const [id, bystander] = ids
  const arriving = trial.sample()
  const fail = (plan: (operation: Operation) => Promise<Change>) =>
    trial
      .apply(async (operation) => failingLast(await plan(operation), bystander))
      .catch((error: unknown) => {
        if (!(error instanceof Interrupted)) throw error
      })
  if (!trial.host.limits.keepId) await fail((operation) => relocating(operation, id, trial.workspaces.second))
  await fail((operation) => importing(operation, arriving, trial.workspaces.first))
  expectFacts('withdrawn', await trial.state(arriving[0].header.id), GONE)
  expectFacts('bystander', await trial.state(bystander), whole('first'))
  expectFacts('workspace', { order: await trial.order('first', ids) }, { order: [1, 0] })
  return expectUsable(trial, 'undone', id, 'first')
}

async function erase(trial: Trial): Promise<Survivor> {
  const ids = trial.newIds()
  const id = await trial.add('first', trial.sample('first', ids))
  await trial.open(id, 'first')
  await place(trial, { sessionId: id, archived: true })
  await trial.delete(id)
  expectFacts('deleted', await trial.state(id), GONE)
  expectFacts('deleted.row', await trial.row(id), { listed: false })
  await trial.add('second', trial.sample('second', ids))
  return expectUsable(trial, 'reused', id, 'second')
}

/** Each has conversations of its own, so that one fault fails only what depends on it. */
export const CHECKS = {
  store,
  import: importLogs,
  title,
  load,
  release,
  copy,
  keepId,
  archive,
  trash,
  rollback,
  delete: erase,
} satisfies Record<string, (trial: Trial) => Promise<Survivor>>

export type CheckName = keyof typeof CHECKS

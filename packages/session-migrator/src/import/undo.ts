import { dirname, join } from 'node:path'
import { exists, mapConcurrently, namesIn, reasonOf, Refusal, report } from '@dsh-housekeeping/core/base'
import type { Catalog, Host } from '@dsh-housekeeping/core/host'
import { AttachmentFiles, referencesIn } from '@dsh-housekeeping/core/host/traces'
import {
  copyDurably,
  fromStoredPath,
  Journal,
  placesIn,
  recordToUndo,
  timeOfId,
  undoAddition,
  type JournalEntry,
  type NewSession,
  type Operation,
} from '@dsh-housekeeping/core/operation'
import { eraseUnusedAttachments } from '@dsh-housekeeping/core/operation/erasure'
import * as z from '@dsh-housekeeping/core/schema'
import { decodeId, findLog, isSubagent, LogDigest, readLog } from '@dsh-housekeeping/core/session-log'
import type { LastImport, Undone, UndoPlan } from '../protocol.ts'
import { Ledger, overwrittenSchema } from '../restore/marks.ts'
import { quoted } from '../source/faults.ts'
import { why } from '../wording.ts'
import { IMPORT_KIND } from './import.ts'
import { emptied, takeBackWorkspaces } from './workspaces.ts'

const OFFERED_MS = 24 * 60 * 60_000

const noteSchema = z.object({
  made: z._default(z.array(z.string()), []),
  renamed: z._default(z.array(z.object({ id: z.string(), from: z.string(), to: z.string() })), []),
  overwritten: z._default(overwrittenSchema, {}),
  hasGroups: z._default(z.boolean(), false),
})

const recall = (operation: Operation, importId: string) =>
  recordToUndo(operation, importId, ({ kind, history }) =>
    kind === IMPORT_KIND ? noteSchema.safeParse(history?.note).data : undefined,
  )

function titleOf(host: Host, catalog: Catalog, id: string): string | undefined {
  const header = catalog.listedHeader(id)
  return (header ? host.titles.cached(header) : host.titles.lastKnown(id))?.title
}

const refusal = (host: Host, catalog: Catalog, id: string, code: 'undo-moved' | 'undo-continued') =>
  new Refusal(409, 'copy-changed', why(code, { title: quoted(titleOf(host, catalog, id) ?? id) }), { sessionId: id })

/** An Undo would not reach a conversation that is in the trash, nor the copy that a move made of one. */
async function assertWithinReach({ host, journal }: Operation, catalog: Catalog, entry: JournalEntry): Promise<void> {
  const ids = new Set(entry.added.map(({ id }) => id))
  const trashed = new Set((await namesIn(placesIn(host.home).trash)).map(decodeId))
  const count = [...ids].filter((id) => trashed.has(id) && !catalog.has(id)).length
  if (count > 0) throw new Refusal(409, 'copy-changed', why('undo-trashed', { count }))
  for await (const { entry: later } of journal.history()) {
    if (later && later.id <= entry.id) break
    const source = later?.history?.sources.find(({ id }) => ids.has(id))
    if (source && later!.added.some(({ id }) => !ids.has(id) && (catalog.has(id) || trashed.has(id))))
      throw refusal(host, catalog, source.id, 'undo-moved')
  }
}

/** Where the logs are that the import replaced. Those of a conversation that was deleted since went with it. */
async function replacedLogs(home: string, catalog: Catalog, { removed }: JournalEntry): Promise<string[]> {
  const paths = removed.flatMap(({ id, keepAt }) => (keepAt && catalog.has(id) ? fromStoredPath(home, keepAt) : []))
  for (const path of paths) if (!(await exists(path))) throw new Refusal(404, 'undo-unknown', why('undo-too-old'))
  return paths
}

async function attachmentsIn(home: string, catalog: Catalog, { added }: JournalEntry): Promise<string[]> {
  if (await new AttachmentFiles(home).isEmpty()) return []
  const files = added.flatMap(({ id }) => catalog.get(id)?.file ?? [])
  const found = await mapConcurrently(files, ({ path }) => referencesIn(path))
  return found.flatMap(({ keys }) => [...keys].map((key) => `sha256:${key}`))
}

export async function planUndo(operation: Operation, importId: string): Promise<UndoPlan> {
  const { host } = operation
  const [entry, note] = await recall(operation, importId)
  const catalog = await host.store.catalog()
  await assertWithinReach(operation, catalog, entry)
  await replacedLogs(host.home, catalog, entry)
  const replaced = new Set(entry.removed.map(({ id }) => id))
  const leaving = new Set(entry.added.map(({ id }) => id).filter((id) => !replaced.has(id)))
  const roots = entry.after.map(({ sessionId }) => sessionId).filter((id) => catalog.has(id))
  const moved = entry.after.flatMap(({ sessionId, workspaceId }) => (workspaceId ? sessionId : []))
  return {
    conversations: roots
      .reverse()
      .map((id) => ({ sessionId: id, title: titleOf(host, catalog, id), removed: leaving.has(id) })),
    workspaces: emptied(host, catalog, note.made, new Set([...leaving, ...moved])).map(({ title }) => title),
    keepsGroups: note.hasGroups,
  }
}

export async function undoImport(operation: Operation, importId: string): Promise<Undone> {
  const { host } = operation
  const [entry, note] = await recall(operation, importId)
  const catalog = await host.store.catalog()
  await assertWithinReach(operation, catalog, entry)
  const kept = await replacedLogs(host.home, catalog, entry)
  const add: NewSession[] = []
  for (const path of kept) {
    const content = await operation.newDirectory()
    for (const name of await namesIn(path)) await copyDurably(join(path, name), join(content, name))
    const file = findLog(content, host.store.files!.encoding)!
    add.push({ header: file.header, content, digest: await LogDigest.of(readLog(file)), asItWas: true })
  }
  const attachments = await attachmentsIn(host.home, catalog, entry)
  const discardOnCommit = [...new Set(kept.map((path) => dirname(dirname(path))))]
  await undoAddition(operation, entry, { add, discardOnCommit }).catch((error: unknown) => {
    let id = error instanceof Refusal && error.code === 'copy-changed' && error.details.sessionId
    while (typeof id === 'string' && isSubagent(catalog.listedHeader(id))) id = catalog.listedHeader(id)!.parentSession
    throw typeof id === 'string' ? refusal(host, catalog, id, 'undo-continued') : error
  })
  // The conversations are as they were, so nothing from here on may fail the Undo.
  let left: Undone['left']
  const tidy = (step: Promise<unknown>) => step.catch((error: unknown) => void (left ??= reasonOf(error)))
  await tidy(takeBackWorkspaces(host, note))
  await Ledger.update(host.home, (ledger) => ledger.putBack(note.overwritten)).catch((error: unknown) =>
    report('could not note what was undone', error),
  )
  await tidy(eraseUnusedAttachments(operation, attachments, { savedUpTo: entry.createdAt }))
  return { sessionIds: entry.added.map(({ id }) => id).reverse(), left }
}

/** The newest import of the past day, however it was made. */
export async function lastImport({ home }: Host): Promise<LastImport> {
  for await (const { entry } of new Journal(home).history()) {
    if (!entry) continue
    const { id, kind, createdAt, after } = entry
    if (Date.now() - timeOfId(id) > OFFERED_MS) break
    if (kind === IMPORT_KIND) return { last: { importId: id, at: createdAt, conversations: after.length } }
  }
  return {}
}

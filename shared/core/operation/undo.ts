import { Refusal } from '../base/refusal.ts'
import type { Catalog, StoredSession } from '../host/catalog.ts'
import { unsupported } from '../host/context.ts'
import { fileStamp } from '../host/store.ts'
import { unplaced } from '../registry/placement.ts'
import { because } from '../wording/index.ts'
import type { Change } from './change.ts'
import type { JournalEntry } from './entry.ts'
import { holdsAllOf, messagesSince, titleSince } from './marks.ts'
import type { Operation } from './operation.ts'
import { sideFilesOf } from './side-files.ts'

export const newerRecord = (path: string): Refusal =>
  new Refusal(409, 'undo-unknown', because('record-newer', { path }))

/** The history's entry of that id, with what `read` makes of it. Refuses if there is none, or `read` gives nothing. */
export async function recordToUndo<Found>(
  { journal }: Operation,
  id: string,
  read: (entry: JournalEntry) => Found | undefined,
): Promise<[JournalEntry, Found]> {
  const file = await journal.recall(id)
  if (file && !file.entry && !file.isDamaged) throw newerRecord(file.path)
  const found = file?.entry && read(file.entry)
  if (!found) throw new Refusal(404, 'undo-unknown', because('undo-not-on-record'))
  return [file.entry!, found]
}

async function assertSourcesWhole(catalog: Catalog, { history, added }: JournalEntry): Promise<void> {
  for (const [index, source] of (history?.sources ?? []).entries()) {
    const original = catalog.get(source.id)?.file
    if (original && source.stamp === fileStamp({ file: original })) continue
    const mark = added.at(-1 - index)!
    const copy = catalog.get(mark.id)?.file
    if (original && (!copy || (await holdsAllOf(original, mark, copy)))) continue
    throw new Refusal(409, 'original-missing', because('original-not-whole'))
  }
}

/** The title that the copy was given after it was made, unless the original has that one too. */
async function titleOfCopy({ host }: Operation, catalog: Catalog, entry: JournalEntry): Promise<string | undefined> {
  const [source, mark] = [entry.history?.sources[0], entry.added.at(-1)]
  const [original, copy] = [source && catalog.get(source.id), mark && catalog.get(mark.id)?.file]
  if (!original || !mark || !copy) return undefined
  const title = await titleSince(mark, copy)
  return title === host.titles.cached(original.header)?.title ? undefined : title
}

/** The sessions that the entry added and that are still stored, parents first. Refuses if anyone has continued one. */
async function untouchedCopies(operation: Operation, catalog: Catalog, entry: JournalEntry): Promise<StoredSession[]> {
  const marks = new Map(entry.added.toReversed().map((mark) => [mark.id, mark]))
  await operation.host.store.flush([...marks.keys()])
  const changed = (sessionId: string) => new Refusal(409, 'copy-changed', because('copy-continued'), { sessionId })
  // The other subagents of a conversation that was replaced were there before.
  const replaced = new Set(entry.removed.map(({ id }) => id))
  const copies = [...marks.keys()].flatMap((id) => catalog.get(id) ?? [])
  for (const { header, file } of copies) {
    if (!file || (await messagesSince(marks.get(header.id)!, file)) !== 0) throw changed(header.id)
    if (
      header.origin === undefined &&
      !replaced.has(header.id) &&
      catalog.descendants(header.id).some((child) => !marks.has(child.header.id))
    )
      throw changed(header.id)
  }
  return copies
}

/** What the user gave the copies, outside their logs, goes to the originals. */
async function handBack({ host }: Operation, catalog: Catalog, { history, added }: JournalEntry): Promise<void> {
  for (const [index, source] of (history?.sources ?? []).entries()) {
    const original = catalog.get(source.id)
    if (!original) continue
    const copyId = added.at(-1 - index)!.id
    await host.ratings.follow(original.header, copyId)
    await host.models.note(original.header, copyId)
    await host.models.restore([source.id])
  }
}

/**
 * Takes back a change that only added sessions, such as a copy or an import: they go, and the rest returns to its
 * place. Refuses unless the entry's sources are whole and what it added is untouched. Opening is not touching,
 * and nor is renaming: `renamedTo` is then the title that went with the copy. `add` has the earlier logs of
 * sessions that the change replaced.
 */
export async function undoAddition(
  operation: Operation,
  entry: JournalEntry,
  { add = [], discardOnCommit = [] }: Pick<Change, 'add' | 'discardOnCommit'> = {},
): Promise<{ renamedTo?: string }> {
  const { host, journal } = operation
  const { remove } = host.limits
  if (remove) throw unsupported(remove)
  const catalog = await host.store.catalog()
  const ids = entry.added.map(({ id }) => id)
  await assertSourcesWhole(catalog, entry)
  await host.assertIdle(ids.flatMap((id) => catalog.get(id) ?? []))
  const returning = new Set(add.map(({ header }) => header.id))
  const leaving = ids.filter((id) => !returning.has(id))
  const addedIds = new Set(leaving)
  let renamedTo: string | undefined
  // Checked first so that a refusal unloads nothing, and again once no prompt can arrive.
  const copies = await untouchedCopies(operation, catalog, entry)
  await handBack(operation, catalog, entry)
  await operation.apply({
    kind: `undo-${entry.kind}`,
    remove: copies,
    add,
    async verify() {
      await untouchedCopies(operation, catalog, entry)
      renamedTo = await titleOfCopy(operation, catalog, entry)
    },
    placements: [...leaving.map(unplaced), ...entry.before.filter(({ sessionId }) => !addedIds.has(sessionId))],
    discardOnCommit: [
      journal.historyPath(entry.id),
      ...discardOnCommit,
      ...(await sideFilesOf(host.home, leaving)).map(({ path }) => path),
    ],
  })
  return renamedTo === undefined ? {} : { renamedTo }
}

import { Refusal } from '../base/refusal.ts'
import type { Catalog, StoredSession } from '../host/catalog.ts'
import { unsupported } from '../host/context.ts'
import { unplaced } from '../registry/placement.ts'
import type { JournalEntry } from './entry.ts'
import { messagesSince } from './marks.ts'
import type { Operation } from './operation.ts'

async function assertSourcesWhole(catalog: Catalog, { history }: JournalEntry): Promise<void> {
  for (const mark of history?.sources ?? []) {
    const file = catalog.get(mark.id)?.file
    if (file && ((await messagesSince(mark, file)) ?? -1) >= 0) continue
    const message =
      'The original, or one of its subagents, is no longer stored whole, so the copy is kept. Move the copy back instead.'
    throw new Refusal(409, 'original-missing', message)
  }
}

/** The sessions that the entry added and that are still stored, parents first. Refuses if anyone has continued one. */
async function untouchedCopies(operation: Operation, catalog: Catalog, entry: JournalEntry): Promise<StoredSession[]> {
  const marks = new Map(entry.added.toReversed().map((mark) => [mark.id, mark]))
  await operation.host.store.flush([...marks.keys()])
  const changed = new Refusal(
    409,
    'copy-changed',
    'The conversation has new messages, which Undo would lose. It was kept.',
  )
  const copies = [...marks.keys()].flatMap((id) => catalog.get(id) ?? [])
  for (const { header, file } of copies) {
    if (!file || (await messagesSince(marks.get(header.id)!, file)) !== 0) throw changed
    if (header.origin === undefined && catalog.descendants(header.id).some((child) => !marks.has(child.header.id)))
      throw changed
  }
  return copies
}

/**
 * Takes back a change that only added sessions, such as a copy or an import: they go, and the rest returns to its
 * place. Refuses unless the entry's sources are whole and what it added is untouched. Opening is not touching.
 */
export async function undoAddition(operation: Operation, entry: JournalEntry): Promise<void> {
  const { host } = operation
  const { remove } = host.limits
  if (remove) throw unsupported(remove)
  const catalog = await host.store.catalog()
  await assertSourcesWhole(catalog, entry)
  await host.assertIdle(entry.added.flatMap(({ id }) => catalog.get(id) ?? []))
  const addedIds = new Set(entry.added.map(({ id }) => id))
  await operation.apply({
    kind: `undo-${entry.kind}`,
    // Checked first so that a refusal unloads nothing, and again once no prompt can arrive.
    remove: await untouchedCopies(operation, catalog, entry),
    verify: () => untouchedCopies(operation, catalog, entry),
    placements: [...[...addedIds].map(unplaced), ...entry.before.filter(({ sessionId }) => !addedIds.has(sessionId))],
    discardOnCommit: [operation.journal.historyPath(entry.id)],
  })
}

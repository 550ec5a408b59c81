// Several changes as one journal entry, so that they share its syncs and writes of the registry. Each keeps an entry
// of its own for the history, and so can be undone alone.
import { pace } from '../base/pacing.ts'
import type { Registry } from '../host/registry.ts'
import type { Change } from './change.ts'
import type { JournalEntry } from './entry.ts'
import type { Journal } from './journal.ts'

export function merged(changes: readonly [Change, ...Change[]]): Change {
  const all = <Item>(field: (change: Change) => Item[] | undefined) => changes.flatMap((change) => field(change) ?? [])
  return {
    kind: changes[0].kind,
    remove: all(({ remove }) => remove),
    add: all(({ add }) => add),
    forget: all(({ forget }) => forget),
    placements: all(({ placements }) => placements),
    restoring: changes.every(({ restoring }) => restoring),
    discardOnCommit: all(({ discardOnCommit }) => discardOnCommit),
    discardOnRollback: all(({ discardOnRollback }) => discardOnRollback),
    async verify() {
      for (const { verify } of changes) await verify?.()
    },
  }
}

/** Each change's part of the entry, as if they had been applied one after another. */
export async function partsOf(
  whole: JournalEntry,
  changes: readonly Change[],
  registry: Registry,
  journal: Journal,
): Promise<JournalEntry[]> {
  const parts: JournalEntry[] = []
  const placed = new Set<string>()
  for (const { kind, add = [], remove = [], placements = [], history } of changes) {
    const ids = new Set([...add, ...remove].map(({ header }) => header.id))
    parts.push({
      ...whole,
      id: await journal.newId(),
      kind,
      removed: whole.removed.filter(({ id }) => ids.has(id)),
      added: whole.added.filter(({ id }) => ids.has(id)),
      forgotten: whole.forgotten.filter((id) => ids.has(id)),
      before: placements.map((placement) => registry.before(placement, placed)),
      after: placements,
      discardOnCommit: [],
      discardOnRollback: [],
      ...(history && { history }),
    })
    for (const { sessionId, workspaceId } of placements) if (workspaceId !== undefined) placed.add(sessionId)
    await pace()
  }
  return parts
}

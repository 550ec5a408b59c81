import { exists, mapConcurrently, Refusal } from '@dsh-housekeeping/core/base'
import { changeEach, strayCopiesOf, type Settled } from '@dsh-housekeeping/core/operation'
import type { IdResult } from '../protocol.ts'
import { failed, toResults } from '../results.ts'
import type { Job } from '../runtime.ts'
import { chooseItems, itemsOf, pathsToErase, type StoredItem } from './shelf.ts'

export interface Doomed {
  items: [StoredItem, ...StoredItem[]]
  /** Its sessions of which nothing else is left, in the store or the trash, so that their backups go too. */
  lastOf: string[]
}

/** Permanently deletes items of the trash. A stored conversation with the same id is not touched. */
export function purgeTrash(
  { operation, progress }: Job,
  ids: readonly string[],
  itemIds?: ReadonlySet<string>,
): Promise<Settled<Doomed>[]> {
  const { home, store } = operation.host
  return changeEach<Doomed>(operation, ids, {
    progress,
    select(id, catalog) {
      const items = chooseItems(home, id, itemIds)
      const othersStay = itemsOf(home, id).filter(({ state }) => state !== 'empty').length > items.length
      const members = items.flatMap(({ manifest }) => manifest.sessionIds)
      return { items, lastOf: othersStay ? [] : members.filter((member) => !catalog.has(member)) }
    },
    async change(all) {
      const erased = await mapConcurrently(all, ({ items }) => pathsToErase(items))
      const gone = all.flatMap(({ lastOf }) => lastOf)
      return {
        kind: 'purge',
        // Sets nothing, but has the purge refused while an earlier change to the conversation is unfinished.
        placements: all.map(({ items }) => ({ sessionId: items[0].id })),
        discardOnCommit: [...erased.flat(), ...(await strayCopiesOf(home, gone, store.files?.root))],
      }
    },
  })
}

/** Call after the operation has ended, which is when the files go. */
export function confirmPurged(settled: readonly Settled<Doomed>[]): Promise<IdResult[]> {
  return mapConcurrently(settled, async (one) => {
    for (const { path } of one.ok ? one.item.items : []) {
      if (!(await exists(path).catch(() => true))) continue
      const message = `Some files remain in ${path}. DSH printed the cause; remove it and restart DSH to finish.`
      return failed(one.id, new Refusal(500, 'cleanup-pending', message))
    }
    return toResults([one])[0]!
  })
}

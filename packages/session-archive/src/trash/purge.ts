import { exists, mapConcurrently, Refusal } from '@dsh-housekeeping/core/base'
import { failedItem } from '@dsh-housekeeping/core/http'
import { changeEach, resultsOf, strayCopiesOf, type Settled } from '@dsh-housekeeping/core/operation'
import { FAILURE_CODE, type BulkResult } from '../protocol.ts'
import type { Job } from '../runtime.ts'
import { because } from '../wording.ts'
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
export function confirmPurged(settled: readonly Settled<Doomed>[]): Promise<BulkResult['results']> {
  return mapConcurrently(settled, async (one) => {
    for (const { path } of one.ok ? one.item.items : []) {
      if (!(await exists(path).catch(() => true))) continue
      return failedItem(one.id, new Refusal(500, 'cleanup-pending', because('files-remain', { path })), FAILURE_CODE)
    }
    return resultsOf([one], FAILURE_CODE)[0]!
  })
}

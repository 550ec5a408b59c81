import { exists, mapConcurrently, Refusal } from '@dsh-housekeeping/core/base'
import type { Catalog } from '@dsh-housekeeping/core/host'
import { failedItem } from '@dsh-housekeeping/core/http'
import { changeEach, resultsOf, strayCopiesOf, type Change, type Settled } from '@dsh-housekeeping/core/operation'
import {
  findStranded,
  partsAmong,
  permanently,
  trashedLog,
  type Deleted,
  type Erasure,
} from '@dsh-housekeeping/core/operation/erasure'
import { FAILURE_CODE, type BulkRequest, type BulkResult } from '../protocol.ts'
import { searchFilesOf } from '../reading/search/folder.ts'
import type { Job } from '../runtime.ts'
import { because } from '../wording.ts'
import { chooseItems, itemsOf, pathsToErase, type StoredItem } from './shelf.ts'

export interface Doomed {
  items: [StoredItem, ...StoredItem[]]
  /** Its sessions of which nothing else is left, in the store or the trash, so that their backups go too. */
  lastOf: string[]
  catalog: Catalog
}

/** Permanently deletes items of the trash. A stored conversation with the same id is not touched. */
export async function purgeTrash(
  { operation, progress, ...asker }: Job,
  ids: readonly string[],
  { itemIds, withOriginals }: Pick<BulkRequest, 'itemIds' | 'withOriginals'>,
): Promise<Settled<Deleted<Doomed>>[]> {
  const { home, store } = operation.host
  const chosen = itemIds && new Set(itemIds)
  const stranded = await findStranded(home, store.files?.root)

  function select(id: string, catalog: Catalog): Doomed {
    const items = chooseItems(home, id, chosen)
    const othersStay = itemsOf(home, id).filter(({ state }) => state !== 'empty').length > items.length
    const members = items.flatMap(({ manifest }) => manifest.sessionIds)
    return { items, catalog, lastOf: othersStay ? [] : members.filter((member) => !catalog.has(member)) }
  }

  async function change(erasure: Erasure, all: Doomed[]): Promise<Change> {
    const erased = await mapConcurrently(all, ({ items }) => pathsToErase(items))
    const gone = all.flatMap(({ lastOf }) => lastOf)
    const strays = await strayCopiesOf(home, gone, store.files?.root, stranded)
    const partsOf = partsAmong(strays, stranded)
    const doomed = all.map(({ items, lastOf }) => ({
      id: items[0].id,
      sessionIds: lastOf,
      paths: [...items.map(({ path }) => path), ...partsOf(lastOf)],
      log: trashedLog(home, items[0].id, items[0].itemId),
    }))
    // Even while a namesake stays, what search has kept may be this item's text.
    const members = all.flatMap(({ items }) => items.flatMap(({ manifest }) => manifest.sessionIds))
    const kept = new Set([...strays, ...(await searchFilesOf(home, members))])
    return {
      kind: 'purge',
      forget: gone,
      // Sets nothing, but has the purge refused while an earlier change to the conversation is unfinished.
      placements: all.map(({ items }) => ({ sessionId: items[0].id })),
      discardOnCommit: [...erased.flat(), ...kept, ...(await erasure.prepare(all[0]!.catalog, doomed))],
    }
  }

  return permanently(operation, { ...asker, withOriginals }, (erasure) =>
    changeEach(operation, ids, { progress, select, change: (all) => change(erasure, all) }),
  )
}

/** Call after the operation has ended, which is when the files go. */
export function confirmPurged(settled: readonly Settled<Deleted<Doomed>>[]): Promise<BulkResult['results']> {
  return mapConcurrently(settled, async (one) => {
    for (const { path } of one.ok ? one.item.items : []) {
      if (!(await exists(path).catch(() => true))) continue
      return failedItem(one.id, new Refusal(500, 'cleanup-pending', because('files-remain', { path })), FAILURE_CODE)
    }
    return resultsOf([one], FAILURE_CODE, ({ item }) => item.aftermath)[0]!
  })
}

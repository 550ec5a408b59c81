import type { Host, Lister, StoredSession } from '@dsh-housekeeping/core/host'
import { findLog } from '@dsh-housekeeping/core/session-log'
import { newestFirst } from '../archive/list.ts'
import { assertArchived } from '../archive/refusals.ts'
import { allItems, chooseItems, isStored, sessionPath, type StoredItem } from '../trash/shelf.ts'

/** A conversation that can be read where it lies, in the store or in the trash. */
export interface Source {
  id: string
  itemId?: string
  title: string | null
  lastActivityAt: number | null
  /** The root, then its subagents. */
  sessionIds: readonly string[]
  /** Undefined when that log is gone. Throws if its header is damaged. */
  open: (sessionId: string) => StoredSession | undefined
}

export async function archivedSources(
  host: Host,
  lister: Lister,
  ids: readonly string[],
  signal: AbortSignal,
): Promise<Source[]> {
  const catalog = await host.store.catalog()
  const rows = await lister.rows(host, catalog, [...new Set(ids)], signal)
  return newestFirst(rows).map(({ id, title = null, lastActivityAt = null, subagentIds }) => ({
    id,
    title,
    lastActivityAt,
    sessionIds: [id, ...subagentIds],
    open: (sessionId) => catalog.get(sessionId),
  }))
}

function trashedSource(item: StoredItem): Source {
  const { title, lastActivityAt, sessionIds } = item.manifest
  function open(sessionId: string) {
    const directory = sessionPath(item, sessionId)
    // The store's compression may have been changed since.
    const file = findLog(directory, 'zstd') ?? findLog(directory, 'plain')
    return file && { header: file.header, file }
  }
  return { id: item.id, itemId: item.itemId, title, lastActivityAt, sessionIds, open }
}

export const trashedSources = async (home: string, signal: AbortSignal): Promise<Source[]> =>
  newestFirst((await allItems(home, signal)).filter(isStored).map(trashedSource))

/** Refuses a conversation that is neither archived nor in the trash. */
export async function sourceOf(
  host: Host,
  lister: Lister,
  { id, itemId }: { id: string; itemId?: string | undefined },
  signal: AbortSignal,
): Promise<Source> {
  if (itemId !== undefined) return trashedSource(chooseItems(host.home, id, new Set([itemId]))[0])
  assertArchived(host, id)
  return (await archivedSources(host, lister, [id], signal))[0]!
}

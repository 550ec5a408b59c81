import { notFound, type Catalog, type Host, type StoredSession } from '@dsh-housekeeping/core/host'
import { findLog } from '@dsh-housekeeping/core/session-log'
import { allItems, chooseItems, isStored, sessionPath, type StoredItem } from '../trash/shelf.ts'
import type { Location, Scope, SourceQuery } from './protocol.ts'

/** A conversation that can be read where it lies, in the store or in the trash. */
export interface Source {
  id: string
  itemId?: string
  in: Location
  /** Roughly how new it is, known without opening its log. */
  time: number
  /** For one whose log does not say. */
  lastKnownTitle: () => string | null
  /** The root, then its subagents. */
  sessionIds: readonly string[]
  /** Where that session's log may be. None on a store without files. */
  directoriesOf: (sessionId: string) => readonly string[]
  /** Undefined when that log is gone. Throws if its header is damaged. */
  open: (sessionId: string) => StoredSession | undefined
}

const storedSource = (host: Host, catalog: Catalog, id: string, location: Location): Source => ({
  id,
  in: location,
  time: catalog.listedHeader(id)?.createdAt ?? 0,
  lastKnownTitle: () => host.titles.lastKnown(id)?.title ?? null,
  sessionIds: [id, ...catalog.descendantIds(id)],
  directoriesOf: catalog.directoriesOf,
  open: (sessionId) => catalog.get(sessionId),
})

function trashedSource(item: StoredItem): Source {
  const { title, lastActivityAt, sessionIds } = item.manifest
  function open(sessionId: string) {
    const directory = sessionPath(item, sessionId)
    // The store's compression may have been changed since.
    const file = findLog(directory, 'zstd') ?? findLog(directory, 'plain')
    return file && { header: file.header, file }
  }
  return {
    id: item.id,
    itemId: item.itemId,
    in: 'trash',
    time: lastActivityAt ?? 0,
    lastKnownTitle: () => title,
    sessionIds,
    directoriesOf: (sessionId) => [sessionPath(item, sessionId)],
    open,
  }
}

async function storedSources(host: Host, scope: Scope): Promise<Source[]> {
  const catalog = await host.store.catalog()
  const archived = new Set(host.registry.archivedIds)
  const isActive = (id: string) => !archived.has(id) && catalog.isRoot(id)
  return [
    ...(scope === 'archive' ? [] : catalog.ids().filter(isActive)).map((id) =>
      storedSource(host, catalog, id, 'active'),
    ),
    ...(scope === 'active' ? [] : [...archived]).map((id) => storedSource(host, catalog, id, 'archive')),
  ]
}

export const trashedSources = async (home: string, signal?: AbortSignal): Promise<Source[]> =>
  (await allItems(home, signal)).filter(isStored).map(trashedSource)

/** Newest first. */
export async function sourcesIn(host: Host, scope: Scope, signal: AbortSignal): Promise<Source[]> {
  const stored = scope === 'trash' ? [] : await storedSources(host, scope)
  const trashed = scope === 'trash' || scope === 'all' ? await trashedSources(host.home, signal) : []
  return [...stored, ...trashed].sort((left, right) => right.time - left.time)
}

export async function sourceOf(host: Host, { id, itemId }: SourceQuery): Promise<Source> {
  if (itemId !== undefined) return trashedSource(chooseItems(host.home, id, new Set([itemId]))[0])
  const catalog = await host.store.catalog()
  const isArchived = host.registry.archivedIds.includes(id)
  if (!isArchived && !catalog.ids().includes(id)) throw notFound(id)
  return storedSource(host, catalog, id, isArchived ? 'archive' : 'active')
}

import { pace } from '@dsh-housekeeping/core/base'
import { listSideFiles, type Catalog, type Host, type Lister, type Workspace } from '@dsh-housekeeping/core/host'
import { revisionOf } from '@dsh-housekeeping/core/operation'
import type { ArchivedResult, ArchivedRow, RowsResult, StoredRow } from '../protocol.ts'

export const newestFirst = <Row extends { lastActivityAt?: number | null | undefined }>(rows: Row[]): Row[] =>
  rows.sort((left, right) => (right.lastActivityAt ?? 0) - (left.lastActivityAt ?? 0))

/** By the members as stored, so that a conversation whose folder is away still shows under its workspace. */
function ownersOf({ registry }: Host): Map<string, Workspace> {
  const owners = new Map<string, Workspace>()
  for (const workspace of registry.workspaces()) {
    for (const id of registry.storedMembers(workspace)) owners.set(id, workspace)
  }
  return owners
}

function activityOf(host: Host, catalog: Catalog, ids: readonly string[]) {
  const headers = ids.flatMap((id) => catalog.listedHeader(id) ?? [])
  return host.activity(headers.map((header) => ({ header })))
}

/** A new conversation that DSH has not written yet is none: there is nothing to clean up. */
export function activeIds({ registry, store }: Host, catalog: Catalog, among = catalog.ids()): string[] {
  const archived = new Set(registry.archivedIds)
  const isStored = (id: string) => (store.files ? catalog.directoriesOf(id)[0] : catalog.listedHeader(id)) !== undefined
  return among.filter((id) => !archived.has(id) && catalog.isRoot(id) && isStored(id))
}

/** With the conversations that DSH has only just begun, and has yet to write. */
async function currentCatalog({ store }: Host): Promise<Catalog> {
  await store.flush([...store.loadedIds()])
  return store.catalog()
}

/** A row for each id, with the listing that it was made from. */
export async function describe(host: Host, lister: Lister, catalog: Catalog, ids: string[], signal?: AbortSignal) {
  const listed = await lister.rows(host, catalog, ids, signal)
  const owners = ownersOf(host)
  const loaded = host.store.loadedIds()
  const pinned = new Set(host.registry.pinnedIds)
  const described = []
  for (const listing of listed) {
    const { id, subagentIds, sides } = listing
    const tree = [id, ...subagentIds]
    const workspace = owners.get(id)
    const row: StoredRow = {
      id,
      title: listing.title ?? null,
      state: listing.state,
      workspaceId: workspace?.id ?? null,
      workspaceTitle: workspace?.title ?? null,
      lastActivityAt: listing.lastActivityAt ?? null,
      bytes: listing.bytes,
      subagents: subagentIds.length - sides,
      sides,
      blank: listing.blank === true,
      pinned: pinned.has(id),
      resident: loaded.has(id),
      activity: tree.some((member) => loaded.has(member)) ? await activityOf(host, catalog, tree) : null,
      revision: revisionOf(listing),
    }
    described.push({ row, listing })
    await pace(signal)
  }
  return described
}

export async function listActive(host: Host, lister: Lister, signal: AbortSignal): Promise<{ sessions: StoredRow[] }> {
  const catalog = await currentCatalog(host)
  const described = await describe(host, lister, catalog, activeIds(host, catalog), signal)
  return { sessions: newestFirst(described.map(({ row }) => row)) }
}

/** The rows of the conversations that these sessions belong to. */
export async function listSome(host: Host, lister: Lister, ids: string[], signal: AbortSignal): Promise<RowsResult> {
  const catalog = await currentCatalog(host)
  const roots = [...new Set(ids.map((id) => catalog.rootOf(id)))]
  const marked = new Set(host.registry.archivedIds)
  const rowsOf = async (some: string[]) => (await describe(host, lister, catalog, some, signal)).map(({ row }) => row)
  return {
    active: await rowsOf(activeIds(host, catalog, roots)),
    archive: await rowsOf(roots.filter((id) => marked.has(id))),
  }
}

export async function listArchived(host: Host, lister: Lister, signal: AbortSignal): Promise<ArchivedResult> {
  const sessionsRoot = host.store.files?.root
  const [catalog, sideFiles] = await Promise.all([host.store.catalog(), listSideFiles(host.home, sessionsRoot)])
  const described = await describe(host, lister, catalog, [...new Set(host.registry.archivedIds)], signal)
  const sessions: ArchivedRow[] = []
  for (const [rank, { row, listing }] of described.entries()) {
    const others = [row.id, ...listing.subagentIds].flatMap((member) => sideFiles.get(member) ?? [])
    const artifacts = [
      ...listing.directories.map((path) => ({ kind: 'log-directory' as const, path })),
      ...others.map(({ kind, path }) => ({ kind, path })),
    ]
    sessions.push(
      Object.assign(row, { archivedRank: rank, archivedOrder: rank, mtimeMs: listing.mtimeMs ?? null, artifacts }),
    )
    await pace(signal)
  }
  const { unarchive, remove } = host.limits
  return {
    sessionsRoot: sessionsRoot ?? null,
    limits: { restore: unarchive?.message ?? null, remove: remove?.message ?? null, reason: remove },
    sessions: newestFirst(sessions),
  }
}

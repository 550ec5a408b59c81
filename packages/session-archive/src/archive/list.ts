import { pace } from '@dsh-housekeeping/core/base'
import { listSideFiles, type Catalog, type Host, type Lister, type Workspace } from '@dsh-housekeeping/core/host'
import { revisionOf } from '@dsh-housekeeping/core/operation'
import type { ArchivedResult, ArchivedRow } from '../protocol.ts'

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

export async function listArchived(host: Host, lister: Lister, signal: AbortSignal): Promise<ArchivedResult> {
  const sessionsRoot = host.store.files?.root
  const [catalog, sideFiles] = await Promise.all([host.store.catalog(), listSideFiles(host.home, sessionsRoot)])
  const listed = await lister.rows(host, catalog, [...new Set(host.registry.archivedIds)], signal)
  const owners = ownersOf(host)
  const loaded = host.store.loadedIds()
  const sessions: ArchivedRow[] = []
  for (const [rank, row] of listed.entries()) {
    const { id, subagentIds } = row
    const tree = [id, ...subagentIds]
    const workspace = owners.get(id)
    sessions.push({
      id,
      title: row.title ?? null,
      state: row.state,
      workspaceId: workspace?.id ?? null,
      workspaceTitle: workspace?.title ?? null,
      lastActivityAt: row.lastActivityAt ?? null,
      bytes: row.bytes,
      subagents: subagentIds.length,
      archivedRank: rank,
      archivedOrder: rank,
      resident: loaded.has(id),
      activity: tree.some((member) => loaded.has(member)) ? await activityOf(host, catalog, tree) : null,
      mtimeMs: row.mtimeMs ?? null,
      artifacts: [
        ...row.directories.map((path) => ({ kind: 'log-directory' as const, path })),
        ...tree.flatMap((member) => sideFiles.get(member) ?? []).map(({ kind, path }) => ({ kind, path })),
      ],
      revision: revisionOf(row),
    })
    await pace(signal)
  }
  const { unarchive, remove } = host.limits
  return {
    sessionsRoot: sessionsRoot ?? null,
    limits: { restore: unarchive?.message ?? null, remove: remove?.message ?? null, reason: remove },
    sessions: newestFirst(sessions),
  }
}

// What the two lists show, as pure functions of their rows.
import type { ArchivedRow, TrashRow } from '../protocol.ts'
import type { SourceQuery } from '../reading/protocol.ts'

export type Tab = 'archive' | 'trash'
export type ShelvedConversation = ArchivedRow | TrashRow
export type Action = 'restore' | 'trash' | 'untrash' | 'delete'
export type Order = 'activity' | 'trashed' | 'size'

export const isTrashed = (entry: ShelvedConversation): entry is TrashRow => 'itemId' in entry

export const keyOf = ({ id, itemId }: { id: string; itemId?: string }): string => (itemId ? `${id}/${itemId}` : id)

export const queryFor = ({ id, itemId }: SourceQuery): SourceQuery => ({ id, itemId })

export function actionsFor(entry: ShelvedConversation): Action[] {
  if (isTrashed(entry)) return entry.state === 'stored' ? ['untrash', 'delete'] : []
  return entry.state === 'stored' ? ['restore', 'trash', 'delete'] : ['delete']
}

export const totalBytes = (entries: readonly ShelvedConversation[]): number =>
  entries.reduce((sum, { bytes }) => sum + bytes, 0)

const MEASURES: Record<Order, (entry: ShelvedConversation) => number | null> = {
  activity: ({ lastActivityAt }) => lastActivityAt,
  trashed: (entry) => (isTrashed(entry) ? entry.trashedAt : null),
  size: ({ bytes }) => bytes,
}

export function sorted(entries: readonly ShelvedConversation[], order: Order): ShelvedConversation[] {
  const measure = MEASURES[order]
  return [...entries].sort((left, right) => (measure(right) ?? 0) - (measure(left) ?? 0))
}

export const groupOf = ({ workspaceId }: ShelvedConversation): string => workspaceId ?? 'ungrouped'

export interface Usage {
  group: string
  /** Null for Ungrouped. */
  title: string | null
  count: number
  bytes: number
}

/** Largest first. */
export function usageOf(entries: readonly ShelvedConversation[]): Usage[] {
  const groups = new Map<string, Usage>()
  for (const entry of entries) {
    const group = groupOf(entry)
    const usage = groups.get(group) ?? { group, title: entry.workspaceTitle, count: 0, bytes: 0 }
    usage.count++
    usage.bytes += entry.bytes
    groups.set(group, usage)
  }
  return [...groups.values()].sort((left, right) => right.bytes - left.bytes)
}

/** Where a permanent delete would remove logs. */
export const logPathsOf = (entry: ShelvedConversation): string[] =>
  isTrashed(entry)
    ? [entry.path]
    : entry.artifacts.flatMap(({ kind, path }) => (kind === 'projection-cache' ? [] : path))

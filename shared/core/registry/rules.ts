// What DSH demands of a well-typed registry at start. One broken rule and no workspace loads.
import type { RegistryDocument, WorkspaceRow } from './document.ts'

export type Violation =
  | { rule: 'pending-mutation' | 'order-repeats' | 'order-invents' | 'order-omits'; workspaceId: string }
  | { rule: 'path-twice'; path: string }
  | { rule: 'session-twice'; sessionId: string }

function repeated(values: readonly string[]): string[] {
  const seen = new Set<string>()
  return [...new Set(values.filter((value) => seen.size === seen.add(value).size))]
}

/** The rows that DSH will keep: it first drops the row of an interrupted change that never reached the order. */
export function liveRows({ global, tables }: RegistryDocument): Map<string, WorkspaceRow> {
  const rows = new Map(Object.entries(tables.workspaces))
  const pending = global.pendingMutation?.workspaceId
  if (pending !== undefined && !global.workspaceIds.includes(pending)) rows.delete(pending)
  return rows
}

export function violationsOf(registry: RegistryDocument): Violation[] {
  const { initialized, workspaceIds, pendingMutation } = registry.global
  const rows = liveRows(registry)
  const ordered = new Set(workspaceIds)
  const workspaceRules = [
    ['pending-mutation', [...ordered].filter((id) => id === pendingMutation?.workspaceId)],
    ['order-repeats', repeated(workspaceIds)],
    ['order-invents', [...ordered].filter((id) => !rows.has(id))],
    ['order-omits', initialized ? [...rows.keys()].filter((id) => !ordered.has(id)) : []],
  ] as const
  const paths = [...rows.values()].map(({ path }) => path)
  const members = [...rows.values()].flatMap(({ sessionIds }) => sessionIds)
  return [
    ...workspaceRules.flatMap(([rule, ids]) => ids.map((workspaceId) => ({ rule, workspaceId }))),
    ...repeated(paths).map((path) => ({ rule: 'path-twice' as const, path })),
    ...repeated(members).map((sessionId) => ({ rule: 'session-twice' as const, sessionId })),
  ]
}

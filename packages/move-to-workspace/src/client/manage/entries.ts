import { fold, wordFilter, type Host, type RowTarget, type Workspace } from '@dsh-housekeeping/ui'

export interface ListedConversation extends RowTarget {
  workspace: Workspace | undefined
  archived: boolean
  updatedAt: number
  /** What the filter looks through. */
  text: string
}

type Snapshot<Name extends 'sessions' | 'workspaces'> = ReturnType<Host[Name]['getSnapshot']>

/** Every conversation, newest first. The page has them all already, so the list costs the host nothing. */
export function entriesOf(
  { ids, byId }: Snapshot<'sessions'>,
  { items, archivedSessionIds }: Snapshot<'workspaces'>,
): ListedConversation[] {
  const archived = new Set(archivedSessionIds)
  const owners = new Map(items.flatMap((workspace) => workspace.sessionIds.map((id) => [id, workspace] as const)))
  return ids
    .flatMap((id) => byId[id] ?? [])
    .filter(({ blank, origin }) => !blank && origin === undefined)
    .map(({ id, displayTitle: title, cwd = '', updatedAt }) => {
      const workspace = owners.get(id)
      const text = fold(`${title}\n${workspace?.title ?? ''}\n${cwd}`)
      return { sessionId: id, title, workspace, archived: archived.has(id), updatedAt, text }
    })
    .sort((left, right) => right.updatedAt - left.updatedAt)
}

/** `scope` is `current`, `archived`, `ungrouped` or a workspace id. */
export function matching(entries: readonly ListedConversation[], scope: string, filter: string): ListedConversation[] {
  const matches = wordFilter(filter)
  const isInScope = ({ archived, workspace }: ListedConversation) =>
    archived ? scope === 'archived' : scope === 'current' || scope === (workspace?.workspaceId ?? 'ungrouped')
  return entries.filter((entry) => isInScope(entry) && matches(entry.text))
}

import { useMemo } from 'react'
import { usePlugin } from '../context.ts'
import type { RowTarget } from '../host/row-menu-dom.ts'
import { isConversation, type Workspace } from '../host/services.ts'
import { useStore } from '../store.ts'
import { fold } from '../text/filter.ts'

export interface ListedConversation extends RowTarget {
  workspace: Workspace | undefined
  archived: boolean
  updatedAt: number
  /** What a filter looks through, folded: only what the row shows. */
  text: string
}

export const sessionKey = ({ sessionId }: { sessionId: string }): string => sessionId

/** Every conversation that has a message, newest first. The page has them all already, so this costs the host nothing. */
export function useConversations(): { conversations: ListedConversation[]; isReady: boolean } {
  const { host } = usePlugin()
  const { ids, byId, phase } = useStore(host.sessions)
  const { items, archivedSessionIds } = useStore(host.workspaces)
  const conversations = useMemo(() => {
    const archived = new Set(archivedSessionIds)
    const owners = new Map(items.flatMap((workspace) => workspace.sessionIds.map((id) => [id, workspace] as const)))
    return ids
      .flatMap((id) => byId[id] ?? [])
      .filter(isConversation)
      .map(({ id, displayTitle: title, updatedAt }) => {
        const workspace = owners.get(id)
        const text = fold(`${title}\n${workspace?.title ?? ''}`)
        return { sessionId: id, title, workspace, archived: archived.has(id), updatedAt, text }
      })
      .sort((left, right) => right.updatedAt - left.updatedAt)
  }, [ids, byId, items, archivedSessionIds])
  return { conversations, isReady: phase === 'ready' }
}

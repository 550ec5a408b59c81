import {
  BusyState,
  Button,
  EmptyState,
  ErrorState,
  formatDate,
  Hint,
  ListRow,
  usePlugin,
  useReply,
  useStore,
  VirtualList,
} from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { ROUTES, type PastMove } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'
import { undoMove } from '../move/operations.ts'

const moveKey = ({ moveId }: PastMove) => moveId

export function MoveHistory() {
  const tools = usePlugin<Key>()
  const { t, host } = tools
  const rows = useStore(host.sessions, (list) => list.byId)
  const workspaces = useStore(host.workspaces, (list) => list.items)
  const [undoing, setUndoing] = useState(false)
  const { reply, retry } = useReply(ROUTES.history, {}, { revision: workspaces, paused: undoing })
  if (!reply) return <BusyState />
  if (!reply.ok) return <ErrorState failure={reply} onRetry={retry} />

  const titleOf = ({ movedId, sessionId }: PastMove) => (rows[movedId] ?? rows[sessionId])?.displayTitle
  const nameOf = (id: string | null) =>
    id === null
      ? t('ungrouped')
      : (workspaces.find(({ workspaceId }) => workspaceId === id)?.title ?? t('history.removed'))
  // What has been deleted since cannot be brought back.
  const moves = reply.moves.filter((move) => titleOf(move) !== undefined)
  if (moves.length === 0) return <EmptyState>{t('history.empty')}</EmptyState>

  async function undo(move: PastMove, title: string) {
    if (undoing) return
    setUndoing(true)
    await undoMove(tools, move, title)
    setUndoing(false)
  }

  return (
    <>
      <Hint>{t('history.hint')}</Hint>
      <VirtualList label={t('manage.history')} items={moves} itemKey={moveKey} rowHeight={52} maxHeight="none">
        {(move) => {
          const title = titleOf(move) ?? ''
          const way = t(move.movedId === move.sessionId ? 'history.keptId' : 'history.copied')
          return (
            <ListRow
              title={title}
              detail={`${nameOf(move.from)} → ${nameOf(move.to)} · ${way} · ${formatDate(move.movedAt)}`}
              after={
                <Button
                  small
                  aria-label={t('history.undo', { title })}
                  aria-disabled={undoing}
                  onClick={() => void undo(move, title)}
                >
                  {t('undo')}
                </Button>
              }
            />
          )
        }}
      </VirtualList>
    </>
  )
}

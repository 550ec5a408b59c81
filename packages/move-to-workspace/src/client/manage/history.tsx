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
import { ROUTES } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'
import { undoMove } from '../move/operations.ts'
import { undoReconnects } from '../reconnect/undo.ts'

interface Line {
  /** Ids sort by time. */
  id: string
  title: string
  detail: string
  undoLabel: string
  undo: () => Promise<void>
}

const lineKey = ({ id }: Line) => id

export function MoveHistory() {
  const tools = usePlugin<Key>()
  const { t, host } = tools
  const rows = useStore(host.sessions, (list) => list.byId)
  const workspaces = useStore(host.workspaces, (list) => list.items)
  const [undoing, setUndoing] = useState(false)
  const { reply, retry } = useReply(ROUTES.history, {}, { revision: workspaces, paused: undoing })
  if (!reply) return <BusyState />
  if (!reply.ok) return <ErrorState failure={reply} onRetry={retry} />

  const nameOf = (id: string | null) =>
    id === null
      ? t('ungrouped')
      : (workspaces.find(({ workspaceId }) => workspaceId === id)?.title ?? t('history.removed'))
  const moves = reply.moves.flatMap((move): Line[] => {
    const { moveId, sessionId, movedId, from, to, movedAt } = move
    const title = (rows[movedId] ?? rows[sessionId])?.displayTitle
    // What has been deleted since cannot be brought back.
    if (title === undefined) return []
    const detail = [
      `${nameOf(from)} → ${nameOf(to)}`,
      movedId !== sessionId && t('history.copied'),
      formatDate(movedAt),
    ]
    const [undoLabel, undo] = [t('history.undo', { title }), () => undoMove(tools, move, title)]
    return [{ id: moveId, title, detail: detail.filter(Boolean).join(' · '), undoLabel, undo }]
  })
  const reconnects = reply.reconnects.map(({ reconnectId, title, from, to, merges, movedAt }): Line => ({
    id: reconnectId,
    title: t(merges ? 'history.merged' : 'history.reconnected', { workspace: title }),
    detail: `${from} → ${to} · ${formatDate(movedAt)}`,
    undoLabel: t('history.undoReconnect', { workspace: title }),
    undo: () => undoReconnects(tools, [reconnectId]),
  }))
  const lines = [...moves, ...reconnects].sort((left, right) => (left.id < right.id ? 1 : -1))
  if (lines.length === 0) return <EmptyState>{t('history.empty')}</EmptyState>

  async function run({ undo }: Line) {
    if (undoing) return
    setUndoing(true)
    await undo()
    setUndoing(false)
  }

  return (
    <>
      <Hint>{t('history.hint')}</Hint>
      <VirtualList label={t('manage.history')} items={lines} itemKey={lineKey} rowHeight={52} maxHeight="none">
        {(line) => (
          <ListRow
            title={line.title}
            detail={line.detail}
            after={
              <Button small aria-label={line.undoLabel} aria-disabled={undoing} onClick={() => void run(line)}>
                {t('undo')}
              </Button>
            }
          />
        )}
      </VirtualList>
    </>
  )
}

import {
  ErrorState,
  Notice,
  shorten,
  TaskDialog,
  usePlugin,
  useReply,
  useRequest,
  useStore,
  WorkspaceChooser,
} from '@dsh-housekeeping/ui'
import type { RowTarget } from '@dsh-housekeeping/ui'
import { ROUTES } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'
import { announceQueued } from '../queue/waiting.ts'
import { useDestination } from './destination.ts'
import { useLeaveCopy } from './leave-copy.tsx'
import { announceMove } from './operations.ts'
import { MoveSummary } from './summary.tsx'

interface MoveDialogProps {
  target: RowTarget
  /** Chosen at first. */
  workspaceId?: string | undefined
  onDone?: () => void
  onClose: () => void
}

export function MoveDialog({ target, workspaceId, onDone, onClose }: MoveDialogProps) {
  const tools = usePlugin<Key>()
  const { t, host } = tools
  const { sessionId } = target
  const { chosen, chooser } = useDestination(workspaceId)
  const request = useRequest()
  const moving = request.running
  const running = useStore(host.sessions, (list) => list.byId[sessionId]?.running)
  const archived = useStore(host.workspaces, (list) => list.archivedSessionIds.includes(sessionId))
  const { reply, retry } = useReply(
    ROUTES.preview,
    { sessionId },
    { revision: `${running} ${archived}`, paused: moving },
  )
  const preview = reply?.ok ? reply : undefined
  const refusal = reply?.ok === false ? reply : undefined
  const { keepId, checkbox } = useLeaveCopy(moving, preview?.keepIdLimit)

  const workspaces = useStore(host.workspaces, (list) => list.items)
  const currentId = preview
    ? preview.workspaceId
    : workspaces.find(({ sessionIds }) => sessionIds.includes(sessionId))?.workspaceId
  // A refusal is newer than the failure before it, which must not come back when the refusal lifts.
  if (refusal && request.failure) request.reset()
  // Enter may come before the preview does; the move makes the same checks.
  const canMove = chosen !== undefined && chooser.value !== currentId && !refusal && !moving
  const waits = preview ? preview.activity.length > 0 : running

  async function move() {
    if (!canMove) return
    // Asked first, because the host leaves a conversation as soon as it is archived.
    const wasOnScreen = host.isOnScreen(sessionId)
    const wish = { sessionId, ...chosen.place, keepId }
    const done = await (waits ? request.run(ROUTES.queue, wish) : request.run(ROUTES.move, wish))
    if (!done) return
    onDone?.()
    onClose()
    const circumstances = { title: target.title, workspace: chosen.title, wasOnScreen }
    await ('copied' in done
      ? announceMove(tools, done, circumstances)
      : announceQueued(tools, sessionId, circumstances))
  }

  function status() {
    if (refusal) return <ErrorState failure={refusal} onRetry={retry} />
    if (!preview) return <Notice>{t('move.checking')}</Notice>
    return <MoveSummary preview={preview} destination={chosen} keepId={keepId} />
  }

  return (
    <TaskDialog
      title={t('move.title')}
      description={t('move.description', { title: shorten(target.title) })}
      request={request}
      stages={{ copying: t(keepId ? 'move.moving' : 'move.copying'), attaching: t('move.attaching') }}
      status={status()}
      confirm={{ label: t(waits ? 'queue.confirm' : 'move.confirm'), enabled: canMove, run: move }}
      onClose={onClose}
    >
      <WorkspaceChooser
        {...chooser}
        onChange={(value) => {
          chooser.onChange(value)
          request.reset()
        }}
        onSubmit={() => void move()}
        exclude={currentId}
        disabled={moving || refusal !== undefined}
      />
      {checkbox}
    </TaskDialog>
  )
}

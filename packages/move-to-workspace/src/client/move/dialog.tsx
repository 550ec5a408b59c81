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
import { useState } from 'react'
import { ROUTES } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'
import { useKeepId } from './keep-id.tsx'
import { announceMove } from './operations.ts'
import { MoveSummary } from './summary.tsx'

export function MoveDialog({ target, onClose }: { target: RowTarget; onClose: () => void }) {
  const tools = usePlugin<Key>()
  const { t, host } = tools
  const { sessionId } = target
  const [chosenId, setChosenId] = useState<string>()
  const request = useRequest()
  const moving = request.running
  const { keepId, checkbox } = useKeepId(moving)
  const running = useStore(host.sessions, (list) => list.byId[sessionId]?.running)
  const archived = useStore(host.workspaces, (list) => list.archivedSessionIds.includes(sessionId))
  const { reply: preview, retry } = useReply(
    ROUTES.preview,
    { sessionId },
    {
      revision: `${running} ${archived}`,
      paused: moving,
    },
  )

  const workspaces = useStore(host.workspaces, (list) => list.items)
  const chosen = workspaces.find(({ workspaceId }) => workspaceId === chosenId)
  const currentId = preview?.ok
    ? preview.workspaceId
    : workspaces.find(({ sessionIds }) => sessionIds.includes(sessionId))?.workspaceId
  const refusal = preview?.ok === false ? preview : undefined
  // A refusal is newer than the failure before it, which must not come back when the refusal lifts.
  if (refusal && request.failure) request.reset()
  // Enter may come before the preview does; the move makes the same checks.
  const canMove = chosen !== undefined && chosenId !== currentId && !refusal && !moving

  async function move() {
    if (!canMove) return
    // Asked first, because the host leaves a conversation as soon as it is archived.
    const wasOnScreen = host.isOnScreen(sessionId)
    const moved = await request.run(ROUTES.move, {
      sessionId,
      workspaceId: chosen.workspaceId,
      ...(keepId && { keepId }),
    })
    if (!moved) return
    onClose()
    await announceMove(tools, moved, { title: target.title, workspace: chosen.title, wasOnScreen })
  }

  function choose(workspaceId: string | undefined) {
    setChosenId(workspaceId)
    request.reset()
  }

  function status() {
    if (refusal) return <ErrorState failure={refusal} onRetry={retry} />
    if (!preview?.ok) return <Notice>{t('move.checking')}</Notice>
    return <MoveSummary preview={preview} workspace={chosen} keepId={keepId} />
  }

  return (
    <TaskDialog
      title={t('move.title')}
      description={t('move.description', { title: shorten(target.title) })}
      request={request}
      stages={{ copying: t('move.copying'), attaching: t('move.attaching') }}
      status={status()}
      confirm={{ label: t('move.confirm'), enabled: canMove, run: move }}
      onClose={onClose}
    >
      <WorkspaceChooser
        value={chosenId}
        onChange={choose}
        onSubmit={() => void move()}
        exclude={currentId}
        disabled={moving || refusal !== undefined}
      />
      {checkbox}
    </TaskDialog>
  )
}

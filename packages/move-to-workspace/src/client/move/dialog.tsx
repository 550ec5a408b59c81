import type { Failure } from '@dsh-housekeeping/core/wire'
import { ErrorState, Notice, shorten, usePlugin, useStore, WorkspaceChooser } from '@dsh-housekeeping/ui'
import type { RowTarget } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { MoveRequest, MoveResult, PreviewResult } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'
import { TaskDialog, TaskProgress } from '../task-dialog.tsx'
import { useReply } from '../use-reply.ts'
import { useTask } from '../use-task.ts'
import { useKeepId } from './keep-id.tsx'
import { announceMove } from './operations.ts'
import { MoveSummary } from './summary.tsx'

export function MoveDialog({ target, onClose }: { target: RowTarget; onClose: () => void }) {
  const tools = usePlugin<Key>()
  const { t, host } = tools
  const { sessionId } = target
  const [chosenId, setChosenId] = useState<string>()
  const [failure, setFailure] = useState<Failure>()
  const task = useTask()
  const moving = task.progress !== undefined
  const { keepId, checkbox } = useKeepId(moving)
  const running = useStore(host.sessions, (list) => list.byId[sessionId]?.running)
  const archived = useStore(host.workspaces, (list) => list.archivedSessionIds.includes(sessionId))
  const { reply: preview, retry } = useReply<PreviewResult>('preview', {
    body: { sessionId },
    revision: `${running} ${archived}`,
    paused: moving,
  })

  const workspaces = useStore(host.workspaces, (list) => list.items)
  const chosen = workspaces.find(({ workspaceId }) => workspaceId === chosenId)
  const currentId = preview?.ok
    ? preview.workspaceId
    : workspaces.find(({ sessionIds }) => sessionIds.includes(sessionId))?.workspaceId
  const refusal = preview?.ok === false ? preview : undefined
  // A refusal is newer than the failure before it, which must not come back when the refusal lifts.
  if (refusal && failure) setFailure(undefined)
  // Enter may come before the preview does; the move makes the same checks.
  const canMove = chosen !== undefined && chosenId !== currentId && !refusal && !moving

  async function move() {
    if (!canMove) return
    setFailure(undefined)
    // Asked first, because the host leaves a conversation as soon as it is archived.
    const wasOnScreen = host.isOnScreen(sessionId)
    const request: MoveRequest = { sessionId, workspaceId: chosen.workspaceId, ...(keepId && { keepId }) }
    const moved = await task.run<MoveResult>('move', request)
    if (!moved.ok) return setFailure(moved.code === 'cancelled' ? undefined : moved)
    onClose()
    await announceMove(tools, moved, { title: target.title, workspace: chosen.title, wasOnScreen })
  }

  function choose(workspaceId: string | undefined) {
    setChosenId(workspaceId)
    setFailure(undefined)
  }

  function status() {
    if (moving) return <TaskProgress task={task} />
    if (refusal) return <ErrorState failure={refusal} onRetry={retry} />
    if (failure) return <ErrorState failure={failure} />
    if (!preview?.ok) return <Notice>{t('move.checking')}</Notice>
    return <MoveSummary preview={preview} workspace={chosen} keepId={keepId} />
  }

  return (
    <TaskDialog
      title={t('move.title')}
      description={t('move.description', { title: shorten(target.title) })}
      task={task}
      confirm={{ label: t('move.confirm'), enabled: canMove, run: () => void move() }}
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
      <div className="dshhk-move-to-workspace-status">{status()}</div>
    </TaskDialog>
  )
}

import type { Failure, Progress } from '@dsh-housekeeping/core/http/wire'
import {
  Button,
  Dialog,
  ErrorState,
  Notice,
  ProgressBar,
  shorten,
  usePlugin,
  useStore,
  WorkspaceChooser,
} from '@dsh-housekeeping/ui'
import type { RowTarget } from '@dsh-housekeeping/ui'
import { useRef, useState } from 'react'
import type { Key } from '../locales.ts'
import { moveConversation } from './operations.ts'
import { MoveSummary } from './summary.tsx'
import { usePreview } from './use-preview.ts'

export function MoveDialog({ target, onClose }: { target: RowTarget; onClose: () => void }) {
  const tools = usePlugin<Key>()
  const { t, host } = tools
  const [chosenId, setChosenId] = useState<string>()
  const [progress, setProgress] = useState<Partial<Progress>>()
  const [failure, setFailure] = useState<Failure>()
  const running = useRef<AbortController>()
  const moving = progress !== undefined
  const { preview, checkAgain } = usePreview(target.sessionId, moving)

  const workspaces = useStore(host.workspaces, (list) => list.items)
  const chosen = workspaces.find(({ workspaceId }) => workspaceId === chosenId)
  const currentId = preview?.ok
    ? preview.workspaceId
    : workspaces.find(({ sessionIds }) => sessionIds.includes(target.sessionId))?.workspaceId
  const refusal = preview?.ok === false ? preview : undefined
  // A refusal is newer than the failure before it, which must not come back when the refusal lifts.
  if (refusal && failure) setFailure(undefined)
  // Enter may come before the preview does; the move makes the same checks.
  const canMove = chosen !== undefined && chosenId !== currentId && !refusal && !moving
  // Once the copy is being attached, the move finishes whatever the browser does.
  const canCancel = progress?.stage !== 'attaching'

  async function move() {
    if (!canMove) return
    const { signal } = (running.current = new AbortController())
    setFailure(undefined)
    setProgress({})
    const failed = await moveConversation(tools, target, chosen, { signal, onProgress: setProgress })
    if (!failed) return onClose()
    setProgress(undefined)
    if (failed.code !== 'cancelled') setFailure(failed)
  }

  function cancel() {
    if (!moving) onClose()
    else if (canCancel) running.current?.abort()
  }

  function choose(workspaceId: string | undefined) {
    setChosenId(workspaceId)
    setFailure(undefined)
  }

  function status() {
    if (moving)
      return <ProgressBar label={t(canCancel ? 'move.copying' : 'move.attaching')} percent={progress.percent} />
    if (refusal) return <ErrorState failure={refusal} onRetry={checkAgain} />
    if (failure) return <ErrorState failure={failure} />
    return preview?.ok ? <MoveSummary preview={preview} workspace={chosen} /> : <Notice>{t('move.checking')}</Notice>
  }

  return (
    <Dialog
      title={t('move.title')}
      description={t('move.description', { title: shorten(target.title) })}
      onClose={cancel}
      busy={moving}
      footer={
        <>
          <Button disabled={!canCancel} onClick={cancel}>
            {t('cancel')}
          </Button>
          <Button variant="primary" disabled={!canMove} onClick={() => void move()}>
            {t('move.confirm')}
          </Button>
        </>
      }
    >
      <WorkspaceChooser
        value={chosenId}
        onChange={choose}
        onSubmit={() => void move()}
        exclude={currentId}
        disabled={moving || refusal !== undefined}
      />
      {/* Two lines high, so that the buttons stay put as one state follows another. */}
      <div style={{ display: 'grid', flex: 'none', alignItems: 'center', minHeight: 60 }}>{status()}</div>
    </Dialog>
  )
}

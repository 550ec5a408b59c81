import { Button, Notice, shorten, usePlugin, useStore } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { Key } from '../locales/index.ts'
import { cancelQueued, waitingMoves, workspaceOf } from './waiting.ts'

/** Above the composer of a conversation whose move waits, or has failed. */
export function QueuedBanner({ sessionId }: { sessionId: string }) {
  const tools = usePlugin<Key>()
  const { t, explain } = tools
  const [cancelling, setCancelling] = useState(false)
  const move = useStore(waitingMoves, (moves) => moves.find((one) => one.sessionId === sessionId))
  if (!move) return null

  async function cancel() {
    setCancelling(true)
    await cancelQueued(tools, sessionId)
    setCancelling(false)
  }

  const { failure } = move
  const workspace = shorten(workspaceOf(tools, move))
  const action = (
    <Button small disabled={cancelling} onClick={() => void cancel()}>
      {t(failure ? 'dismiss' : 'queue.cancel')}
    </Button>
  )
  return (
    <div className="dshhk-move-to-workspace-banner">
      <Notice tone={failure ? 'error' : 'info'} action={action}>
        {failure ? t('queue.failed', { workspace, reason: explain(failure) }) : t('queue.waiting', { workspace })}
      </Notice>
    </div>
  )
}

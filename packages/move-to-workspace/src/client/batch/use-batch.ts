import type { Failure } from '@dsh-housekeeping/core/wire'
import { usePlugin } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { BatchResult, Moved, Outcome } from '../../protocol.ts'
import { useTask } from '../use-task.ts'

/** Runs a route that answers with a result per conversation, and follows the one on screen to its copy. */
export function useBatch() {
  const { host } = usePlugin()
  const task = useTask()
  const [outcomes, setOutcomes] = useState<Outcome<Partial<Moved>>[]>()
  const [failure, setFailure] = useState<Failure>()

  async function run(route: string, body: object): Promise<void> {
    setFailure(undefined)
    const shown = host.onScreenIds()
    const reply = await task.run<BatchResult<Partial<Moved>>>(route, body)
    if (!reply.ok) return setFailure(reply.code === 'cancelled' ? undefined : reply)
    setOutcomes(reply.sessions)
    for (const outcome of reply.sessions) {
      if (outcome.ok && outcome.copied && shown.includes(outcome.sessionId)) await host.openSession(outcome.movedId!)
    }
  }
  return { task, running: task.progress !== undefined, outcomes, failure, run }
}

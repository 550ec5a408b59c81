import type { Progress, Reply } from '@dsh-housekeeping/core/wire'
import { usePlugin } from '@dsh-housekeeping/ui'
import { useRef, useState } from 'react'

export interface Task {
  /** Present while it runs. */
  progress: Partial<Progress> | undefined
  cancelling: boolean
  run: <Result>(route: string, body: object) => Promise<Reply<Result>>
  /** Asks the host to stop. `run` still resolves to what happened, which may be everything. */
  cancel: () => void
}

export function useTask(): Task {
  const { api } = usePlugin()
  const [progress, setProgress] = useState<Partial<Progress>>()
  const [cancelling, setCancelling] = useState(false)
  const running = useRef<{ taskId: string; connection: AbortController }>()

  return {
    progress,
    cancelling,
    async run<Result>(route: string, body: object) {
      // `randomUUID` is missing from a page that is served over plain HTTP.
      const taskId = crypto.getRandomValues(new Uint32Array(4)).join('-')
      const connection = new AbortController()
      running.current = { taskId, connection }
      setProgress({})
      const reply = await api.post<Result>(
        route,
        { ...body, taskId },
        { signal: connection.signal, onProgress: setProgress },
      )
      running.current = undefined
      setProgress(undefined)
      setCancelling(false)
      return connection.signal.aborted ? { ok: false as const, code: 'connection-lost', message: '' } : reply
    },
    cancel() {
      if (!running.current || cancelling) return
      const { taskId, connection } = running.current
      setCancelling(true)
      // Hanging up cancels too, but leaves the outcome unknown.
      void api.post('cancel', { taskId }).then((reply) => reply.ok || connection.abort())
    },
  }
}

import type { Reply } from '@dsh-housekeeping/core/http/wire'
import { usePlugin, useStore } from '@dsh-housekeeping/ui'
import { useEffect, useState } from 'react'
import type { PreviewRequest, PreviewResult } from '../../protocol.ts'

/** Asks again when the conversation starts or stops working or is archived, but not while `paused`. */
export function usePreview(sessionId: string, paused: boolean) {
  const { api, host } = usePlugin()
  const running = useStore(host.sessions, (list) => list.byId[sessionId]?.running)
  const archived = useStore(host.workspaces, (list) => list.archivedSessionIds.includes(sessionId))
  const [attempt, setAttempt] = useState(0)
  const [preview, setPreview] = useState<Reply<PreviewResult>>()

  useEffect(() => {
    if (paused) return undefined
    const request = new AbortController()
    const { signal } = request
    void api.post<PreviewResult>('preview', { sessionId } satisfies PreviewRequest, { signal }).then((reply) => {
      if (!signal.aborted) setPreview(reply)
    })
    return () => request.abort()
  }, [api, sessionId, paused, running, archived, attempt])

  function checkAgain() {
    setPreview(undefined)
    setAttempt(attempt + 1)
  }
  return { preview, checkAgain }
}

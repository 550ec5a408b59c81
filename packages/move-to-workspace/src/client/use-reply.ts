import type { Reply } from '@dsh-housekeeping/core/wire'
import { usePlugin } from '@dsh-housekeeping/ui'
import { useCallback, useEffect, useState } from 'react'

/**
 * A read-only route's answer: a GET, or a POST when there is a body. It is asked again whenever `revision` changes,
 * and not at all while `paused`. The last answer stays until the next arrives, except after `retry`.
 */
export function useReply<Result>(route: string, options: { body?: object; revision?: unknown; paused?: boolean } = {}) {
  const { api } = usePlugin()
  const { revision, paused } = options
  const body = options.body && JSON.stringify(options.body)
  const [attempt, setAttempt] = useState(0)
  const [reply, setReply] = useState<Reply<Result>>()

  useEffect(() => {
    if (paused) return undefined
    const request = new AbortController()
    const { signal } = request
    const asking = body ? api.post<Result>(route, JSON.parse(body), { signal }) : api.get<Result>(route, { signal })
    void asking.then((answer) => signal.aborted || setReply(answer))
    return () => request.abort()
  }, [api, route, body, revision, paused, attempt])

  const refresh = useCallback(() => setAttempt((count) => count + 1), [])
  function retry() {
    setReply(undefined)
    refresh()
  }
  return { reply, refresh, retry }
}

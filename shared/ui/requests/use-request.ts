import type { Endpoint, Failure, Progress, Reply } from '@dsh-housekeeping/core/wire'
import { useCallback, useEffect, useRef, useState } from 'react'
import { usePlugin } from '../context.ts'
import type { Listeners } from './transport.ts'

interface RequestState {
  /** Present while it runs. */
  progress?: Partial<Progress> | undefined
  cancelling?: boolean
  /** Of the last request. */
  failure?: Failure | undefined
}

export interface Request extends RequestState {
  running: boolean
  /**
   * Resolves to the result, or to undefined after a failure. A newer read replaces the one under way. While a change
   * runs, a second request is dropped, so that a double click acts once.
   */
  run: <Input, Result, Item = never>(
    endpoint: Endpoint<Input, Result, Item>,
    input: NoInfer<Input>,
    options?: Pick<Listeners<Item>, 'onItem'>,
  ) => Promise<({ ok: true } & Result) | undefined>
  cancel: () => void
  /** Forgets the failure. */
  reset: () => void
}

/** One request at a time, with its progress and failure. Unmounting cancels a read; a change runs to its end. */
export function useRequest(): Request {
  const { api } = usePlugin()
  const [state, setState] = useState<RequestState>({})
  const current = useRef<{ changes: boolean | undefined; controller: AbortController }>(undefined)

  const run = useCallback<Request['run']>(
    async (endpoint, input, options) => {
      if (current.current?.changes) return undefined
      current.current?.controller.abort()
      const mine = (current.current = { changes: endpoint.changes, controller: new AbortController() })
      setState({ progress: {} })
      const reply = await api.call(endpoint, input, {
        ...options,
        signal: mine.controller.signal,
        onProgress: (progress) => current.current === mine && setState((old) => ({ ...old, progress })),
      })
      if (current.current !== mine) return undefined
      current.current = undefined
      // A read that was cancelled has nothing to report.
      setState(reply.ok || (reply.code === 'cancelled' && !mine.changes) ? {} : { failure: reply })
      return reply.ok ? reply : undefined
    },
    [api],
  )
  const cancel = useCallback(() => {
    if (!current.current) return
    setState((old) => ({ ...old, cancelling: true }))
    current.current.controller.abort()
  }, [])
  const reset = useCallback(() => setState((old) => (old.failure ? {} : old)), [])
  useEffect(() => () => (current.current?.changes ? undefined : current.current?.controller.abort()), [])

  return { ...state, running: state.progress !== undefined, run, cancel, reset }
}

export interface ReplyOptions {
  /** Asks again whenever this changes. */
  revision?: unknown
  paused?: boolean | undefined
  /** Asks again when the window regains the focus, for what can be changed outside DSH. */
  onFocus?: boolean
}

/** The same for a read that follows its input. The last answer stays until the next arrives, except after `retry`. */
export function useReply<Input, Result>(
  endpoint: Endpoint<Input, Result, unknown>,
  input: NoInfer<Input>,
  { revision, paused, onFocus }: ReplyOptions = {},
) {
  const { run, cancel, failure, running } = useRequest()
  const [last, setLast] = useState<{ asked: string; reply: Reply<Result> }>()
  const asked = JSON.stringify(input)
  if (failure && last?.reply !== failure) setLast({ asked, reply: failure })

  const refresh = useCallback(() => {
    if (paused) return
    void run(endpoint, JSON.parse(asked) as Input).then((reply) => reply && setLast({ asked, reply }))
  }, [run, endpoint, asked, paused])

  useEffect(() => {
    refresh()
    if (onFocus) addEventListener('focus', refresh)
    return () => {
      removeEventListener('focus', refresh)
      cancel()
    }
  }, [refresh, cancel, onFocus, revision])

  function retry() {
    refresh()
    setLast(undefined)
  }
  return { reply: last?.reply, isCurrent: last?.asked === asked && !running, refresh, retry }
}

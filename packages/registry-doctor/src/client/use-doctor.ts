import type { Failure, Progress } from '@dsh-housekeeping/core/wire'
import { usePlugin } from '@dsh-housekeeping/ui'
import { useCallback, useEffect, useRef, useState } from 'react'
import type { ApplyResult, CheckResult, OnlineFix } from '../protocol.ts'
import type { Key } from './locales.ts'

interface State {
  /** The last check that finished, and whether it read every row. */
  report?: CheckResult & { deep: boolean }
  busy?: { label: Key; progress?: Progress }
  failure?: Failure
}

/** Checks when the page opens, and again after each repair. Leaving the page cancels. */
export function useDoctor() {
  const { api, host, t, toast } = usePlugin<Key>()
  const [state, setState] = useState<State>({ busy: { label: 'busy.check' } })
  const running = useRef<AbortController>(undefined)

  const request = useCallback(
    async <Result>(label: Key, route: string, body: object) => {
      running.current?.abort()
      const { signal } = (running.current = new AbortController())
      const onProgress = (progress?: Progress) => setState(({ report }) => ({ report, busy: { label, progress } }))
      onProgress()
      const reply = await api.post<Result>(route, body, { signal, onProgress })
      if (running.current.signal !== signal) return undefined
      if (reply.ok) return reply
      setState(({ report }) => ({ report, failure: reply.code === 'cancelled' && report ? undefined : reply }))
      return undefined
    },
    [api],
  )

  const check = useCallback(
    async (deep: boolean) => {
      const result = await request<CheckResult>(deep ? 'busy.deep' : 'busy.check', 'check', { deep })
      if (result) setState({ report: { ...result, deep } })
    },
    [request],
  )

  async function apply(fix: OnlineFix) {
    const result = await request<ApplyResult>('busy.apply', 'apply', { fix })
    if (!result) return
    const [failed] = result.failed
    if (failed)
      toast({ tone: 'error', text: t('apply.failed', { count: result.failed.length, detail: failed.message }) })
    if (result.applied > 0) toast({ tone: 'success', text: t(`applied.${fix}`, { count: result.applied }) })
    await Promise.all([host.refreshSessions(), check(state.report?.deep ?? false)])
  }

  const cancel = useCallback(() => running.current?.abort(), [])
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- the request is the outside system, and marks itself busy
    void check(false)
    return cancel
  }, [check, cancel])

  return { ...state, check, apply, cancel }
}

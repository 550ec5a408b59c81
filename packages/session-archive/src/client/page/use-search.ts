import type { Failure } from '@dsh-housekeeping/core/wire'
import { usePlugin } from '@dsh-housekeeping/ui'
import { useEffect, useState } from 'react'
import { ROUTES } from '../../protocol.ts'
import type { Hit, Scope } from '../../reading/protocol.ts'
import { keyOf } from '../entries.ts'

const TYPING_MS = 150
const REDRAW_MS = 80

export interface Search {
  /** By row. */
  hits: ReadonlyMap<string, Hit>
  /** Present while it runs. */
  percent?: number
  unreadable?: number
  failure?: Failure
}

const NO_HITS = new Map<string, Hit>()

/** Results as they arrive. The next keystroke cancels the request, and with it the work in the host. */
export function useSearch(scope: Scope, query: string, revision: unknown): Search {
  const { api } = usePlugin()
  const [found, setFound] = useState<Search & { asked: string }>()
  const asked = `${scope} ${query}`

  useEffect(() => {
    if (query === '') return undefined
    const cancelled = new AbortController()
    const hits = new Map<string, Hit>()
    let redraw: ReturnType<typeof setInterval> | undefined

    async function search() {
      let percent = 0
      // When only the list has changed, the earlier hits stay in sight meanwhile.
      const draw = () =>
        setFound((old) => ({ asked, percent, hits: new Map([...(old?.asked === asked ? old.hits : []), ...hits]) }))
      redraw = setInterval(draw, REDRAW_MS)
      const reply = await api.call(
        ROUTES.search,
        { q: query, in: scope },
        {
          signal: cancelled.signal,
          onItem: (hit) => hits.set(keyOf(hit), hit),
          onProgress: (progress) => (percent = progress.percent),
        },
      )
      clearInterval(redraw)
      if (cancelled.signal.aborted) return
      setFound({ asked, hits, ...(reply.ok ? { unreadable: reply.unreadable.length } : { failure: reply }) })
    }

    const typing = setTimeout(() => void search(), TYPING_MS)
    return () => {
      cancelled.abort()
      clearTimeout(typing)
      clearInterval(redraw)
    }
  }, [api, scope, query, asked, revision])

  if (query === '') return { hits: NO_HITS }
  return found?.asked === asked ? found : { hits: NO_HITS, percent: 0 }
}

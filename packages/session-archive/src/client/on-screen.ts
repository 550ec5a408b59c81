import { usePlugin, type Host } from '@dsh-housekeeping/ui'
import { useCallback, useEffect, useSyncExternalStore } from 'react'

const RECONNECT_MS = 3000

function archivedOnScreen(host: Host): string | undefined {
  // A hidden tab shows nothing, and a browser allows only six connections to one host.
  if (document.hidden) return undefined
  const { archivedSessionIds } = host.workspaces.getSnapshot()
  return host.onScreenIds().find((id) => archivedSessionIds.includes(id))
}

/** Tells the host while this tab shows an archived conversation, so that no other tab or script removes it. */
export function ReportOnScreen(): null {
  const { host, api } = usePlugin()
  const subscribe = useCallback(
    (listener: () => void) => {
      const stops = [host.sessions.subscribe(listener), host.workspaces.subscribe(listener)]
      document.addEventListener('visibilitychange', listener)
      return () => {
        for (const stop of stops) stop()
        document.removeEventListener('visibilitychange', listener)
      }
    },
    [host],
  )
  const id = useSyncExternalStore(subscribe, () => archivedOnScreen(host))

  useEffect(() => {
    if (id === undefined) return undefined
    const left = new AbortController()
    let timer: ReturnType<typeof setTimeout> | undefined
    const connect = () =>
      void api.get('showing', { query: { id }, signal: left.signal, onProgress() {} }).then(() => {
        if (!left.signal.aborted) timer = setTimeout(connect, RECONNECT_MS)
      })
    connect()
    return () => {
      left.abort()
      clearTimeout(timer)
    }
  }, [api, id])
  return null
}

import { DELETE_ROUTES } from '@dsh-housekeeping/core/wire'
import type { Api } from '../requests/api.ts'
import type { Host } from './adapter.ts'
import { afterPageStart } from './page-start.ts'

const RECONNECT_MS = 3000

// A browser allows only six connections to one host, so the first in this set reports for every plugin in the page.
// Kits of all versions rely on this name and shape.
const REPORTERS = Symbol.for('dsh-housekeeping.screen-reporters')

/** Tells the host what this tab shows, so that no other tab or script takes it away. Returns the disposer. */
export function reportScreen(host: Host, api: Api): () => void {
  const reporters = ((globalThis as { [REPORTERS]?: Set<() => void> })[REPORTERS] ??= new Set())
  const stopped = new AbortController()
  let reported = ''
  let connection = new AbortController()

  async function hold(ids: string, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await api.call(DELETE_ROUTES.showing, { ids }, { signal, onProgress() {} })
      await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS))
    }
  }

  function check(): void {
    const isReporting = !document.hidden && reporters.values().next().value === check
    const { byId } = host.sessions.getSnapshot()
    const ids = isReporting
      ? host
          .onScreenIds()
          .filter((id) => !byId[id]?.blank)
          .join('\n')
      : ''
    if (ids === reported) return
    reported = ids
    connection.abort()
    connection = new AbortController()
    if (ids) void hold(ids, connection.signal)
  }

  void afterPageStart().then(() => {
    if (stopped.signal.aborted) return
    reporters.add(check)
    check()
  })
  document.addEventListener('visibilitychange', check, stopped)
  const unsubscribe = host.sessions.subscribe(check)
  return () => {
    stopped.abort()
    unsubscribe()
    reporters.delete(check)
    for (const reporter of [check, ...reporters]) reporter()
  }
}

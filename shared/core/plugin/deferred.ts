import { readdirSync } from 'node:fs'
import { reasonOf, Refusal, report } from '../base/refusal.ts'
import { homeOf, loaderSettled, type HostContext } from '../host/context.ts'
import { shareHome } from '../host/sharing/join.ts'
import { placesIn } from '../operation/places.ts'
import { because } from '../wording/index.ts'

/** Long enough for the page that DSH opens to have painted. */
const DELAY_MS = 1000

function wasInterrupted(ctx: HostContext): boolean {
  try {
    return readdirSync(placesIn(homeOf(ctx)).journal).length > 0
  } catch {
    // There is no journal yet. Recovery reports any other fault when its turn comes.
    return false
  }
}

/**
 * Keeps the bulk of a plugin out of DSH's start. `start` imports and starts it, once: when the returned function is
 * first called, or else shortly after DSH is up. After a crash that is at once, since a conversation may be out of sight.
 */
export function deferred<Started>(
  ctx: HostContext,
  plugin: string,
  start: () => Promise<Started>,
): () => Promise<Started> {
  shareHome(ctx)
  let starting: Promise<Started> | undefined
  const started = () =>
    (starting ??= start().catch((error: unknown) => {
      report(`${plugin} did not start`, error)
      throw new Refusal(503, 'host-unsupported', because('did-not-start', { plugin, cause: reasonOf(error) }))
    }))
  if (wasInterrupted(ctx)) started().catch(() => {})
  ctx.effect(() => {
    const timer = loaderSettled(ctx).then(() => setTimeout(() => void started().catch(() => {}), DELAY_MS).unref())
    return () => void timer.then(clearTimeout)
  })
  return started
}

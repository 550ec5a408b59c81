import { messageOf, Refusal, report } from '../base/refusal.ts'
import { loaderSettled, type HostContext } from '../host/context.ts'

/** Long enough for the page that DSH opens to have painted. */
const DELAY_MS = 1000

/**
 * Keeps the bulk of a plugin out of DSH's start. `start` imports and starts it, once: when the returned function is
 * first called, or else shortly after DSH is up.
 */
export function deferred<Started>(
  ctx: HostContext,
  plugin: string,
  start: () => Promise<Started>,
): () => Promise<Started> {
  let starting: Promise<Started> | undefined
  const started = () =>
    (starting ??= start().catch((error: unknown) => {
      report(`${plugin} did not start`, error)
      throw new Refusal(
        503,
        'host-unsupported',
        `${plugin} did not start: ${messageOf(error)}. Restart DSH; if it stays so, install the plugin again.`,
      )
    }))
  ctx.effect(() => {
    const timer = loaderSettled(ctx).then(() => setTimeout(() => void started().catch(() => {}), DELAY_MS).unref())
    return () => void timer.then(clearTimeout)
  })
  return started
}

import { deferred, hasRegistry, loaderSettled, mountRoutes, type HostContext } from '@dsh-housekeeping/core/plugin'
import { PLUGIN, ROUTES } from './protocol.ts'

export const name = `dsh-housekeeping-${PLUGIN}`

export function apply(ctx: HostContext): void {
  const started = deferred(ctx, PLUGIN, async () => (await import('./start.ts')).start(ctx))
  mountRoutes(ctx, PLUGIN, ROUTES, started)
  // DSH 0.1 is about to exit then, and the cause should be printed first.
  loaderSettled(ctx)
    .then(() => (hasRegistry(ctx) ? undefined : started()))
    .catch(() => {})
}

import { deferred, mountRoutes, type HostContext } from '@dsh-housekeeping/core/plugin'
import { PLUGIN, ROUTES } from './protocol.ts'

export const name = `dsh-housekeeping-${PLUGIN}`

export function apply(ctx: HostContext): void {
  const started = deferred(ctx, PLUGIN, async () => (await import('./start.ts')).start(ctx))
  mountRoutes(ctx, PLUGIN, ROUTES, started)
}

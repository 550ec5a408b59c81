import type { HostContext } from '@dsh-housekeeping/core/host/context'
import { mountRoutes } from '@dsh-housekeeping/core/host/mount'
import { recoverAtStart } from '@dsh-housekeeping/core/operation/startup'
import { routes } from './plugin/routes.ts'
import { watchStart } from './plugin/start.ts'
import { PLUGIN } from './protocol.ts'

export const name = `dsh-housekeeping-${PLUGIN}`

export function apply(ctx: HostContext): void {
  mountRoutes(ctx, PLUGIN, routes(ctx, watchStart(ctx)))
  recoverAtStart(ctx, PLUGIN)
}

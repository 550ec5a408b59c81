import type { HostContext } from '@dsh-housekeeping/core/host/context'
import { mountRoutes } from '@dsh-housekeeping/core/host/mount'
import { recoverAtStart } from '@dsh-housekeeping/core/operation/startup'
import { readConfig } from './config.ts'
import { PLUGIN } from './protocol.ts'
import { routes } from './routes.ts'

export const name = `dsh-housekeeping-${PLUGIN}`

export function apply(ctx: HostContext, config?: unknown): void {
  mountRoutes(ctx, PLUGIN, routes(ctx, readConfig(config)))
  recoverAtStart(ctx, PLUGIN)
}

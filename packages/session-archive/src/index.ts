import type { HostContext } from '@dsh-housekeeping/core/host/context'
import { mountRoutes } from '@dsh-housekeeping/core/host/mount'
import { recoverAtStart } from '@dsh-housekeeping/core/operation/startup'
import { PLUGIN } from './protocol.ts'
import { routes } from './routes.ts'
import { Runtime } from './runtime.ts'
import { keepTrashTidy } from './trash/upkeep.ts'

export const name = `dsh-housekeeping-${PLUGIN}`

export function apply(ctx: HostContext): void {
  const runtime = new Runtime(ctx)
  mountRoutes(ctx, PLUGIN, routes(runtime))
  recoverAtStart(ctx, PLUGIN)
  keepTrashTidy(ctx, runtime)
}

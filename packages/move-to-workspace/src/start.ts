import type { HostContext } from '@dsh-housekeeping/core/host/context'
import { recoverAtStart } from '@dsh-housekeeping/core/operation/startup'
import { readConfig } from './config.ts'
import { PLUGIN } from './protocol.ts'
import { routes } from './routes.ts'

export function start(ctx: HostContext, config: unknown) {
  recoverAtStart(ctx, PLUGIN)
  return { routes: routes(ctx, readConfig(config)) }
}

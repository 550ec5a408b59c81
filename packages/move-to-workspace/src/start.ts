import type { HostContext } from '@dsh-housekeeping/core/host'
import { recoverAtStart } from '@dsh-housekeeping/core/operation'
import { readConfig } from './config.ts'
import { PLUGIN } from './protocol.ts'
import { routes } from './routes.ts'

export function start(ctx: HostContext, config: unknown) {
  recoverAtStart(ctx, PLUGIN)
  return { routes: routes(ctx, readConfig(config)) }
}

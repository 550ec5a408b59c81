import type { HostContext } from '@dsh-housekeeping/core/host'
import { recoverAtStart } from '@dsh-housekeeping/core/operation'
import { routes } from './plugin/routes.ts'
import { watchStart } from './plugin/watch-start.ts'
import { PLUGIN } from './protocol.ts'

export function start(ctx: HostContext) {
  recoverAtStart(ctx, PLUGIN)
  return { routes: routes(ctx, watchStart(ctx)) }
}

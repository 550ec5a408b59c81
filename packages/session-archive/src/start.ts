import type { HostContext } from '@dsh-housekeeping/core/host'
import { recoverAtStart } from '@dsh-housekeeping/core/operation'
import { PLUGIN } from './protocol.ts'
import { routes } from './routes.ts'
import { Runtime } from './runtime.ts'
import { keepTidy } from './upkeep.ts'

export function start(ctx: HostContext) {
  const runtime = new Runtime(ctx)
  recoverAtStart(ctx, PLUGIN)
  keepTidy(ctx, runtime)
  return { routes: routes(ctx, runtime) }
}

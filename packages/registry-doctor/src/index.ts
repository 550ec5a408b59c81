import {
  deferred,
  hasRegistry,
  homeOf,
  loaderSettled,
  mountRoutes,
  type HostContext,
} from '@dsh-housekeeping/core/plugin'
import { CLI, commandLine } from './check/shell.ts'
import { PLUGIN, ROUTES } from './protocol.ts'

export const name = `dsh-housekeeping-${PLUGIN}`

/** A DSH that is still there after this long has started. */
const FAILING_MS = 10_000

/** DSH 0.1 exits when its start fails, and leaves no time for a check. */
function adviseOnExit(home: string): void {
  function advise(exitCode: number) {
    const command = commandLine([CLI, '--home', home, '--fix'])
    if (exitCode === 1) console.warn(`[dsh-housekeeping] If a damaged file stopped DSH, this repairs it: ${command}`)
  }
  process.once('exit', advise)
  setTimeout(() => process.off('exit', advise), FAILING_MS).unref()
}

export function apply(ctx: HostContext): void {
  const started = deferred(ctx, PLUGIN, async () => (await import('./start.ts')).start(ctx))
  mountRoutes(ctx, PLUGIN, ROUTES, started)
  // Asked now: by the time that the start has failed, DSH has let go of its services.
  const home = homeOf(ctx)
  loaderSettled(ctx)
    .then(() => hasRegistry(ctx) || adviseOnExit(home))
    .catch(() => {})
}

import { hasRegistry, homeOf, requireService, unwrap, type HostContext } from '../context.ts'
import { lightBeacon } from './beacon.ts'
import { takeCensus } from './others.ts'
import { gateScans } from './scan-gate.ts'

const CENSUS_MS = 2000

/** What a plugin does for as long as it runs, so that other clients and processes can share the home. Call it in `apply`. */
export function shareHome(pluginCtx: HostContext): void {
  pluginCtx.inject(['sessionPersistence'], (ctx) => {
    const home = homeOf(ctx)
    ctx.effect(() => gateScans(unwrap(requireService<object>(ctx, 'sessionPersistence'))))
    // The beacon can outlive this plugin, and with it its context.
    ctx.effect(() => lightBeacon(home, () => hasRegistry(ctx.root)))
    ctx.effect(() => {
      const timer = setInterval(() => void takeCensus(home), CENSUS_MS).unref()
      return () => clearInterval(timer)
    })
  })
}

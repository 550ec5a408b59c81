import { report } from '@dsh-housekeeping/core/base'
import { loaderSettled, type HostContext } from '@dsh-housekeeping/core/host'
import { applyRuleIfDue } from './idle/rule.ts'
import type { Runtime } from './runtime.ts'
import { tidyTrashIfDue } from './trash/upkeep.ts'

const HOUR_MS = 3_600_000
/** Tabs that stayed open through a restart have said by then what they show. */
const RECONNECTED_MS = 5000

/** Tidies the trash and archives idle conversations, at start and every hour. */
export function keepTidy(pluginCtx: HostContext, runtime: Runtime): void {
  pluginCtx.inject(['workspaceRegistry', 'sessionPersistence'], (ctx) => {
    const chore = (work: (runtime: Runtime) => Promise<void>, fault: string) => () =>
      void loaderSettled(ctx)
        .then(() => work(runtime))
        .catch((error: unknown) => report(fault, error))
    const tidy = chore(tidyTrashIfDue, 'could not tidy the trash')
    const archive = chore(applyRuleIfDue, 'could not archive idle conversations')
    ctx.effect(() => {
      const timers = [setInterval(tidy, HOUR_MS), setInterval(archive, HOUR_MS), setTimeout(archive, RECONNECTED_MS)]
      for (const timer of timers) timer.unref()
      return () => timers.forEach(clearTimeout)
    })
    tidy()
  })
}

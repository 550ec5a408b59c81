import type { HostContext } from '@dsh-housekeeping/core/host'
import { jsonRoute, taskRoutes, type Routes } from '@dsh-housekeeping/core/http'
import * as z from '@dsh-housekeeping/core/schema'
import { ONLINE_FIXES, type ROUTES, type StartResult } from '../protocol.ts'
import { selfTestRoutes } from '../self-test/routes.ts'
import { applyFix } from './apply.ts'
import { checkRunningHost } from './check.ts'

export const routes = (ctx: HostContext, started: () => Promise<StartResult>): Routes<typeof ROUTES> => ({
  ...taskRoutes,
  ...selfTestRoutes(ctx),
  check: jsonRoute({
    failureCode: 'check-failed',
    input: z.object({ deep: z._default(z.boolean(), false) }),
    handle: ({ deep }, { signal, progress }) => checkRunningHost(ctx, { deep, signal, progress }),
  }),
  apply: jsonRoute({
    failureCode: 'repair-failed',
    input: z.object({ fix: z.enum(ONLINE_FIXES) }),
    handle: ({ fix }, task) => applyFix(ctx, fix, task),
  }),
  start: jsonRoute({ failureCode: 'check-failed', input: z.object({}), handle: started }),
})

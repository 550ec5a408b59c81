import type { HostContext } from '@dsh-housekeeping/core/host'
import { jsonRoute, type Routes } from '@dsh-housekeeping/core/http'
import * as z from '@dsh-housekeeping/core/schema'
import type { SELF_TEST_ROUTES } from './protocol.ts'
import { SelfTest } from './run.ts'

/** Also clears away what an interrupted test left. */
export function selfTestRoutes(ctx: HostContext): Routes<typeof SELF_TEST_ROUTES> {
  const test = new SelfTest(ctx)
  return {
    'self-test': jsonRoute({ failureCode: 'check-failed', input: z.object({}), handle: (_, task) => test.run(task) }),
  }
}

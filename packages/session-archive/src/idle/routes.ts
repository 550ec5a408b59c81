import * as z from '@dsh-housekeeping/core/schema'
import { MAX_DAYS } from '../protocol.ts'
import { route } from '../route.ts'
import type { Runtime } from '../runtime.ts'
import { daysSchema } from '../trash/retention.ts'
import { applyRule, previewRule, readRule } from './rule.ts'

export const idleRoutes = (runtime: Runtime) => ({
  'idle-rule': route({ input: z.object({}), handle: () => readRule(runtime.connect()) }),
  idle: route({
    input: z.object({ days: z.coerce.number().check(z.int(), z.gte(1), z.lte(MAX_DAYS)) }),
    handle: ({ days }, { signal }) => previewRule(runtime.connect(), runtime.lister, days, signal),
  }),
  'auto-archive': route({
    input: z.object({ afterDays: daysSchema }),
    handle: async (setting, task) => ({ results: await runtime.change(task, (job) => applyRule(job, setting)) }),
  }),
})

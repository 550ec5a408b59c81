import * as z from '../base/schema.ts'
import type { TASK_ROUTES } from './endpoints.ts'
import { idSchema, jsonRoute } from './json-route.ts'
import type { Routes } from './route.ts'
import { cancelTask, outcomeOf } from './tasks.ts'

const common = { failureCode: 'outcome-unknown', input: z.object({ taskId: idSchema }) }

export const taskRoutes: Routes<typeof TASK_ROUTES> = {
  cancel: jsonRoute({
    ...common,
    async handle({ taskId }) {
      cancelTask(taskId)
      return {}
    },
  }),
  outcome: jsonRoute({ ...common, handle: ({ taskId }) => outcomeOf(taskId) }),
}

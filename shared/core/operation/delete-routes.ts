import * as z from '../base/schema.ts'
import type { HostContext } from '../host/context.ts'
import { Host } from '../host/host.ts'
import type { Lister } from '../host/listing.ts'
import type { DELETE_ROUTES } from '../http/endpoints.ts'
import { idSchema, jsonRoute } from '../http/json-route.ts'
import type { Routes } from '../http/route.ts'
import { MAX_BATCH } from '../http/wire.ts'
import { deleteConversations } from './deletion.ts'
import { planDeletion } from './deletion-plan.ts'
import { resultsOf } from './each.ts'
import { keepErasing } from './erasure/leftovers.ts'
import { operate } from './operation.ts'
import { whileShown } from './screens.ts'

const failureCode = 'delete-failed'

export const sessionIdsSchema = z.array(idSchema).check(z.maxLength(MAX_BATCH))
export const revisionsSchema = z.optional(z.record(z.string(), z.string()))
export const withOriginalsSchema = z.optional(z.union([z.boolean(), sessionIdsSchema]))
export const BATCH_BODY_LIMIT = 8 * 2 ** 20

export function deleteRoutes(ctx: HostContext, plugin: string, lister: Lister): Routes<typeof DELETE_ROUTES> {
  const stopped = new AbortController()
  ctx.effect(() => () => stopped.abort())
  keepErasing(ctx, plugin)
  return {
    showing: jsonRoute({
      failureCode,
      input: z.object({ ids: z.string() }),
      async handle({ ids }, { signal, progress, tab }) {
        const shown = whileShown({ ids: ids.split('\n'), tab }, AbortSignal.any([signal, stopped.signal]))
        progress({ stage: 'showing', percent: 0 })
        await shown
        return {}
      },
    }),
    'delete-plan': jsonRoute({
      failureCode,
      bodyLimit: BATCH_BODY_LIMIT,
      input: z.object({ sessionIds: sessionIdsSchema, itemIds: z.optional(sessionIdsSchema) }),
      handle: (request, { signal }) => planDeletion(new Host(ctx), lister, request, signal),
    }),
    'delete-many': jsonRoute({
      failureCode,
      bodyLimit: BATCH_BODY_LIMIT,
      input: z.object({ sessionIds: sessionIdsSchema, revisions: revisionsSchema, withOriginals: withOriginalsSchema }),
      handle: ({ sessionIds, ...request }, { signal, progress, tab }) =>
        operate(new Host(ctx), { plugin, signal }, async (operation) => {
          const settled = await deleteConversations(operation, sessionIds, { ...request, lister, tab, progress })
          return { sessions: resultsOf(settled, failureCode, ({ item }) => item.aftermath) }
        }),
    }),
  }
}

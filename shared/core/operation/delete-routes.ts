import { join } from 'node:path'
import { namesIn } from '../base/files.ts'
import { mapConcurrently } from '../base/pacing.ts'
import * as z from '../base/schema.ts'
import type { HostContext } from '../host/context.ts'
import { Host } from '../host/host.ts'
import type { Lister } from '../host/listing.ts'
import type { DELETE_ROUTES, DeletionPlan } from '../http/endpoints.ts'
import { idSchema, jsonRoute } from '../http/json-route.ts'
import type { Routes } from '../http/route.ts'
import { MAX_BATCH } from '../http/wire.ts'
import { encodeId } from '../session-log/layout.ts'
import { deleteConversations } from './deletion.ts'
import { resultsOf } from './each.ts'
import { operate } from './operation.ts'
import { placesIn } from './places.ts'
import { revisionOf } from './removal-guard.ts'
import { whileShown } from './screens.ts'
import { subagentLabel } from './subagent-label.ts'

const SUBAGENTS_NAMED = 5
const failureCode = 'delete-failed'

export const sessionIdsSchema = z.array(idSchema).check(z.maxLength(MAX_BATCH))
export const revisionsSchema = z.optional(z.record(z.string(), z.string()))
export const BATCH_BODY_LIMIT = 8 * 2 ** 20

async function planDeletion(host: Host, lister: Lister, ids: string[], signal: AbortSignal): Promise<DeletionPlan> {
  const catalog = await host.store.catalog()
  const rows = await lister.rows(host, catalog, [...new Set(ids)], signal)
  const subagentNames: string[] = []
  for (const id of rows.flatMap(({ subagentIds }) => subagentIds).slice(0, SUBAGENTS_NAMED)) {
    const label = await subagentLabel(host, () => catalog.get(id), signal)
    if (label !== null) subagentNames.push(label)
  }
  return {
    limit: host.limits.remove,
    conversations: rows.map((row) => ({
      id: row.id,
      title: row.title ?? null,
      state: row.state,
      bytes: row.bytes,
      subagents: row.subagentIds.length,
      paths: row.directories,
      revision: revisionOf(row),
    })),
    subagentNames,
    trashed: (await mapConcurrently(rows, ({ id }) => namesIn(join(placesIn(host.home).trash, encodeId(id))))).flat()
      .length,
  }
}

export function deleteRoutes(ctx: HostContext, plugin: string, lister: Lister): Routes<typeof DELETE_ROUTES> {
  const stopped = new AbortController()
  ctx.effect(() => () => stopped.abort())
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
      input: z.object({ sessionIds: sessionIdsSchema }),
      handle: ({ sessionIds }, { signal }) => planDeletion(new Host(ctx), lister, sessionIds, signal),
    }),
    'delete-many': jsonRoute({
      failureCode,
      bodyLimit: BATCH_BODY_LIMIT,
      input: z.object({ sessionIds: sessionIdsSchema, revisions: revisionsSchema }),
      handle: ({ sessionIds, revisions }, { signal, progress, tab }) =>
        operate(new Host(ctx), { plugin, signal }, async (operation) => {
          const settled = await deleteConversations(operation, sessionIds, { lister, tab, revisions, progress })
          return { sessions: resultsOf(settled, failureCode) }
        }),
    }),
  }
}

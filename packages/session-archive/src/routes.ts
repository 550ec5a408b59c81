import { pace } from '@dsh-housekeeping/core/base'
import type { HostContext } from '@dsh-housekeeping/core/host'
import { taskRoutes, type Routes, type Task } from '@dsh-housekeeping/core/http'
import { BATCH_BODY_LIMIT, deleteRoutes, revisionsSchema, sessionIdsSchema } from '@dsh-housekeeping/core/operation'
import { withOriginalsSchema } from '@dsh-housekeeping/core/operation/erasure'
import * as z from '@dsh-housekeeping/core/schema'
import { archive } from './archive/archive.ts'
import { deleteErrorText, deleteInPhase, withDeleteStatus } from './archive/delete.ts'
import { listActive, listArchived, listSome } from './archive/list.ts'
import { restore } from './archive/restore.ts'
import { idleRoutes } from './idle/routes.ts'
import { PLUGIN, type ArchivedRow, type BulkRequest, type BulkResult, type ROUTES, type StoredRow } from './protocol.ts'
import { purge } from './purge.ts'
import { readingRoutes } from './reading/routes.ts'
import { route } from './route.ts'
import type { Runtime } from './runtime.ts'
import { storageRoutes } from './storage/routes.ts'
import { readRetention, retentionSchema, writeRetention } from './trash/retention.ts'
import { allItems, toRow } from './trash/shelf.ts'
import { trash } from './trash/trash.ts'
import { untrash } from './trash/untrash.ts'
import { tidyTrash } from './trash/upkeep.ts'

const ROWS_PER_LINE = 500

const bulkSchema = z.object({
  sessionIds: sessionIdsSchema,
  itemIds: z.optional(sessionIdsSchema),
  from: z.optional(z.enum(['active', 'archive', 'trash'])),
  withOriginals: withOriginalsSchema,
  revisions: revisionsSchema,
})
const deleteSchema = z.object({
  sessionId: z.string('invalid session id').check(z.trim(), z.regex(/^(?!\.\.?$)[^/\\]{1,512}$/, 'invalid session id')),
  phase: z._default(z.enum(['purge', 'forget', 'both'], 'invalid phase'), 'both'),
  withOriginals: withOriginalsSchema,
})

const bulkRoute = (run: (request: BulkRequest, task: Task) => Promise<BulkResult['results']>) =>
  route({
    input: bulkSchema,
    bodyLimit: BATCH_BODY_LIMIT,
    handle: async (request, task) => ({ results: await run(request, task) }),
  })

/** To a client that takes a stream, the rows go in lines of their own. */
async function sentAhead<Row, Result extends { sessions: Row[] }>(result: Result, task: Task<Row[]>): Promise<Result> {
  if (!task.streaming) return result
  for (let start = 0; start < result.sessions.length; start += ROWS_PER_LINE) {
    task.emit(result.sessions.slice(start, start + ROWS_PER_LINE))
    await pace(task.signal)
  }
  return { ...result, sessions: [] }
}

const listingRoutes = (runtime: Runtime) => ({
  active: route({
    input: z.object({}),
    handle: async (_, task: Task<StoredRow[]>) =>
      sentAhead(await listActive(runtime.connect(), runtime.lister, task.signal), task),
  }),
  archived: route({
    input: z.object({}),
    errorText: deleteErrorText,
    handle: async (_, task: Task<ArchivedRow[]>) =>
      sentAhead(await listArchived(runtime.connect(), runtime.lister, task.signal), task),
  }),
  rows: route({
    input: z.object({ sessionIds: sessionIdsSchema }),
    bodyLimit: BATCH_BODY_LIMIT,
    handle: ({ sessionIds }, { signal }) => listSome(runtime.connect(), runtime.lister, sessionIds, signal),
  }),
  trashed: route({
    input: z.object({}),
    async handle(_, { signal }) {
      await runtime.settled()
      const { home } = runtime.connect()
      const sessions = (await allItems(home, signal)).flatMap(toRow)
      sessions.sort((left, right) => (right.trashedAt ?? 0) - (left.trashedAt ?? 0))
      return { ...(await readRetention(home)), sessions }
    },
  }),
})

const changingRoutes = (runtime: Runtime) => ({
  delete: route({
    input: deleteSchema,
    bodyLimit: 64 * 2 ** 10,
    errorText: deleteErrorText,
    handle: (request, { signal }) =>
      runtime
        .change({ signal }, (job) => deleteInPhase(job, request))
        .catch((error: unknown) => Promise.reject(withDeleteStatus(error))),
  }),
  archive: bulkRoute(({ sessionIds }, task) => runtime.change(task, (job) => archive(job, sessionIds))),
  restore: bulkRoute(({ sessionIds }, task) => runtime.change(task, (job) => restore(job, sessionIds))),
  trash: bulkRoute(({ sessionIds, from }, task) => runtime.change(task, (job) => trash(job, sessionIds, from))),
  untrash: bulkRoute(({ sessionIds, itemIds }, task) =>
    runtime.change(task, (job) => untrash(job, sessionIds, itemIds && new Set(itemIds))),
  ),
  purge: bulkRoute((request, task) => purge(runtime, request, task)),
  retention: route({
    input: retentionSchema,
    handle: (retention, { signal }) =>
      runtime.change({ signal }, async (job) => {
        await writeRetention(job.operation.host.home, retention)
        await tidyTrash(job)
        return retention
      }),
  }),
})

export const routes = (ctx: HostContext, runtime: Runtime): Routes<typeof ROUTES> => ({
  ...taskRoutes,
  ...deleteRoutes(ctx, PLUGIN, runtime.lister),
  ...listingRoutes(runtime),
  ...readingRoutes(runtime),
  ...changingRoutes(runtime),
  ...idleRoutes(runtime),
  ...storageRoutes(runtime),
})

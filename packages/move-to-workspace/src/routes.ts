import { Host, Lister, type HostContext } from '@dsh-housekeeping/core/host'
import { idSchema, jsonRoute, taskRoutes, type Routes, type Task } from '@dsh-housekeeping/core/http'
import {
  BATCH_BODY_LIMIT,
  deleteRoutes,
  operate,
  sessionIdsSchema as sessionIds,
  type Operation,
} from '@dsh-housekeeping/core/operation'
import { withOriginalsSchema } from '@dsh-housekeeping/core/operation/erasure'
import * as z from '@dsh-housekeeping/core/schema'
import { MAX_BATCH } from '@dsh-housekeeping/core/wire'
import type { Config } from './config.ts'
import { deleteOne } from './delete.ts'
import { requireFolder } from './move/destination.ts'
import { recentChanges } from './move/history.ts'
import { preview } from './move/inspect.ts'
import { moveMany } from './move/many.ts'
import { move } from './move/move.ts'
import { undoMove } from './move/undo.ts'
import { applyOrganizing } from './organize/apply.ts'
import { planOrganizing } from './organize/plan.ts'
import { survey } from './organize/survey.ts'
import { PLUGIN, type OrganizeResult, type OrganizePlan, type Place, type ROUTES } from './protocol.ts'
import type { MoveQueue } from './queue/queue.ts'
import { planReconnectMany, reconnectMany } from './reconnect/many.ts'
import { FolderWatch } from './reconnect/missing.ts'
import { reconnect } from './reconnect/reconnect.ts'
import { suggest } from './reconnect/suggest.ts'
import { undoReconnect } from './reconnect/undo.ts'

const keepId = z.optional(z.boolean())
const path = z.string().check(z.maxLength(4096))
const fullPath = path.check(z.regex(/^(\/|\\\\|[a-z]:[\\/])/i, 'Expected a full path'))
const place = { workspaceId: z.optional(idSchema), path: z.optional(fullPath) }
const onePlace = z.refine<Place>(
  (given) => (given.workspaceId === undefined) !== (given.path === undefined),
  'Give either workspaceId or path',
)
const moveRequest = z.object({ sessionId: idSchema, ...place, keepId }).check(onePlace)
const targets = z.array(z.object({ path, sessionIds })).check(
  z.refine((all) => {
    const ids = all.flatMap((target) => target.sessionIds)
    return ids.length <= MAX_BATCH && new Set(ids).size === ids.length
  }, `Name each conversation once, and at most ${MAX_BATCH}`),
)

export function routes(ctx: HostContext, config: Config, queue: MoveQueue): Routes<typeof ROUTES> {
  const lister = new Lister()
  const folders = new FolderWatch()

  /** Runs `work` alone in the home, until the client cancels or hangs up. */
  const changing = <Result>({ signal }: Task, work: (operation: Operation) => Promise<Result>) =>
    operate(new Host(ctx), { plugin: PLUGIN, signal }, work)

  async function plan({ signal }: Task) {
    const planned = planOrganizing(await survey(new Host(ctx), lister, config, signal))
    return { plan: { ...planned, generatedAt: new Date().toISOString() } }
  }

  return {
    ...taskRoutes,
    ...deleteRoutes(ctx, PLUGIN, lister),
    overview: jsonRoute({
      failureCode: 'move-failed',
      input: z.object({}),
      async handle() {
        const host = new Host(ctx)
        return { limits: { keepId: host.limits.keepId }, missing: await folders.missing(host) }
      },
    }),
    preview: jsonRoute({
      failureCode: 'move-failed',
      input: z.object({ sessionId: idSchema }),
      handle: ({ sessionId }) => preview(new Host(ctx), sessionId),
    }),
    move: jsonRoute({
      failureCode: 'move-failed',
      input: moveRequest,
      handle: (request, task) => changing(task, (operation) => move(operation, request, task.progress)),
    }),
    'move-many': jsonRoute({
      failureCode: 'move-failed',
      bodyLimit: BATCH_BODY_LIMIT,
      input: z.object({ sessionIds, ...place, keepId }).check(onePlace),
      handle: (request, task) => changing(task, (operation) => moveMany(operation, request, task.progress)),
    }),
    folder: jsonRoute({
      failureCode: 'move-failed',
      input: z.object({ path: fullPath }),
      handle: async (request) => ({ path: await requireFolder(request.path) }),
    }),
    queue: jsonRoute({
      failureCode: 'move-failed',
      input: moveRequest,
      handle: (request, task) => changing(task, (operation) => queue.add(operation, request)),
    }),
    queued: jsonRoute({
      failureCode: 'move-failed',
      input: z.object({}),
      handle: async () => ({ moves: await queue.list() }),
    }),
    unqueue: jsonRoute({
      failureCode: 'move-failed',
      input: z.object({ sessionId: idSchema }),
      handle: ({ sessionId }, task) =>
        changing(task, async (operation) => ({ cancelled: await queue.cancel(operation, sessionId) })),
    }),
    history: jsonRoute({
      failureCode: 'undo-failed',
      input: z.object({}),
      handle: () => recentChanges(new Host(ctx)),
    }),
    undo: jsonRoute({
      failureCode: 'undo-failed',
      input: z.object({ moveId: idSchema }),
      handle: ({ moveId }, task) => changing(task, (operation) => undoMove(operation, moveId)),
    }),
    'organize-plan': jsonRoute({
      failureCode: 'organize-failed',
      input: z.object({}),
      handle: (_, task) => plan(task),
    }),
    organize: jsonRoute({
      failureCode: 'organize-failed',
      bodyLimit: BATCH_BODY_LIMIT,
      input: z.discriminatedUnion('mode', [
        z.object({ mode: z.literal('plan') }),
        z.object({ mode: z.literal('apply'), targets, keepId, expected: z.optional(z.record(z.string(), path)) }),
      ]),
      handle: (request, task): Promise<{ plan: OrganizePlan } | OrganizeResult> =>
        request.mode === 'plan'
          ? plan(task)
          : changing(task, (operation) => applyOrganizing(operation, request, task.progress)),
    }),
    suggest: jsonRoute({
      failureCode: 'reconnect-failed',
      input: z.object({ from: fullPath }),
      handle: ({ from }, { signal }) => suggest(new Host(ctx), from, config, signal),
    }),
    reconnect: jsonRoute({
      failureCode: 'reconnect-failed',
      input: z.object({ from: fullPath, to: fullPath, evenIfPresent: z.optional(z.boolean()) }),
      handle: (request, task) => changing(task, (operation) => reconnect(operation, request, task.progress)),
    }),
    'reconnect-plan': jsonRoute({
      failureCode: 'reconnect-failed',
      input: z.object({ from: z.optional(fullPath), to: z.optional(fullPath) }),
      async handle(parents) {
        const host = new Host(ctx)
        const lost = (await folders.missing(host)).map((folder) => folder.path)
        return planReconnectMany(host, parents, lost, config)
      },
    }),
    'reconnect-many': jsonRoute({
      failureCode: 'reconnect-failed',
      bodyLimit: BATCH_BODY_LIMIT,
      input: z.object({ from: fullPath, to: fullPath, only: z.optional(z.array(path).check(z.maxLength(MAX_BATCH))) }),
      handle: (request, task) => changing(task, (operation) => reconnectMany(operation, request, task.progress)),
    }),
    'undo-reconnect': jsonRoute({
      failureCode: 'undo-failed',
      input: z.object({ reconnectId: idSchema }),
      handle: ({ reconnectId }, task) =>
        changing(task, (operation) => undoReconnect(operation, reconnectId, task.progress)),
    }),
    delete: jsonRoute({
      failureCode: 'delete-failed',
      input: z.object({ sessionId: idSchema, withOriginals: withOriginalsSchema }),
      handle: ({ sessionId, withOriginals }, task) =>
        changing(task, (operation) => deleteOne(operation, sessionId, { lister, withOriginals })),
    }),
  }
}

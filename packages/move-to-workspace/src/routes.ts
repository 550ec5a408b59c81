import { Host, Lister, type HostContext } from '@dsh-housekeeping/core/host'
import { idSchema, jsonRoute, type Routes, type Task } from '@dsh-housekeeping/core/http'
import { Journal, operate, type Operation } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import type { ADDRESSES } from './addresses.ts'
import { Cancellations } from './cancellation.ts'
import type { Config } from './config.ts'
import { deleteMany, deleteOne, summarizeSubagents } from './delete/delete.ts'
import { recentMoves } from './move/history.ts'
import { preview } from './move/inspect.ts'
import { moveMany } from './move/many.ts'
import { move } from './move/move.ts'
import { undoMove } from './move/undo.ts'
import { applyOrganizing } from './organize/apply.ts'
import { planOrganizing } from './organize/plan.ts'
import { survey } from './organize/survey.ts'
import { MAX_BATCH, PLUGIN, type Cancellable, type Overview } from './protocol.ts'
import { missingFolders } from './reconnect/missing.ts'
import { reconnect } from './reconnect/reconnect.ts'
import { suggest } from './reconnect/suggest.ts'

const BATCH_BODY_LIMIT = 2 ** 20

const taskId = z.optional(idSchema)
const keepId = z.optional(z.boolean())
const sessionIds = z.array(idSchema).check(z.maxLength(MAX_BATCH))
const path = z.string().check(z.maxLength(4096))
const fullPath = path.check(z.regex(/^(\/|\\\\|[a-z]:[\\/])/i, 'Expected a full path'))
const targets = z.array(z.object({ path, sessionIds })).check(
  z.refine((all) => {
    const ids = all.flatMap((target) => target.sessionIds)
    return ids.length <= MAX_BATCH && new Set(ids).size === ids.length
  }, `Name each conversation once, and at most ${MAX_BATCH}`),
)

export function routes(ctx: HostContext, config: Config): Routes<typeof ADDRESSES> {
  const cancellations = new Cancellations()
  const lister = new Lister()

  /** Runs `work` alone in the home, until the client cancels or hangs up. */
  const changing = <Result>(request: Cancellable, task: Task, work: (operation: Operation) => Promise<Result>) =>
    cancellations.run(request.taskId, (cancelled) => {
      const signal = cancelled ? AbortSignal.any([task.signal, cancelled]) : task.signal
      return operate(new Host(ctx), { plugin: PLUGIN, signal }, work)
    })

  return {
    overview: jsonRoute({
      failureCode: 'move-failed',
      input: z.object({}),
      async handle(): Promise<Overview> {
        const host = new Host(ctx)
        const { keepId, remove } = host.limits
        return { limits: { keepId: keepId?.message, remove: remove?.message }, missing: await missingFolders(host) }
      },
    }),
    preview: jsonRoute({
      failureCode: 'move-failed',
      input: z.object({ sessionId: idSchema }),
      handle: ({ sessionId }) => preview(new Host(ctx), sessionId),
    }),
    move: jsonRoute({
      failureCode: 'move-failed',
      input: z.object({ sessionId: idSchema, workspaceId: idSchema, keepId, taskId }),
      handle: (request, task) => changing(request, task, (operation) => move(operation, request, task.progress)),
    }),
    'move-many': jsonRoute({
      failureCode: 'move-failed',
      bodyLimit: BATCH_BODY_LIMIT,
      input: z.object({ sessionIds, workspaceId: idSchema, keepId, taskId }),
      handle: (request, task) => changing(request, task, (operation) => moveMany(operation, request, task.progress)),
    }),
    history: jsonRoute({
      failureCode: 'undo-failed',
      input: z.object({}),
      handle: async () => ({ moves: await recentMoves(new Journal(new Host(ctx).home)) }),
    }),
    undo: jsonRoute({
      failureCode: 'undo-failed',
      input: z.object({ moveId: idSchema }),
      handle: ({ moveId }, task) => changing({}, task, (operation) => undoMove(operation, moveId)),
    }),
    cancel: jsonRoute({
      failureCode: 'move-failed',
      input: z.object({ taskId: idSchema }),
      async handle(request) {
        cancellations.cancel(request.taskId)
        return {}
      },
    }),
    organize: jsonRoute({
      failureCode: 'organize-failed',
      bodyLimit: BATCH_BODY_LIMIT,
      input: z.discriminatedUnion('mode', [
        z.object({ mode: z.literal('plan') }),
        z.object({ mode: z.literal('apply'), targets, keepId, taskId }),
      ]),
      async handle(request, task): Promise<object> {
        if (request.mode === 'apply') {
          return changing(request, task, (operation) => applyOrganizing(operation, request, task.progress))
        }
        const plan = planOrganizing(await survey(new Host(ctx), lister, config, task.signal))
        return { plan: { ...plan, generatedAt: new Date().toISOString() } }
      },
    }),
    suggest: jsonRoute({
      failureCode: 'reconnect-failed',
      input: z.object({ from: fullPath }),
      handle: ({ from }, { signal }) => suggest(new Host(ctx), from, config, signal),
    }),
    reconnect: jsonRoute({
      failureCode: 'reconnect-failed',
      input: z.object({ from: fullPath, to: fullPath, taskId }),
      handle: (request, task) => changing(request, task, (operation) => reconnect(operation, request, task.progress)),
    }),
    delete: jsonRoute({
      failureCode: 'delete-failed',
      input: z.object({ sessionId: idSchema }),
      handle: ({ sessionId }, task) => changing({}, task, (operation) => deleteOne(operation, sessionId)),
    }),
    subagents: jsonRoute({
      failureCode: 'delete-failed',
      bodyLimit: BATCH_BODY_LIMIT,
      input: z.object({ sessionIds }),
      handle: (request) => summarizeSubagents(new Host(ctx), request.sessionIds),
    }),
    'delete-many': jsonRoute({
      failureCode: 'delete-failed',
      bodyLimit: BATCH_BODY_LIMIT,
      input: z.object({ sessionIds, taskId }),
      handle: (request, task) =>
        changing(request, task, (operation) => deleteMany(operation, request.sessionIds, task.progress)),
    }),
  }
}

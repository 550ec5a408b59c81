import type { HostContext } from '@dsh-housekeeping/core/host/context'
import { Host } from '@dsh-housekeeping/core/host/host'
import { idSchema, jsonRoute } from '@dsh-housekeeping/core/http/json-route'
import type { Route } from '@dsh-housekeeping/core/http/route'
import { operate } from '@dsh-housekeeping/core/operation/operation'
import * as z from 'zod'
import { preview } from './move/inspect.ts'
import { move } from './move/move.ts'
import { undoMove } from './move/undo.ts'
import { PLUGIN } from './protocol.ts'

export const routes = (ctx: HostContext): Route[] => [
  jsonRoute({
    name: 'preview',
    method: 'POST',
    failureCode: 'move-failed',
    input: z.object({ sessionId: idSchema }),
    handle: ({ sessionId }) => preview(new Host(ctx), sessionId),
  }),
  jsonRoute({
    name: 'move',
    method: 'POST',
    scriptPath: '/move-to-workspace',
    failureCode: 'move-failed',
    input: z.object({ sessionId: idSchema, workspaceId: idSchema }),
    handle: (request, { signal, progress }) =>
      operate(new Host(ctx), { plugin: PLUGIN, signal }, async (operation) =>
        move(operation, await operation.host.store.catalog(), request, progress),
      ),
  }),
  jsonRoute({
    name: 'undo',
    method: 'POST',
    scriptPath: '/move-to-workspace/undo',
    failureCode: 'undo-failed',
    input: z.object({ moveId: idSchema }),
    handle: ({ moveId }, { signal }) =>
      operate(new Host(ctx), { plugin: PLUGIN, signal }, (operation) => undoMove(operation, moveId)),
  }),
]

import type { Progress } from '@dsh-housekeeping/core/wire'
import type { Operation } from '@dsh-housekeeping/core/operation'
import { Batch } from '../batch.ts'
import type { BatchResult, Moved, MoveManyRequest, Outcome } from '../protocol.ts'
import { moveStep, resultOf } from './move.ts'
import { assertCanKeepId } from './relocate.ts'

export async function moveEach(
  operation: Operation,
  batch: Batch,
  { sessionIds, workspaceId, keepId }: MoveManyRequest,
): Promise<Outcome<Moved>[]> {
  const there = new Set(operation.host.registry.workspaces().find(({ id }) => id === workspaceId)?.sessionIds)
  const outcomes = await batch.run<Moved>(
    // Each arrives at the top, so going backwards keeps their order.
    sessionIds.filter((id) => !there.has(id)).reverse(),
    (sessionId, catalog) => moveStep(operation, catalog, { sessionId, workspaceId, keepId }),
    (entry) => {
      const { sessionId: movedId, ...moved } = resultOf(entry, workspaceId)
      return { ...moved, movedId }
    },
  )
  return sessionIds.map((sessionId) =>
    there.has(sessionId)
      ? { sessionId, ok: true, workspaceId, movedId: sessionId, copied: false, alreadyInPlace: true }
      : outcomes.pop()!,
  )
}

export async function moveMany(
  operation: Operation,
  request: MoveManyRequest,
  progress: (progress: Progress) => void,
): Promise<BatchResult<Moved>> {
  await operation.host.registry.destination(request.workspaceId)
  if (request.keepId) assertCanKeepId(operation.host)
  const sessionIds = [...new Set(request.sessionIds)]
  const batch = new Batch(operation, sessionIds.length, progress)
  return { sessions: await moveEach(operation, batch, { ...request, sessionIds }) }
}

import type { Progress } from '@dsh-housekeeping/core/http/wire'
import type { Operation } from '@dsh-housekeeping/core/operation/operation'
import { Batch } from '../batch.ts'
import type { BatchResult, Moved, MoveManyRequest, Outcome } from '../protocol.ts'
import { move } from './move.ts'
import { assertCanKeepId } from './relocate.ts'

export async function moveEach(
  operation: Operation,
  batch: Batch,
  { sessionIds, workspaceId, keepId }: MoveManyRequest,
): Promise<Outcome<Moved>[]> {
  const outcomes: Outcome<Moved>[] = []
  // Each arrives at the top, so going backwards keeps their order.
  for (const sessionId of sessionIds.toReversed()) {
    const outcome = await batch.settle<Moved>(sessionId, async (catalog) => {
      if (operation.host.registry.ownerOf(sessionId)?.id === workspaceId) {
        return { workspaceId, movedId: sessionId, copied: false, alreadyInPlace: true }
      }
      const moved = await move(operation, catalog, { sessionId, workspaceId, keepId })
      return { ...moved, movedId: moved.sessionId }
    })
    outcomes.push(outcome)
  }
  return outcomes.reverse()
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

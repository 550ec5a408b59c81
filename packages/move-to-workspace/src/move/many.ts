import { resultsOf, type Operation } from '@dsh-housekeeping/core/operation'
import type { ItemResult, Progress } from '@dsh-housekeeping/core/wire'
import type { BatchResult, Moved, MoveManyRequest } from '../protocol.ts'
import { withTarget } from './destination.ts'
import { moveStep, resultOf, type Wish } from './move.ts'
import { assertCanKeepId } from './relocate.ts'
import { takeSteps } from './step.ts'

/** Moves each conversation to its workspace, with results in the order of `wishes`. */
export async function moveEach(
  operation: Operation,
  wishes: readonly Wish[],
  progress: (progress: Progress) => void,
): Promise<ItemResult<Moved>[]> {
  const byId = new Map(wishes.map((wish) => [wish.sessionId, wish]))
  const members = new Map(operation.host.registry.workspaces().map(({ id, sessionIds }) => [id, new Set(sessionIds)]))
  const isThere = (id: string) => members.get(byId.get(id)!.workspaceId)?.has(id)
  const settled = await takeSteps(
    operation,
    // Each arrives at the top, so going backwards keeps their order.
    [...byId.keys()].filter((id) => !isThere(id)).reverse(),
    (sessionId, catalog) => moveStep(operation, catalog, byId.get(sessionId)!),
    progress,
  )
  const results = resultsOf(settled, 'move-failed', ({ id, entry }): Moved => {
    const { sessionId: movedId, ...moved } = resultOf(entry, byId.get(id)!.workspaceId)
    return { ...moved, movedId }
  })
  return [...byId].map(([sessionId, { workspaceId }]) =>
    isThere(sessionId)
      ? { sessionId, ok: true, workspaceId, movedId: sessionId, copied: false, alreadyInPlace: true }
      : results.pop()!,
  )
}

export async function moveMany(
  operation: Operation,
  { sessionIds, keepId, ...place }: MoveManyRequest,
  progress: (progress: Progress) => void,
): Promise<BatchResult<Moved>> {
  const { host } = operation
  if (keepId) assertCanKeepId(host)
  return withTarget(host, place, async (target) => {
    await host.registry.destination(target.workspaceId)
    const wishes = sessionIds.map((sessionId) => ({ sessionId, keepId, ...target }))
    return { sessions: await moveEach(operation, wishes, progress) }
  })
}

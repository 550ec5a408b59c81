import { resultsOf, type Operation } from '@dsh-housekeeping/core/operation'
import type { ItemResult, Progress } from '@dsh-housekeeping/core/wire'
import type { BatchResult, Moved, MoveManyRequest } from '../protocol.ts'
import { moveStep, resultOf } from './move.ts'
import { assertCanKeepId } from './relocate.ts'
import { takeSteps } from './step.ts'

/** Moves each conversation to its workspace, with results in the order of `destinations`. */
export async function moveEach(
  operation: Operation,
  destinations: ReadonlyMap<string, string>,
  keepId: boolean | undefined,
  progress: (progress: Progress) => void,
): Promise<ItemResult<Moved>[]> {
  const members = new Map(operation.host.registry.workspaces().map(({ id, sessionIds }) => [id, new Set(sessionIds)]))
  const isThere = (id: string) => members.get(destinations.get(id)!)?.has(id)
  const settled = await takeSteps(
    operation,
    // Each arrives at the top, so going backwards keeps their order.
    [...destinations.keys()].filter((id) => !isThere(id)).reverse(),
    (sessionId, catalog) =>
      moveStep(operation, catalog, { sessionId, workspaceId: destinations.get(sessionId)!, keepId }),
    progress,
  )
  const results = resultsOf(settled, 'move-failed', ({ id, entry }): Moved => {
    const { sessionId: movedId, ...moved } = resultOf(entry, destinations.get(id)!)
    return { ...moved, movedId }
  })
  return [...destinations].map(([sessionId, workspaceId]) =>
    isThere(sessionId)
      ? { sessionId, ok: true, workspaceId, movedId: sessionId, copied: false, alreadyInPlace: true }
      : results.pop()!,
  )
}

export async function moveMany(
  operation: Operation,
  { sessionIds, workspaceId, keepId }: MoveManyRequest,
  progress: (progress: Progress) => void,
): Promise<BatchResult<Moved>> {
  await operation.host.registry.destination(workspaceId)
  if (keepId) assertCanKeepId(operation.host)
  return { sessions: await moveEach(operation, new Map(sessionIds.map((id) => [id, workspaceId])), keepId, progress) }
}

import { Refusal, messageOf } from '@dsh-housekeeping/core/base/refusal'
import type { Catalog } from '@dsh-housekeeping/core/host/catalog'
import type { Progress } from '@dsh-housekeeping/core/http/wire'
import { markOf } from '@dsh-housekeeping/core/operation/marks'
import type { Operation } from '@dsh-housekeeping/core/operation/operation'
import type { MoveRequest, MoveResult } from '../protocol.ts'
import { COPY_KIND, RELOCATION_KIND } from './history.ts'
import { inspect } from './inspect.ts'
import { planMove, type Conversation, type Destination } from './plan.ts'
import { copyingProgress } from './progress.ts'
import { relocate } from './relocate.ts'
import { stageCopy } from './stage-copy.ts'
import { watchSource } from './watch-source.ts'

async function attachInPlace(operation: Operation, { tree }: Conversation, workspaceId: string): Promise<MoveResult> {
  const { header } = tree[0]
  // The folder may not have existed when the host last looked.
  await operation.host.registry.remember(header)
  await operation
    .apply({ kind: 'attach', placements: [{ sessionId: header.id, workspaceId }] })
    .catch((error: unknown) => {
      if (error instanceof Refusal || operation.signal?.aborted) throw error
      throw new Refusal(
        409,
        'move-failed',
        `DSH did not attach the conversation: ${messageOf(error)}. Check the folder and try again.`,
      )
    })
  return { sessionId: header.id, workspaceId, copied: false }
}

async function copyAndArchive(
  operation: Operation,
  { tree, pinned, workspaceId: from }: Conversation,
  destination: Destination,
  progress: (progress: Progress) => void,
): Promise<MoveResult> {
  const { host } = operation
  const verify = await watchSource(host, tree)
  const copying = copyingProgress(tree, progress)
  const add = await stageCopy(operation, tree, destination.path, copying.onBytes)
  copying.done()

  const originalId = tree[0].header.id
  const copyId = add[0]!.header.id
  const files = new Map(tree.map(({ header, file }) => [header.id, file]))
  const sources = add.map(({ carryFrom, digest }) => markOf(carryFrom!, files.get(carryFrom!), digest))
  const undoable = host.limits.remove === undefined
  const entry = await operation.apply({
    kind: COPY_KIND,
    add,
    placements: [
      { sessionId: copyId, workspaceId: destination.id, pinned },
      { sessionId: originalId, archived: true, pinned: false },
    ],
    verify,
    ...(undoable && { history: { sources, note: { from, to: destination.id } } }),
  })
  return { sessionId: copyId, workspaceId: destination.id, copied: true, ...(undoable && { moveId: entry.id }) }
}

/** Moves one conversation. A batch passes the same catalog for each, and so lists the store once. */
export async function move(
  operation: Operation,
  catalog: Catalog,
  { sessionId, workspaceId, keepId }: MoveRequest,
  progress: (progress: Progress) => void = () => {},
): Promise<MoveResult> {
  const { host } = operation
  const destination = await host.registry.destination(workspaceId)
  const conversation = await inspect(host, catalog, sessionId)
  if (planMove(conversation, destination) === 'attach') return attachInPlace(operation, conversation, destination.id)
  if (!keepId) return copyAndArchive(operation, conversation, destination, progress)

  const note = {
    from: conversation.workspaceId,
    to: workspaceId,
    fromPath: conversation.tree[0].header.cwd!,
    toPath: destination.path,
  }
  const change = { kind: RELOCATION_KIND, placements: [{ sessionId, workspaceId }], history: { sources: [], note } }
  const entry = await relocate(operation, catalog, { sessionId, to: destination.path, change, progress })
  return { sessionId, workspaceId, copied: false, moveId: entry.id }
}

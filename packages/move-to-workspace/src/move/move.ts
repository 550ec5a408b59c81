import { Refusal, messageOf } from '@dsh-housekeeping/core/base/refusal'
import type { Catalog, Tree } from '@dsh-housekeeping/core/host/catalog'
import type { Host } from '@dsh-housekeeping/core/host/host'
import { fileStamp } from '@dsh-housekeeping/core/host/store'
import type { Progress } from '@dsh-housekeeping/core/http/wire'
import { markOf } from '@dsh-housekeeping/core/operation/marks'
import type { Operation } from '@dsh-housekeeping/core/operation/operation'
import type { MoveRequest, MoveResult } from '../protocol.ts'
import { inspect } from './inspect.ts'
import { planMove, type Conversation, type Destination } from './plan.ts'
import { stageCopy } from './stage-copy.ts'

export const MOVE_KIND = 'move'
const COPYING_PERCENT = 95

/** Returns a check that throws once anything has been written to the tree, or has started in it. */
async function watchSource(host: Host, tree: Tree): Promise<() => Promise<void>> {
  const stampNow = () => Promise.all(tree.map((session) => host.store.stamp(session)))
  const copied = host.store.files ? tree.map(fileStamp) : await stampNow()
  return async () => {
    await host.assertIdle(tree)
    await host.store.flush(tree.map(({ header }) => header.id))
    if ((await stampNow()).every((stamp, index) => stamp === copied[index])) return
    throw new Refusal(
      409,
      'source-changed',
      'The conversation changed while it was being copied, so it stays where it is. Try again.',
    )
  }
}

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
  const total = tree.reduce((sum, { file }) => sum + (file?.bytes ?? 0), 0)
  let completed = 0
  const add = await stageCopy(operation, tree, destination.path, (bytes) => {
    completed += bytes
    progress({ stage: 'copying', percent: (COPYING_PERCENT * completed) / total, completed, total })
  })
  progress({ stage: 'attaching', percent: COPYING_PERCENT })

  const originalId = tree[0].header.id
  const copyId = add[0]!.header.id
  const files = new Map(tree.map(({ header, file }) => [header.id, file]))
  const sources = add.map(({ carryFrom, digest }) => markOf(carryFrom!, files.get(carryFrom!), digest))
  const undoable = host.limits.remove === undefined
  const entry = await operation.apply({
    kind: MOVE_KIND,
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
  { sessionId, workspaceId }: MoveRequest,
  progress: (progress: Progress) => void,
): Promise<MoveResult> {
  const { host } = operation
  const destination = await host.registry.destination(workspaceId)
  const conversation = await inspect(host, catalog, sessionId)
  return planMove(conversation, destination) === 'attach'
    ? attachInPlace(operation, conversation, destination.id)
    : copyAndArchive(operation, conversation, destination, progress)
}

import { reasonOf, Refusal } from '@dsh-housekeeping/core/base'
import type { Catalog } from '@dsh-housekeeping/core/host'
import type { Progress } from '@dsh-housekeeping/core/wire'
import { markOf, type Change, type JournalEntry, type Operation } from '@dsh-housekeeping/core/operation'
import type { MoveRequest, MoveResult } from '../protocol.ts'
import { because } from '../wording.ts'
import { withTarget, type Target } from './destination.ts'
import { COPY_KIND, RELOCATION_KIND } from './history.ts'
import { inspect } from './inspect.ts'
import { planMove, type Conversation, type Destination } from './plan.ts'
import { copyingProgress } from './progress.ts'
import { relocation } from './relocate.ts'
import { stageCopy } from './stage-copy.ts'
import { takeStep, type MoveStep } from './step.ts'
import { watchSource } from './watch-source.ts'

type Note = NonNullable<Change['history']>['note']

export interface Wish extends Target {
  sessionId: string
  keepId?: boolean | undefined
  /** The folder that it had when the user decided. */
  expectedFolder?: string | undefined
}

async function attaching({ host }: Operation, { tree }: Conversation, workspaceId: string): Promise<Change> {
  const { header } = tree[0]
  // The folder may not have existed when the host last looked.
  await host.registry.remember(header)
  return { kind: 'attach', placements: [{ sessionId: header.id, workspaceId }] }
}

async function copyingAndArchiving(
  operation: Operation,
  { tree, pinned }: Conversation,
  destination: Destination,
  note: Note,
  progress: (progress: Progress) => void,
): Promise<Change> {
  const { host } = operation
  const verify = await watchSource(host, tree)
  const copying = copyingProgress(tree, progress)
  const add = await stageCopy(operation, tree, destination.path, copying.onBytes)
  copying.done()

  const files = new Map(tree.map(({ header, file }) => [header.id, file]))
  const sources = add.map(({ carryFrom, digest }) => markOf(carryFrom!, files.get(carryFrom!), digest))
  return {
    kind: COPY_KIND,
    add,
    placements: [
      { sessionId: add[0]!.header.id, workspaceId: destination.id, pinned },
      { sessionId: tree[0].header.id, archived: true, pinned: false },
    ],
    verify,
    ...(host.limits.remove === undefined && { history: { sources, note } }),
  }
}

/** Refuses a conversation that cannot move there. */
export async function moveStep(
  operation: Operation,
  catalog: Catalog,
  { sessionId, workspaceId, created, keepId, expectedFolder }: Wish,
  progress: (progress: Progress) => void = () => {},
): Promise<MoveStep & { inPlace?: true }> {
  const { host } = operation
  const destination = await host.registry.destination(workspaceId)
  const conversation = await inspect(host, catalog, sessionId)
  const { cwd = '' } = conversation.tree[0].header
  if (expectedFolder !== undefined && expectedFolder !== cwd)
    throw new Refusal(409, 'moved-meanwhile', because('moved-meanwhile', { path: cwd }))
  if (planMove(conversation, destination) === 'attach') {
    return { inPlace: true, stage: () => attaching(operation, conversation, destination.id) }
  }
  const from = conversation.workspaceId
  const note = { from, to: workspaceId, fromPath: cwd, toPath: destination.path, ...(created && { created }) }
  if (!keepId) return { stage: () => copyingAndArchiving(operation, conversation, destination, note, progress) }

  const change = { kind: RELOCATION_KIND, placements: [{ sessionId, workspaceId }], history: { sources: [], note } }
  return relocation(operation, catalog, { sessionId, to: destination.path, change, progress })
}

export const resultOf = ({ id, kind, after, history }: JournalEntry, workspaceId: string): MoveResult => ({
  sessionId: after[0]!.sessionId,
  workspaceId,
  copied: kind === COPY_KIND,
  ...(history && { moveId: id }),
})

export function move(
  operation: Operation,
  request: MoveRequest,
  progress: (progress: Progress) => void,
  { expectedFolder, discardOnCommit }: Pick<Wish, 'expectedFolder'> & Pick<Change, 'discardOnCommit'> = {},
): Promise<MoveResult> {
  const { host } = operation
  return withTarget(host, request, async (target) => {
    const step = await moveStep(
      operation,
      await host.store.catalog(),
      { ...request, ...target, expectedFolder },
      progress,
    )
    const stage = async () => ({ ...(await step.stage()), discardOnCommit })
    const entry = await takeStep(operation, { ...step, stage }).catch((error: unknown) => {
      if (!step.inPlace || error instanceof Refusal || operation.signal?.aborted) throw error
      throw new Refusal(409, 'move-failed', because('not-attached', { cause: reasonOf(error) }))
    })
    return resultOf(entry, target.workspaceId)
  })
}

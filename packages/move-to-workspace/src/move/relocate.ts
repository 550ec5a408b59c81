import { unsupported, type Catalog, type Host } from '@dsh-housekeeping/core/host'
import type { Progress } from '@dsh-housekeeping/core/wire'
import type { Change, Operation } from '@dsh-housekeeping/core/operation'
import { assertRewritable } from './plan.ts'
import { copyingProgress } from './progress.ts'
import { stageRelocation } from './stage-relocation.ts'
import type { MoveStep } from './step.ts'
import { watchSource } from './watch-source.ts'

export interface Relocation {
  sessionId: string
  /** The folder to record. */
  to: string
  change: Pick<Change, 'kind' | 'placements' | 'history' | 'discardOnCommit' | 'restoring'>
  progress?: (progress: Progress) => void
}

export function assertCanKeepId(host: Host): void {
  const { keepId } = host.limits
  if (keepId) throw unsupported(keepId)
}

/** Gives a conversation and its subagents another folder under the same ids. Archive marks and pins go by id, and stay. */
export function relocation(
  operation: Operation,
  catalog: Catalog,
  { sessionId, to, change, progress = () => {} }: Relocation,
): MoveStep {
  const { host } = operation
  assertCanKeepId(host)
  const leaving = catalog.conversation(sessionId)
  assertRewritable(leaving)
  async function stage(): Promise<Change> {
    // Unloading writes out what the host still had.
    const tree = catalog.conversation(sessionId)
    const verify = await watchSource(host, tree)
    const copying = copyingProgress(tree, progress)
    const add = await stageRelocation(operation, tree, to, copying.onBytes)
    copying.done()
    // A blank conversation that was never written has ended with the unloading.
    const placements = tree[0].file ? change.placements : [{ sessionId, workspaceId: null }]
    return { ...change, placements, remove: tree, add, verify }
  }
  return { leaving, stage }
}

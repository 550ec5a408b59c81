import type { Catalog } from '@dsh-housekeeping/core/host/catalog'
import { unsupported } from '@dsh-housekeeping/core/host/context'
import type { Host } from '@dsh-housekeeping/core/host/host'
import type { Progress } from '@dsh-housekeeping/core/http/wire'
import type { Change } from '@dsh-housekeeping/core/operation/change'
import type { Entry } from '@dsh-housekeeping/core/operation/entry'
import type { Operation } from '@dsh-housekeeping/core/operation/operation'
import { assertRewritable } from './plan.ts'
import { copyingProgress } from './progress.ts'
import { stageRelocation } from './stage-relocation.ts'
import { watchSource } from './watch-source.ts'

export interface Relocation {
  sessionId: string
  /** The folder to record. */
  to: string
  change: Pick<Change, 'kind' | 'placements' | 'history' | 'discardOnCommit'>
  progress?: (progress: Progress) => void
}

export function assertCanKeepId(host: Host): void {
  const { keepId } = host.limits
  if (keepId) throw unsupported(keepId)
}

/** Gives a conversation and its subagents another folder under the same ids. Archive marks and pins go by id, and stay. */
export async function relocate(
  operation: Operation,
  catalog: Catalog,
  { sessionId, to, change, progress = () => {} }: Relocation,
): Promise<Entry> {
  const { host } = operation
  assertCanKeepId(host)
  const listed = catalog.conversation(sessionId)
  assertRewritable(listed)
  try {
    await operation.hold(listed)
    // Unloading writes out what the host still had.
    const tree = catalog.conversation(sessionId)
    const verify = await watchSource(host, tree)
    const copying = copyingProgress(tree, progress)
    const add = await stageRelocation(operation, tree, to, copying.onBytes)
    copying.done()
    // A blank conversation that was never written has ended with the unloading.
    const placements = tree[0].file ? change.placements : [{ sessionId, workspaceId: null }]
    return await operation.apply({ ...change, placements, remove: tree, add, verify })
  } finally {
    await operation.release()
  }
}

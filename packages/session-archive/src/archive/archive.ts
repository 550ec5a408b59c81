import type { Tree } from '@dsh-housekeeping/core/host'
import { changeEach, resultsOf } from '@dsh-housekeeping/core/operation'
import { FAILURE_CODE, type BulkResult } from '../protocol.ts'
import type { Job } from '../runtime.ts'

/** Unlike DSH 0.1's own command, it refuses a conversation at work, which would go on out of sight. */
export async function archive(
  { operation, progress }: Job,
  ids: readonly string[],
  admit: (tree: Tree) => void = () => {},
): Promise<BulkResult['results']> {
  const { host } = operation
  async function check(tree: Tree): Promise<Tree> {
    admit(tree)
    await host.assertIdle(tree)
    return tree
  }
  const settled = await changeEach(operation, ids, {
    progress,
    select: (id, catalog) => check(catalog.conversation(id)),
    change: async (trees) => ({
      kind: 'archive',
      placements: trees.map(([{ header }]) => ({ sessionId: header.id, archived: true, pinned: false })),
      async verify() {
        const loaded = host.store.loadedIds()
        for (const tree of trees) if (tree.some(({ header }) => loaded.has(header.id))) await check(tree)
      },
    }),
  })
  return resultsOf(settled, FAILURE_CODE)
}

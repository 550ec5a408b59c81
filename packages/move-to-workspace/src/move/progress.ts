import type { Tree } from '@dsh-housekeeping/core/host'
import type { Progress } from '@dsh-housekeeping/core/wire'

const COPYING_PERCENT = 95

export const bytesOf = (tree: Tree): number => tree.reduce((sum, { file }) => sum + (file?.bytes ?? 0), 0)

/** Reports the stage `copying` as bytes come in, and `attaching` once done. */
export function copyingProgress(tree: Tree, progress: (progress: Progress) => void) {
  const total = bytesOf(tree)
  let completed = 0
  return {
    onBytes: (bytes: number) => {
      completed += bytes
      progress({ stage: 'copying', percent: (COPYING_PERCENT * completed) / total, completed, total })
    },
    done: () => progress({ stage: 'attaching', percent: COPYING_PERCENT }),
  }
}

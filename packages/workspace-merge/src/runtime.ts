import { homeOf, type HostContext } from '@dsh-housekeeping/core/plugin'
import { sideFolder } from '@dsh-housekeeping/core/operation'
import type { Execution, FileSystem } from '@dsh-housekeeping/core/sandbox'
import { resolve } from 'node:path'
import { expandHome } from './groups/paths.ts'

export interface Config {
  /** The group file. A relative path starts at the DSH home. */
  storePath?: string
}

export interface Runtime {
  ctx: HostContext
  groupFile: string
  undoDirectory: string
  /** One change at a time, so that two conversations never each win in a different root. */
  exclusively: <Result>(job: () => Promise<Result>) => Promise<Result>
}

/** One run of a tool. */
export interface Call extends Runtime {
  readonly fs: FileSystem
  exec: Execution
  toolName: string
}

export function createRuntime(ctx: HostContext, { storePath = 'workspace-groups.json' }: Config): Runtime {
  const home = homeOf(ctx)
  let tail: Promise<unknown> = Promise.resolve()
  return {
    ctx,
    groupFile: resolve(home, expandHome(storePath)),
    undoDirectory: sideFolder(home, 'workspace-undo'),
    exclusively(job) {
      const result = tail.then(job)
      tail = result.catch(() => {})
      return result
    },
  }
}

import { homeOf, type HostContext } from '@dsh-housekeeping/core/plugin'
import {
  requireFileSystem,
  trackObservations,
  type Execution,
  type FileSystem,
  type Observations,
} from '@dsh-housekeeping/core/sandbox'
import { join, resolve } from 'node:path'
import { expandHome } from './groups/paths.ts'

export interface Config {
  /** The group file. A relative path starts at the DSH home. */
  storePath?: string
}

export interface Runtime {
  ctx: HostContext
  home: string
  groupFile: string
  grantFile: string
  /** Marks the all-or-nothing changes that are under way, or that a crash cut short. */
  pendingFolder: string
  lastSeen: Observations
  /** Has the tools that conversations are offered follow the group file. */
  groupsChanged: () => void
  /** One change at a time, so that two conversations never each win in a different root. */
  exclusively: <Result>(job: () => Promise<Result>) => Promise<Result>
}

/** One run of a tool. */
export interface Call extends Runtime {
  readonly fs: FileSystem
  exec: Execution
  toolName: string
}

export function createRuntime(
  ctx: HostContext,
  { storePath = 'workspace-groups.json' }: Config,
  groupsChanged: () => void,
): Runtime {
  const home = homeOf(ctx)
  let tail: Promise<unknown> = Promise.resolve()
  return {
    ctx,
    home,
    groupFile: resolve(home, expandHome(storePath)),
    grantFile: join(home, 'housekeeping', 'workspace-grants.json'),
    pendingFolder: join(home, 'housekeeping', 'workspace-pending'),
    lastSeen: trackObservations(ctx),
    groupsChanged,
    exclusively(job) {
      const result = tail.then(job)
      tail = result.catch(() => {})
      return result
    },
  }
}

/** The file system is looked up at its first use, since some work needs none and a host may have none. */
export function withFileSystem<Scope extends Runtime>(scope: Scope): Scope & { readonly fs: FileSystem } {
  let fs: FileSystem | undefined
  return {
    ...scope,
    get fs() {
      return (fs ??= requireFileSystem(scope.ctx))
    },
  }
}

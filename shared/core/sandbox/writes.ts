import type { HostContext } from '../host/context.ts'
import type { FileSystem, Policy, Target } from './file-system.ts'
import type { Execution } from './tools.ts'

interface Actor {
  ctx: HostContext
  fs: FileSystem
  exec: Execution
}

export interface Mutation {
  target: Target
  /** Taken before the file was read. Undefined for a file that does not exist. */
  version: string | undefined
  /** Undefined deletes the file, which needs `canDelete`. */
  content: string | undefined
}

export const canDelete = (fs: FileSystem): boolean => fs.deleteFile !== undefined

/** Tells the host's read-before-write policy what this conversation has seen. */
export function observe({ ctx, exec }: Actor, target: Target, version: string | undefined): void {
  ctx.emit('fs/observed', target, version === undefined ? { kind: 'absent' } : { kind: 'present', version }, exec)
}

/** Lets other plugins veto a mutation, by throwing. */
export async function declareIntent(actor: Actor, { target, version, content }: Mutation): Promise<void> {
  observe(actor, target, version)
  const event = content === undefined ? 'fs/delete-intent' : 'fs/write-intent'
  const intent = (await actor.ctx.waterfall(event, target, actor.exec, () => undefined)) as
    | { version?: string }
    | undefined
  // Our content builds on our version, so an intent that names another cannot be followed.
  if (intent && intent.version !== version) {
    throw Object.assign(new Error('DSH expects another version of the file'), { code: 'FS_STALE_VERSION' })
  }
}

/**
 * Carries out a declared mutation if the file is still at its version, and returns the new one. It takes no signal,
 * because stopping between two files of one change would leave them apart.
 */
export async function mutate(
  actor: Actor,
  { target, version, content }: Mutation,
  policy: Policy | undefined,
): Promise<string | undefined> {
  let next: string | undefined
  if (content === undefined) {
    await actor.fs.deleteFile!(target, { version: version! }, undefined, policy)
  } else {
    const intent =
      version === undefined ? { kind: 'createIfAbsent' as const } : { kind: 'replaceIfVersion' as const, version }
    next = (await actor.fs.writeText(target, content, intent, undefined, policy)).version
  }
  observe(actor, target, next)
  return next
}

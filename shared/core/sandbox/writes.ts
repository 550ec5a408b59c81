import { unlink } from 'node:fs/promises'
import { basename } from 'node:path'
import { retryBriefly } from '../base/files.ts'
import { codeOf } from '../base/refusal.ts'
import type { HostContext } from '../host/context.ts'
import { listen } from './events.ts'
import { pathFromHost, requireFileSystem, type FileSystem, type Policy, type Target } from './file-system.ts'
import { localPath, permissionsOf, removeEmptyFolders, replaceWith, setPermissions } from './local.ts'
import { observe } from './observations.ts'
import { allows } from './policy.ts'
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
  /** Undefined deletes the file, which needs `canDelete`. Bytes need `canWriteBytes`. */
  content: string | Uint8Array | undefined
  /** The model knows the whole outcome. Otherwise a change must not count as its having seen the file. */
  known: boolean
  /** Of a file that is made or deleted. */
  permissions?: number | undefined
  /** How many of the folders above such a file come and go with it. */
  folders?: number | undefined
}

const failure = (code: string, message: string) => Object.assign(new Error(message), { code })

export const canDelete = (fs: FileSystem, target: Target): boolean =>
  fs.deleteFile !== undefined || localPath(fs, target) !== undefined

export const canWriteBytes = (fs: FileSystem, target: Target): boolean =>
  fs.writeBytes !== undefined || localPath(fs, target) !== undefined

/**
 * Lets other plugins veto a mutation, by throwing. Whether the model has to have read the file is for the caller to
 * judge, from its `Observations`: a literal replacement, or an undo, loses nothing by not having done so.
 */
export async function declareIntent({ ctx, fs, exec }: Actor, { target, content }: Mutation): Promise<void> {
  // Where the host cannot delete, no plugin listens for that.
  const event = content === undefined && fs.deleteFile ? 'fs/delete-intent' : 'fs/write-intent'
  try {
    await ctx.waterfall(event, target, exec, () => undefined)
  } catch (error) {
    if (codeOf(error) !== 'FS_NOT_OBSERVED' && codeOf(error) !== 'FS_NOT_FOUND') throw error
  }
}

/** The checks that the host makes before a write, for a change that it has no call for. */
async function check({ ctx, fs }: Actor, { target, version }: Mutation, policy: Policy | undefined): Promise<void> {
  const fresh = await fs.resolve(target.displayPath)
  if (policy && !(await allows(ctx, fs, policy, fresh))) throw failure('FS_SANDBOX_DENIED', 'the sandbox denies it')
  if (fresh.targetKey !== target.targetKey || (await fs.stat(fresh))?.version !== version) {
    throw failure('FS_STALE_VERSION', 'the file has changed')
  }
}

async function deleteLocally(actor: Actor, mutation: Mutation, policy: Policy | undefined): Promise<void> {
  await check(actor, mutation, policy)
  await retryBriefly(() => unlink(actor.fs.processPath(mutation.target)))
}

async function writeLocally(actor: Actor, mutation: Mutation, bytes: Uint8Array, policy: Policy | undefined) {
  const { fs } = actor
  const { target, version } = mutation
  await check(actor, mutation, policy)
  const permissions = version === undefined ? undefined : await permissionsOf(fs, target)
  await replaceWith(fs.processPath(target), bytes, () => check(actor, mutation, policy))
  if (permissions !== undefined) await setPermissions(fs, target, permissions)
  return (await fs.stat(target))!
}

async function write(actor: Actor, mutation: Mutation, content: string | Uint8Array, policy: Policy | undefined) {
  const { fs } = actor
  const { target, version, permissions } = mutation
  const intent =
    version === undefined ? { kind: 'createIfAbsent' as const } : { kind: 'replaceIfVersion' as const, version }
  const written = await (typeof content === 'string'
    ? fs.writeText(target, content, intent, undefined, policy)
    : (fs.writeBytes?.(target, content, intent, undefined, policy) ?? writeLocally(actor, mutation, content, policy)))
  if (version !== undefined || permissions === undefined) return written.version
  await setPermissions(fs, target, permissions)
  return (await fs.stat(target))?.version ?? written.version
}

/**
 * Carries out a declared mutation if the file is still at its version, and returns the new one. It takes no signal,
 * because stopping between two files of one change would leave them apart.
 */
export async function mutate(
  actor: Actor,
  mutation: Mutation,
  policy: Policy | undefined,
): Promise<string | undefined> {
  const { fs } = actor
  const { target, version, content, known, folders = 0 } = mutation
  let next: string | undefined
  if (content === undefined) {
    await (fs.deleteFile?.(target, { version: version! }, undefined, policy) ?? deleteLocally(actor, mutation, policy))
    await removeEmptyFolders(fs, target, folders)
  } else {
    next = await write(actor, mutation, content, policy)
  }
  if (known || content === undefined) observe(actor, target, next)
  return next
}

/** Keeps every file tool, DSH's own too, from changing one file of ours, whatever the sandbox allows. */
export function protectFile(ctx: HostContext, file: string, why: string): void {
  async function veto(target: Target, _actor: unknown, next: () => unknown) {
    const fs = requireFileSystem(ctx)
    const path = pathFromHost(fs, file)
    // Where case does not count, a file that is yet to be made keeps the spelling that it was asked for by.
    const spelling = (candidate: Target) => fs.processPath(candidate).toLowerCase()
    if (path && spelling(target).endsWith(basename(file)) && spelling(target) === spelling(await fs.resolve(path))) {
      throw new Error(why)
    }
    return next()
  }
  ctx.inject(['fs'], (scope) => {
    for (const event of ['fs/write-intent', 'fs/edit-intent']) listen(scope, event, veto, { first: true })
  })
}

// What `ctx.fs` has no call for. Each does nothing to a file that is on another machine.
import { randomUUID } from 'node:crypto'
import { chmod, mkdir, rmdir, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { exists, move, namesIn, remove, syncParents, unlessMissing, writeSynced } from '../base/files.ts'
import { isOnThisMachine, type FileSystem, type Target } from './file-system.ts'

export function localPath(fs: FileSystem, target: Target): string | undefined {
  const path = fs.processPath(target)
  return isOnThisMachine(fs, path) ? path : undefined
}

export async function permissionsOf(fs: FileSystem, target: Target): Promise<number | undefined> {
  const path = localPath(fs, target)
  return path === undefined ? undefined : (await stat(path)).mode & 0o777
}

export async function setPermissions(fs: FileSystem, target: Target, permissions: number): Promise<void> {
  const path = localPath(fs, target)
  // The file is there by now, and some file systems keep no permissions.
  if (path !== undefined) await chmod(path, permissions & 0o777).catch(() => {})
}

/** How many folders a write of this new file would make. */
export async function missingFolders(fs: FileSystem, target: Target): Promise<number> {
  let count = 0
  for (let path = localPath(fs, target); path && path !== dirname(path) && !(await exists((path = dirname(path))));)
    count++
  return count
}

/** Removes up to `count` of the folders above a deleted file, while they are empty. */
export async function removeEmptyFolders(fs: FileSystem, target: Target, count: number): Promise<void> {
  try {
    for (let path = localPath(fs, target); path && count-- > 0;) await unlessMissing(rmdir((path = dirname(path))))
  } catch {
    // Something else is in it.
  }
}

/** The host stages a write beside its file, under a name that starts so and ends in `STAGED`. We do the same. */
const stagingPrefix = (path: string, pid: number) => `.${basename(path)}.${pid}.`
const STAGED = '.tmpdir'

/** Puts bytes in place in one step, if `check` passes just before it. */
export async function replaceWith(path: string, bytes: Uint8Array, check: () => Promise<void>): Promise<void> {
  const staged = join(dirname(path), stagingPrefix(path, process.pid) + randomUUID() + STAGED)
  await mkdir(dirname(path), { recursive: true })
  try {
    await writeSynced(staged, bytes)
    await check()
    await move(staged, path)
  } finally {
    await remove(staged)
  }
}

/** Removes what a process that died had staged for a file, and the folders that it had made for a new one. */
export async function clearLeftovers(fs: FileSystem, target: Target, pid: number, folders = 0): Promise<void> {
  const path = localPath(fs, target)
  if (path === undefined) return
  for (const name of await namesIn(dirname(path))) {
    if (name.startsWith(stagingPrefix(path, pid)) && name.endsWith(STAGED)) await remove(join(dirname(path), name))
  }
  await removeEmptyFolders(fs, target, folders)
}

/** The host syncs a file's content, but not the rename that puts it in place. */
export const syncFolders = (fs: FileSystem, targets: readonly Target[]): Promise<void> =>
  syncParents(targets.flatMap((target) => localPath(fs, target) ?? []))

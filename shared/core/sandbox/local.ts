// What `ctx.fs` has no call for. Each does nothing to a file that is on another machine.
import { chmod, rmdir, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { exists, syncParents } from '../base/files.ts'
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
    for (let path = localPath(fs, target); path && count-- > 0;) await rmdir((path = dirname(path)))
  } catch {
    // Something else is in it.
  }
}

/** The host syncs a file's content, but not the rename that puts it in place. */
export const syncFolders = (fs: FileSystem, targets: readonly Target[]): Promise<void> =>
  syncParents(targets.flatMap((target) => localPath(fs, target) ?? []))

import { posix } from 'node:path'
import { codeOf } from '../base/refusal.ts'
import type { FileInfo, FileSystem, Target } from './file-system.ts'

/** Where a path leads and what is there, or why it may not be used. */
export type Location = { target: Target; info: FileInfo | undefined } | { invalid: string }

/** Drops leading slashes, `.` and inner `..`. The root itself is `.`. */
export const relativePath = (path: string): string => posix.normalize(path.replace(/^\/+/, '')).replace(/\/$/, '')

/** `resolve` takes a link to nothing for a file that is yet to be made, wherever it points. */
async function crossesBrokenLink(fs: FileSystem, cwd: string, path: string): Promise<boolean> {
  for (let part = path; part !== posix.dirname(part); part = posix.dirname(part)) {
    const found = await fs.lstat(part, { cwd })
    if (found) return found.type === 'symlink' && !(await fs.stat(await fs.resolve(part, { cwd })))
  }
  return false
}

/** Finds `path` under `root`, and refuses one that leaves it by `..` or a symlink. */
export async function locate(fs: FileSystem, root: Target, path: string): Promise<Location> {
  const relative = relativePath(path)
  if (relative.includes('\0')) return { invalid: 'The path holds a NUL character.' }
  if (relative.split('/')[0] === '..') return { invalid: 'The path leaves the root. Give one inside it.' }
  const cwd = fs.processPath(root)
  let target: Target
  try {
    target = await fs.resolve(relative, { cwd })
  } catch (error) {
    if (codeOf(error) === 'FS_NOT_FOUND') return { invalid: 'A part of the path is not a directory.' }
    if (codeOf(error) === 'ELOOP') return { invalid: 'The path runs into a loop of symlinks.' }
    throw error
  }
  if (!fs.contains(root, target)) return { invalid: 'The path leads out of the root, by a symlink or a drive name.' }
  const info = await fs.stat(target)
  if (!info && (await crossesBrokenLink(fs, cwd, relative))) {
    return { invalid: 'The path crosses a symlink that leads nowhere.' }
  }
  return { target, info }
}

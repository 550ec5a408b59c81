import { posix, win32 } from 'node:path'
import { codeOf } from '../base/refusal.ts'
import type { FileInfo, FileSystem, Target } from './file-system.ts'

type PathFault =
  | 'path-nul'
  | 'path-leaves'
  | 'path-through-file'
  | 'path-loops'
  | 'path-leads-out'
  | 'path-dangles'
  | 'path-reserved'

/** Where a path leads and what is there, or why it may not be used. */
export type Location = { target: Target; info: FileInfo | undefined } | { invalid: PathFault }

/** Drops `.` and inner `..`. The root itself is `.`. */
export const relativePath = (path: string): string => posix.normalize(path).replace(/\/$/, '')

/** `resolve` takes a link to nothing for a file that is yet to be made, wherever it points. */
async function crossesBrokenLink(fs: FileSystem, cwd: string, path: string): Promise<boolean> {
  for (let part = path; part !== posix.dirname(part); part = posix.dirname(part)) {
    const found = await fs.lstat(part, { cwd })
    if (found) return found.type === 'symlink' && !(await fs.stat(await fs.resolve(part, { cwd })))
  }
  return false
}

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)|[<>:"|?*]|[. ]$/i

/** Node makes such a file on Windows, where Explorer, git and editors can neither open nor delete it. */
function isReserved(cwd: string, target: string): boolean {
  if (cwd.startsWith('/')) return false
  return win32
    .relative(cwd, target)
    .split('\\')
    .some((name) => RESERVED_ON_WINDOWS.test(name))
}

/** Finds `path` under `root`, and refuses one that leaves it by `..` or a symlink. */
export async function locate(fs: FileSystem, root: Target, path: string): Promise<Location> {
  const relative = relativePath(path)
  if (relative.includes('\0')) return { invalid: 'path-nul' }
  if (relative.split('/')[0] === '..') return { invalid: 'path-leaves' }
  const cwd = fs.processPath(root)
  let target: Target
  try {
    target = await fs.resolve(relative, { cwd })
  } catch (error) {
    if (codeOf(error) === 'FS_NOT_FOUND') return { invalid: 'path-through-file' }
    if (codeOf(error) === 'ELOOP') return { invalid: 'path-loops' }
    throw error
  }
  if (!fs.contains(root, target)) return { invalid: 'path-leads-out' }
  const info = await fs.stat(target)
  if (!info && isReserved(cwd, fs.processPath(target))) return { invalid: 'path-reserved' }
  if (!info && (await crossesBrokenLink(fs, cwd, relative))) return { invalid: 'path-dangles' }
  return { target, info }
}

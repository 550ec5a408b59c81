import { homedir } from 'node:os'
import { isAbsolute, join, resolve, win32 } from 'node:path'

export const expandHome = (path: string): string =>
  /^~($|[\\/])/.test(path) ? join(homedir(), path.slice(1).replaceAll('\\', '/')) : path

/** A root's path in its one spelling, or undefined for a relative one. Another system's full path stays as it is. */
export function fullPath(typed: string): string | undefined {
  const path = expandHome(typed.trim().replace(/^"(.*)"$/, '$1'))
  if (path.includes('\0')) return undefined
  // On Windows, a path that starts with a slash may belong to a remote file system.
  if (isAbsolute(path) && !(process.platform === 'win32' && path.startsWith('/'))) return resolve(path)
  return win32.isAbsolute(path) ? path : undefined
}

/** For two full paths. Windows takes either slash and any case. */
export const isSamePath = (left: string, right: string): boolean =>
  left.startsWith('/') || right.startsWith('/') ? left === right : win32.relative(left, right) === ''

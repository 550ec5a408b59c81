import { readdir } from 'node:fs/promises'
import { isAbsolute, join } from 'node:path'
import { resolveFolder } from '@dsh-housekeeping/core/registry'

/** A folder's real path. Undefined also for one that cannot be reached, or that another system wrote. */
export const reachFolder = async (path: string): Promise<string | undefined> =>
  isAbsolute(path) ? resolveFolder(path).catch(() => undefined) : undefined

/** The last part of a path, whichever system wrote it. */
export const folderName = (path: string): string =>
  path.split(path.startsWith('/') ? '/' : /[\\/]/).findLast(Boolean) ?? path

/** What may be a folder inside `parent`, links included, hidden ones and dependencies not. None if it cannot be read. */
export async function foldersIn(parent: string): Promise<string[]> {
  const entries = await readdir(parent, { withFileTypes: true }).catch(() => [])
  return entries
    .filter((entry) => (entry.isDirectory() || entry.isSymbolicLink()) && !/^(\.|node_modules$)/.test(entry.name))
    .map((entry) => join(parent, entry.name))
}

import type { FileSystem, Target } from '@dsh-housekeeping/core/sandbox'
import type { Group, Root } from '../protocol.ts'

const PATIENCE_MS = 3000

const lookups = new Map<string, Promise<Target | undefined>>()

/**
 * Where a root leads, whether or not a folder is there. Every request of every conversation asks this, so a drive that
 * does not answer is waited for once, and not asked again until it has.
 */
export function folderOf(fs: FileSystem, { path }: Root): Promise<Target | undefined> {
  if (lookups.has(path)) return lookups.get(path)!
  const { promise, resolve } = Promise.withResolvers<Target | undefined>()
  const timer = setTimeout(resolve, PATIENCE_MS, undefined)
  lookups.set(path, promise)
  void fs
    .resolve(path)
    .catch(() => undefined)
    .then((target) => {
      clearTimeout(timer)
      lookups.delete(path)
      resolve(target)
    })
  return promise
}

/** 0 for an outsider. A directory belongs to a group if it is in one of its roots, or holds all that can be written. */
export async function closeness(fs: FileSystem, directory: string | undefined, { roots }: Group): Promise<number> {
  if (directory === undefined || roots.length === 0) return 0
  const here = await fs.resolve(directory)
  const folders = await Promise.all(roots.map((root) => folderOf(fs, root)))
  const depthOf = (target: Target) => fs.processPath(target).length
  const within = Math.max(...folders.map((folder) => (folder && fs.contains(folder, here) ? depthOf(folder) : 0)))
  const writable = folders.filter((_, index) => !roots[index]!.readOnly)
  const holdsThem = (writable.length > 0 ? writable : folders).every((folder) => folder && fs.contains(here, folder))
  // Holding the roots is closer than lying somewhere under a root, and less close than being one.
  return Math.max(within, holdsThem ? depthOf(here) - 0.5 : 0)
}

/** The group that a directory belongs to most closely: none for an outsider, and several if they tie. */
export async function ownGroups(
  fs: FileSystem,
  directory: string | undefined,
  groups: readonly Group[],
): Promise<Group[]> {
  const ranks = await Promise.all(groups.map((group) => closeness(fs, directory, group)))
  const best = ranks.reduce((most, rank) => Math.max(most, rank), 0)
  return groups.filter((_, index) => best > 0 && ranks[index] === best)
}

import { realpath, stat } from 'node:fs/promises'
import { statSync } from 'node:fs'
import { join, posix, win32 } from 'node:path'
import { unlessMissing } from '../base/files.ts'

/** A folder's identity as the host sees it: its native real path. Undefined when there is no such folder. */
export async function resolveFolder(path: string): Promise<string | undefined> {
  const real = await unlessMissing(realpath(path))
  return real !== undefined && (await stat(real)).isDirectory() ? real : undefined
}

/** The segments that lead from `folder` down to `path`, read by the rules of the system that wrote them. */
export function segmentsBelow(folder: string, path: string): string[] | undefined {
  const rules = folder.startsWith('/') ? posix : win32
  if (!rules.isAbsolute(path)) return undefined
  const way = rules.relative(folder, path)
  const segments = way.split(rules.sep).filter(Boolean)
  return rules.isAbsolute(way) || segments[0] === '..' ? undefined : segments
}

/**
 * Where a directory of a conversation lands when it moves from `from` to `to`: the same subfolder if `to` has one,
 * else `to` itself, so that the conversation never goes on working in the old project.
 */
export function folderMapping(from: string | undefined, to: string): (directory: string) => string {
  return (directory) => {
    const segments = from === undefined ? undefined : segmentsBelow(from, directory)
    if (segments === undefined || segments.length === 0) return to
    const mapped = join(to, ...segments)
    try {
      return segmentsBelow(to, mapped) && statSync(mapped).isDirectory() ? mapped : to
    } catch {
      return to
    }
  }
}

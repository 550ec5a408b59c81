import { mapConcurrently } from '@dsh-housekeeping/core/base'
import { listEntries } from '@dsh-housekeeping/core/sandbox'
import type { Call } from '../runtime.ts'
import type { Found } from './copy.ts'

export const MAX_PATHS = 200

const MAX_VISITED = 500_000
const BATCH = 16
const SKIPPED = new Set(['.git', 'node_modules'])

export interface Listing {
  /** Relative to the listed directory, the shallow ones first. A directory ends in a slash. */
  paths: string[]
  cut?: string | undefined
}

/** Lists level by level, so that a cut costs the deepest entries. Links are named and never entered. */
export async function walk(
  { fs, exec }: Call,
  { target }: Found,
  { depth, keep }: { depth: number; keep: (path: string) => boolean },
): Promise<Listing> {
  const base = fs.processPath(target)
  const paths: string[] = []
  const closed: string[] = []
  const queue = [{ path: '', level: 1 }]
  const list = ({ path }: { path: string }) =>
    listEntries(fs, `${base}/${path}`).catch((error: unknown) => {
      if (path === '') throw error
      closed.push(path)
      return []
    })

  for (let next = 0, visited = 0; next < queue.length;) {
    exec.signal.throwIfAborted()
    if (visited > MAX_VISITED) return { paths, cut: `Stopped after ${MAX_VISITED} entries. Narrow path or depth.` }
    const batch = queue.slice(next, next + BATCH)
    next += batch.length
    for (const [index, entries] of (await mapConcurrently(batch, list, BATCH)).entries()) {
      const { path: parent, level } = batch[index]!
      visited += entries.length
      for (const { name, isDirectory } of entries.sort((left, right) => (left.name < right.name ? -1 : 1))) {
        if (SKIPPED.has(name)) continue
        const path = parent + name + (isDirectory ? '/' : '')
        if (isDirectory && level < depth) queue.push({ path, level: level + 1 })
        if (!keep(path)) continue
        if (paths.length === MAX_PATHS) return { paths, cut: moreThan(MAX_PATHS) }
        paths.push(path)
      }
    }
  }
  return { paths, cut: closed[0] && `${closed.length} directories could not be opened, such as ${closed[0]}` }
}

export const moreThan = (shown: number): string =>
  `There are more than these ${shown} paths. Narrow path, depth or contains.`

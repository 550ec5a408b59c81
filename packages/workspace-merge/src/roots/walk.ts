import { mapConcurrently, pace } from '@dsh-housekeeping/core/base'
import { listEntries } from '@dsh-housekeeping/core/sandbox'
import type { Reason } from '@dsh-housekeeping/core/wording'
import type { Call } from '../runtime.ts'
import { because } from '../wording/index.ts'
import type { Found } from './copy.ts'
import { inheritedRules, isIgnored, rulesBelow, rulesIn } from './ignored.ts'

export const MAX_PATHS = 200
export const NEVER_LISTED = new Set(['.git', 'node_modules'])

const MAX_VISITED = 500_000
const BATCH = 16

export interface ListQuery {
  /** The directory, within its root. */
  path: string
  depth: number
  keep: (path: string) => boolean
}

export interface Listing {
  /** Relative to the root, the shallow ones first. A directory ends in a slash. */
  paths: string[]
  cut?: Reason | false | undefined
}

/** Lists level by level, so that a cut costs the deepest entries. Links are named and never entered. */
export async function walk({ fs, exec }: Call, copy: Found, { path: start, depth, keep }: ListQuery): Promise<Listing> {
  const base = fs.processPath(copy.target)
  const prefix = start === '.' ? '' : `${start}/`
  const paths: string[] = []
  const closed: string[] = []
  const queue = [{ path: '', level: 1, rules: await inheritedRules(fs, fs.processPath(copy.rootTarget), base) }]
  async function list({ path, level, rules: above }: (typeof queue)[number]) {
    const entries = await listEntries(fs, `${base}/${path}`).catch((error: unknown) => {
      if (path === '') throw error
      closed.push(prefix + path)
      return []
    })
    const rules = await rulesIn(fs, `${base}/${path}`, above, (name) => entries.some((entry) => entry.name === name))
    return { parent: path, level, rules, entries: entries.sort((left, right) => (left.name < right.name ? -1 : 1)) }
  }

  let visited = 0
  let ignored = 0
  for (let next = 0; next < queue.length;) {
    if (visited > MAX_VISITED) return { paths, cut: because('walk-stopped', { count: MAX_VISITED }) }
    const batch = queue.slice(next, next + BATCH)
    next += batch.length
    for (const { parent, level, rules, entries } of await mapConcurrently(batch, list, BATCH)) {
      for (const { name, isDirectory } of entries) {
        if (visited++ % 256 === 0) await pace(exec.signal)
        const entry = isDirectory ? `${name}/` : name
        if (NEVER_LISTED.has(name) || (isIgnored(rules, entry) && ++ignored)) continue
        const path = parent + entry
        if (isDirectory && level < depth) queue.push({ path, level: level + 1, rules: rulesBelow(rules, name) })
        if (!keep(prefix + path)) continue
        if (paths.length === MAX_PATHS) return { paths, cut: because('more-paths', { count: MAX_PATHS }) }
        paths.push(prefix + path)
      }
    }
  }
  if (closed[0]) return { paths, cut: because('folders-closed', { count: closed.length, path: closed[0] }) }
  return { paths, cut: ignored > 0 && ignored === visited && because('all-ignored') }
}

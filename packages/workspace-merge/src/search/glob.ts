import type { Found } from '../roots/copy.ts'
import { MAX_PATHS, NEVER_LISTED, type Listing, type ListQuery } from '../roots/walk.ts'
import type { Call } from '../runtime.ts'
import { because } from '../wording/index.ts'
import { RootWalker, withinTimeLimit } from './files.ts'

const MAX_FILES = 500_000

/** The files that ws_grep would search with this glob. */
export async function findByGlob(
  call: Call,
  copy: Found,
  glob: string,
  { path, depth, keep }: ListQuery,
): Promise<Listing> {
  const signal = withinTimeLimit(call)
  const { files, problem } = await new RootWalker(call, copy, signal).matching(path, glob, MAX_FILES)
  call.exec.signal.throwIfAborted()
  const start = path === '.' ? 0 : path.length + 1
  const found = files
    .map((file) => ({ file, below: file.slice(start).split('/') }))
    .filter(({ file, below }) => below.length <= depth && !below.some((name) => NEVER_LISTED.has(name)) && keep(file))
    .sort((left, right) => left.below.length - right.below.length || (left.file < right.file ? -1 : 1))
  const paths = found.slice(0, MAX_PATHS).map(({ file }) => file)
  if (found.length > MAX_PATHS) return { paths, cut: because('more-paths', { count: MAX_PATHS }) }
  return { paths, cut: signal.aborted ? because('search-timed-out') : problem }
}

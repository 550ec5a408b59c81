import { Refusal } from '@dsh-housekeeping/core/base'
import { invalidArgument } from '../change/decisions.ts'
import type { Root, RootResult, RootsValue } from '../protocol.ts'
import { selectPath } from '../roots/address.ts'
import { findCopy, isResult, resultOf, unreadable } from '../roots/copy.ts'
import { shareOf, takeWithin } from '../roots/output.ts'
import { summarize } from '../roots/summary.ts'
import { walk } from '../roots/walk.ts'
import type { Call } from '../runtime.ts'
import { checkPattern } from '../search/files.ts'
import { findByGlob } from '../search/glob.ts'
import { because, counted, present } from '../wording/index.ts'
import type { Arguments } from './define.ts'

const MAX_DEPTH = 6

export async function wsLs(
  call: Call,
  { depth, glob, contains = '', ...args }: Arguments<'ws_ls'>,
): Promise<RootsValue> {
  if (depth !== undefined && (depth < 1 || depth > MAX_DEPTH))
    throw invalidArgument(`Give a depth from 1 to ${MAX_DEPTH}.`)
  checkPattern(glob ?? '')
  const { group, roots, path } = await selectPath(call, args)
  const wanted = contains.toLowerCase()
  const query = { path, keep: (entry: string) => entry.toLowerCase().includes(wanted) }

  async function list(root: Root): Promise<RootResult> {
    const copy = await findCopy(call, root, path, 'missing-root')
    if (isResult(copy)) return copy
    if (copy.info.type !== 'directory') return resultOf(copy, { status: 'invalid', detail: because('not-directory') })
    try {
      const { paths, cut } = glob
        ? await findByGlob(call, copy, glob, { ...query, depth: depth ?? Infinity })
        : await walk(call, copy, { ...query, depth: depth ?? 2 })
      const entries = takeWithin(paths, shareOf(roots.length)).sort()
      return resultOf(copy, {
        status: paths.length > 0 ? 'listed' : 'empty',
        detail: paths.length > 0 ? counted('paths', entries.length) : undefined,
        entries,
        cut: present(entries.length < paths.length ? because('more-paths', { count: entries.length }) : cut),
      })
    } catch (error) {
      if (error instanceof Refusal) throw error
      return unreadable(call, copy, error)
    }
  }
  return summarize({ title: `ws_ls ${path}`, group: group.name, results: await Promise.all(roots.map(list)) })
}

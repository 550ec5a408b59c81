import { mapConcurrently } from '@dsh-housekeeping/core/base'
import { invalidArgument } from '../change/decisions.ts'
import type { RootsValue } from '../protocol.ts'
import { selectPath } from '../roots/address.ts'
import { findCopy, isResult, resultOf } from '../roots/copy.ts'
import { clipLine, shareOf } from '../roots/output.ts'
import { summarize } from '../roots/summary.ts'
import type { Call } from '../runtime.ts'
import { checkPattern, withinTimeLimit } from '../search/files.ts'
import { grepRoot } from '../search/grep.ts'
import { because } from '../wording/index.ts'
import type { Arguments } from './define.ts'

export async function wsGrep(call: Call, { pattern, glob, ...args }: Arguments<'ws_grep'>): Promise<RootsValue> {
  if (pattern === '') throw invalidArgument('pattern is empty.')
  for (const part of [pattern, glob ?? '']) checkPattern(part)
  const { group, roots, path } = await selectPath(call, args)
  const query = { pattern, glob, path, signal: withinTimeLimit(call), maxBytes: shareOf(roots.length) }
  const results = await mapConcurrently(roots, async (root) => {
    const copy = await findCopy(call, root, path, 'missing-root')
    if (isResult(copy)) return copy
    // ripgrep would wait on a pipe or a device.
    if (copy.info.type === 'other') return resultOf(copy, { status: 'invalid', detail: because('not-searchable') })
    return grepRoot(call, copy, query)
  })
  return summarize({ title: `ws_grep ${clipLine(pattern, 200)}`, group: group.name, results })
}

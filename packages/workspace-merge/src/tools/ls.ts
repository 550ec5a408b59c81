import { relativePath } from '@dsh-housekeeping/core/sandbox'
import { select } from '../groups/select.ts'
import type { Root, RootResult } from '../protocol.ts'
import { findCopy, isResult, resultOf, unreadable } from '../roots/copy.ts'
import { plural, shareOf, takeWithin } from '../roots/output.ts'
import { summarize } from '../roots/summary.ts'
import { MAX_PATHS, moreThan, walk } from '../roots/walk.ts'
import { defineTool, invalidArgument } from './define.ts'
import { DIRECTORY_PATH, PER_ROOT, SELECTION, text } from './schemas.ts'

const MAX_DEPTH = 6

export const wsLs = defineTool({
  name: 'ws_ls',
  description: `List one directory in every root of a workspace group, up to ${MAX_PATHS} paths each. Skips .git and node_modules.`,
  parameters: {
    ...SELECTION,
    path: DIRECTORY_PATH,
    depth: { type: 'integer', description: `1 to ${MAX_DEPTH}. Defaults to 2.` },
    contains: { ...text, description: 'Keep only the paths that hold this text, in any case.' },
  },
  output: PER_ROOT,
  async run(call, { depth = 2, contains = '', ...args }) {
    if (depth < 1 || depth > MAX_DEPTH) throw invalidArgument(`Give a depth from 1 to ${MAX_DEPTH}.`)
    const { group, roots } = await select(call, args)
    const path = relativePath(args.path ?? '')
    const prefix = path === '.' ? '' : `${path}/`
    const wanted = contains.toLowerCase()
    const keep = (entry: string) => (prefix + entry).toLowerCase().includes(wanted)

    async function list(root: Root): Promise<RootResult> {
      const copy = await findCopy(call, root, path, 'missing-root')
      if (isResult(copy)) return copy
      if (copy.info.type !== 'directory') {
        return resultOf(copy, { status: 'invalid', detail: 'The path is not a directory. Use ws_read for a file.' })
      }
      try {
        const { paths, cut } = await walk(call, copy, { depth, keep })
        const entries = takeWithin(
          paths.map((entry) => prefix + entry),
          shareOf(roots.length),
        ).sort()
        return resultOf(copy, {
          status: paths.length > 0 ? 'listed' : 'empty',
          detail: paths.length > 0 ? plural(entries.length, 'path') : undefined,
          entries,
          cut: entries.length < paths.length ? moreThan(entries.length) : cut,
        })
      } catch (error) {
        return unreadable(call, copy, error)
      }
    }
    return summarize({ title: `ws_ls ${path}`, group: group.name, results: await Promise.all(roots.map(list)) })
  },
})

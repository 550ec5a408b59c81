import { observe } from '@dsh-housekeeping/core/sandbox'
import { select } from '../groups/select.ts'
import type { Root, RootResult } from '../protocol.ts'
import { findCopy, isResult, resultOf, unreadable } from '../roots/copy.ts'
import { plural, shareOf } from '../roots/output.ts'
import { readPage, type Page } from '../roots/page.ts'
import { summarize } from '../roots/summary.ts'
import { defineTool, invalidArgument } from './define.ts'
import { FILE_PATH, PER_ROOT, SELECTION } from './schemas.ts'

const DEFAULT_LIMIT = 2000

function describePage({ lines, totalLines }: Page, offset: number): string {
  if (lines.length === 0) return totalLines ? `The file ends at line ${totalLines}.` : 'The file is empty.'
  if (lines.length === totalLines) return plural(totalLines, 'line')
  return `lines ${offset}-${offset + lines.length - 1}${totalLines ? ` of ${totalLines}` : ''}`
}

export const wsRead = defineTool({
  name: 'ws_read',
  description: 'Read one text file from every root of a workspace group, a page at a time, with line numbers.',
  parameters: {
    ...SELECTION,
    path: FILE_PATH,
    offset: { type: 'integer', description: 'The first line. Defaults to 1.' },
    limit: { type: 'integer', description: `The most lines per root. Defaults to ${DEFAULT_LIMIT}.` },
  },
  output: PER_ROOT,
  async run(call, { path, offset = 1, limit = DEFAULT_LIMIT, ...args }) {
    if (offset < 1 || limit < 1) throw invalidArgument('Give an offset and a limit of 1 or more.')
    const { group, roots } = await select(call, args)

    async function read(root: Root): Promise<RootResult> {
      const copy = await findCopy(call, root, path)
      if (isResult(copy)) return copy
      try {
        const stream = await call.fs.streamText(copy.target, call.exec.signal)
        const page = await readPage(stream, { offset, limit, maxBytes: shareOf(roots.length) })
        observe(call, copy.target, copy.info.version)
        const { lines, nextOffset } = page
        return resultOf(copy, {
          status: 'read',
          detail: describePage(page, offset),
          content: lines.join(''),
          firstLine: offset,
          nextOffset,
          cut: nextOffset ? `The file goes on. Continue with offset ${nextOffset}.` : undefined,
        })
      } catch (error) {
        return unreadable(call, copy, error)
      }
    }
    return summarize({ title: `ws_read ${path}`, group: group.name, results: await Promise.all(roots.map(read)) })
  },
})

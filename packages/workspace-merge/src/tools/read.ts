import { observe } from '@dsh-housekeeping/core/sandbox'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { invalidArgument } from '../change/decisions.ts'
import type { Root, RootResult, RootsValue } from '../protocol.ts'
import { selectPath } from '../roots/address.ts'
import { isResult, lookAtCopy, resultOf, unreadable } from '../roots/copy.ts'
import { shareOf } from '../roots/output.ts'
import { readPage, type Page } from '../roots/page.ts'
import { summarize } from '../roots/summary.ts'
import type { Call } from '../runtime.ts'
import { because, counted, present } from '../wording/index.ts'
import type { Arguments } from './define.ts'

const DEFAULT_LIMIT = 2000

function describePage({ lines, totalLines: total }: Page, first: number): Reason {
  if (lines.length === 0) return total ? because('file-ends', { line: total }) : because('file-empty')
  if (lines.length === total) return counted('lines', total)
  const range = { first, last: first + lines.length - 1 }
  return total ? because('line-range-of', { ...range, total }) : because('line-range', range)
}

export async function wsRead(call: Call, args: Arguments<'ws_read'>): Promise<RootsValue> {
  const { offset = 1, limit = DEFAULT_LIMIT } = args
  if (offset < 1 || limit < 1) throw invalidArgument('Give an offset and a limit of 1 or more.')
  const { group, roots, path } = await selectPath(call, args)

  async function read(root: Root): Promise<RootResult> {
    const copy = await lookAtCopy(call, root, path)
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
        cut: present(nextOffset !== undefined && because('file-goes-on', { line: nextOffset })),
      })
    } catch (error) {
      return unreadable(call, copy, error)
    }
  }
  return summarize({ title: `ws_read ${path}`, group: group.name, results: await Promise.all(roots.map(read)) })
}

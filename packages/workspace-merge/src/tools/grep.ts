import { mapConcurrently } from '@dsh-housekeeping/core/base'
import { relativePath } from '@dsh-housekeeping/core/sandbox'
import { select } from '../groups/select.ts'
import { findCopy, isResult, resultOf } from '../roots/copy.ts'
import { clipLine, shareOf } from '../roots/output.ts'
import { summarize } from '../roots/summary.ts'
import { grepRoot, MAX_MATCHES } from '../search/grep.ts'
import { defineTool, invalidArgument } from './define.ts'
import { DIRECTORY_PATH, PER_ROOT, requiredText, SELECTION, text } from './schemas.ts'

const TIME_LIMIT_MS = 30_000
const MAX_PATTERN = 10_000

export const wsGrep = defineTool({
  name: 'ws_grep',
  description: `Search every root of a workspace group for a regular expression, respecting .gitignore. Gives path, line number and text of up to ${MAX_MATCHES} lines per root.`,
  parameters: {
    ...SELECTION,
    pattern: { ...requiredText, description: 'In ripgrep syntax. Start with (?i) to ignore case.' },
    path: DIRECTORY_PATH,
    glob: { ...text, description: 'Only files that match, such as *.{ts,vue} or src/**/*.ts.' },
  },
  output: PER_ROOT,
  async run(call, { pattern, glob, ...args }) {
    if (pattern === '' || [pattern, glob ?? ''].some((part) => part.length > MAX_PATTERN || part.includes('\0'))) {
      throw invalidArgument(`Give a pattern of 1 to ${MAX_PATTERN} characters, and a glob no longer, without NUL.`)
    }
    const { group, roots } = await select(call, args)
    const path = relativePath(args.path ?? '')
    const signal = AbortSignal.any([call.exec.signal, AbortSignal.timeout(TIME_LIMIT_MS)])
    const query = { pattern, glob, path, signal, maxBytes: shareOf(roots.length) }
    const results = await mapConcurrently(roots, async (root) => {
      const copy = await findCopy(call, root, path, 'missing-root')
      if (isResult(copy)) return copy
      // ripgrep would wait on a pipe or a device.
      if (copy.info.type === 'other')
        return resultOf(copy, { status: 'invalid', detail: 'Name a file or a directory.' })
      return grepRoot(call, copy, query)
    })
    return summarize({ title: `ws_grep ${clipLine(pattern, 200)}`, group: group.name, results })
  },
})

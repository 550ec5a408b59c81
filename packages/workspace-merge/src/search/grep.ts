import { runRipgrep } from '@dsh-housekeeping/core/sandbox'
import type { RootResult } from '../protocol.ts'
import { resultOf, type Found } from '../roots/copy.ts'
import type { Call } from '../runtime.ts'
import { because, counted, present } from '../wording/index.ts'
import { checkComplaint, fromRipgrep, RootWalker } from './files.ts'

const MAX_MATCHES = 200

const OUTPUT = ['--line-number', '--with-filename', '--no-heading', '--color=never', '--crlf']
const LONG_LINES = ['--max-columns=400', '--max-columns-preview']
const MATCH = /^([^\0]*)\0(\d+):(.*?)\r?$/s
const BINARY_NOTE = /binary file.*found .* byte around offset/

export interface Query {
  pattern: string
  path: string
  glob: string | undefined
  maxBytes: number
  /** Aborts at the time limit too. */
  signal: AbortSignal
}

export async function grepRoot(call: Call, copy: Found, query: Query): Promise<RootResult> {
  const { pattern, path, glob, signal } = query
  const walker = new RootWalker(call, copy, signal)
  // To ripgrep a glob outranks .gitignore, so what it lets in is checked against a walk without it.
  const walk = glob ? await walker.files(path) : undefined
  const unignored = walk && new Set(walk.files)
  const matches: NonNullable<RootResult['matches']> = []
  let room = query.maxBytes
  let full = false
  let binary = false
  let startOfName = ''

  function take(record: string): boolean {
    const [, name, line, text] = MATCH.exec(startOfName + record) ?? []
    if (name === undefined) {
      // Otherwise it is a file name with a line break in it.
      if (BINARY_NOTE.test(record)) binary = true
      else startOfName += `${record}\n`
      return true
    }
    startOfName = ''
    const file = fromRipgrep(name)
    if (unignored?.has(file) === false) return true
    full = matches.length === MAX_MATCHES || (room -= Buffer.byteLength(record) + 2) < 0
    if (!full) matches.push({ path: file, line: Number(line), text: text! })
    return !full
  }

  const search = async (ownRulesOnly: boolean) =>
    runRipgrep(call.ctx, {
      args: [
        ...OUTPUT,
        ...LONG_LINES,
        `--regexp=${pattern}`,
        ...(glob ? [`--glob=${glob}`] : []),
        ...(await walker.arguments(path, ownRulesOnly)),
      ],
      cwd: call.fs.processPath(copy.rootTarget),
      signal,
      separator: '\n',
      onRecord: take,
    })
  let complaint = await search(false)
  if (matches.length === 0 && !signal.aborted && (await walker.isIgnoredWhole())) complaint = await search(true)
  call.exec.signal.throwIfAborted()
  checkComplaint(complaint)

  matches.sort((left, right) => (left.path === right.path ? left.line - right.line : left.path < right.path ? -1 : 1))
  const cut = present(
    full && because('more-matches', { count: matches.length }),
    signal.aborted && !full && because('search-timed-out'),
    binary && because('binary-matches'),
    complaint !== '' && because('files-unsearched', { text: complaint }),
  )
  return resultOf(copy, {
    status: matches.length > 0 ? 'matched' : 'no-match',
    detail: matches.length > 0 ? counted('lines', matches.length) : undefined,
    matches,
    cut,
  })
}

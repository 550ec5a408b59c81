import { Refusal } from '@dsh-housekeeping/core/base'
import { runRipgrep } from '@dsh-housekeeping/core/sandbox'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { dirname } from 'node:path'
import type { Found } from '../roots/copy.ts'
import type { Call } from '../runtime.ts'
import { because } from '../wording/index.ts'

const TIME_LIMIT_MS = 30_000
const MAX_PATTERN = 10_000
const BAD_QUERY = /regex parse error|error parsing glob|not allowed in a regex|compiled regex exceeds|pattern contains/i

export const withinTimeLimit = ({ exec }: Call): AbortSignal =>
  AbortSignal.any([exec.signal, AbortSignal.timeout(TIME_LIMIT_MS)])

export function checkPattern(pattern: string): void {
  if (pattern.length <= MAX_PATTERN && !pattern.includes('\0')) return
  throw new Refusal(400, 'invalid-argument', `Give a pattern or glob of up to ${MAX_PATTERN} characters, without NUL.`)
}

export function checkComplaint(complaint: string): void {
  if (BAD_QUERY.test(complaint)) throw new Refusal(400, 'invalid-pattern', `Correct the pattern or glob. ${complaint}`)
}

interface Walked {
  files: string[]
  problem: Reason | undefined
}

async function isInRepository({ fs }: Call, { rootTarget }: Found): Promise<boolean> {
  for (let cwd = fs.processPath(rootTarget); ; cwd = dirname(cwd)) {
    if (await fs.lstat('.git', { cwd }).catch(() => undefined)) return true
    if (cwd === dirname(cwd)) return false
  }
}

export const fromRipgrep = (path: string): string => path.slice('./'.length)

/** Ripgrep's walks of one root. What they all depend on is looked up once. */
export class RootWalker {
  readonly #call: Call
  readonly #copy: Found
  readonly #signal: AbortSignal
  #inRepository: Promise<boolean> | undefined
  #ignoredWhole: Promise<boolean> | undefined

  constructor(call: Call, copy: Found, signal: AbortSignal) {
    this.#call = call
    this.#copy = copy
    this.#signal = signal
  }

  /** Dotfiles count, .gitignore applies even outside a repository, and links are not followed. */
  async arguments(path: string, ownRulesOnly = false): Promise<string[]> {
    // Within a repository this flag would also bring in any .gitignore above it, such as one in the user's home.
    const outsideGit = (await (this.#inRepository ??= isInRepository(this.#call, this.#copy)))
      ? []
      : ['--no-require-git']
    return [
      '--hidden',
      ...outsideGit,
      ...(ownRulesOnly ? ['--no-ignore-parent'] : []),
      '--glob=!.git',
      '--path-separator=/',
      '--null',
      '--',
      path === '.' ? './' : `./${path}`,
    ]
  }

  /** A .gitignore above the root, as in a home folder that is a repository, can hide all of it. It is then set aside. */
  isIgnoredWhole(): Promise<boolean> {
    return (this.#ignoredWhole ??= this.#walk('.', 0).then(
      ({ files, problem }) => files.length === 0 && !problem && !this.#signal.aborted,
    ))
  }

  /** The files under `path` that are not ignored, relative to the root. */
  async files(path: string, limit = Infinity): Promise<Walked> {
    const walked = await this.#walk(path, limit)
    return walked.files.length > 0 || !(await this.isIgnoredWhole()) ? walked : this.#walk(path, limit, true)
  }

  /** Those of `files` that match. To ripgrep a glob outranks .gitignore, so it takes a walk with it and one without. */
  async matching(path: string, glob: string, limit: number): Promise<Walked> {
    const [all, matched] = await Promise.all([this.files(path, limit), this.#walk(path, limit, false, glob)])
    const { files, problem } =
      matched.files.length === 0 && (await this.isIgnoredWhole()) ? await this.#walk(path, limit, true, glob) : matched
    const unignored = new Set(all.files)
    return { files: files.filter((file) => unignored.has(file)), problem: all.problem ?? problem }
  }

  async #walk(path: string, limit: number, ownRulesOnly = false, glob?: string): Promise<Walked> {
    const files: string[] = []
    const complaint = await runRipgrep(this.#call.ctx, {
      args: ['--files', ...(glob ? [`--glob=${glob}`] : []), ...(await this.arguments(path, ownRulesOnly))],
      cwd: this.#call.fs.processPath(this.#copy.rootTarget),
      signal: this.#signal,
      separator: '\0',
      onRecord: (record) => files.push(fromRipgrep(record)) <= limit,
    })
    checkComplaint(complaint)
    if (files.length > limit) return { files, problem: because('more-files', { count: limit }) }
    return { files, problem: complaint ? because('files-unlisted', { text: complaint }) : undefined }
  }
}

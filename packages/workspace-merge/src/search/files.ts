import { runRipgrep } from '@dsh-housekeeping/core/sandbox'
import { dirname } from 'node:path'
import type { Found } from '../roots/copy.ts'
import type { Call } from '../runtime.ts'

interface Walked {
  files: string[]
  problem: string | undefined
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

  async #walk(path: string, limit: number, ownRulesOnly = false): Promise<Walked> {
    const files: string[] = []
    const complaint = await runRipgrep(this.#call.ctx, {
      args: ['--files', ...(await this.arguments(path, ownRulesOnly))],
      cwd: this.#call.fs.processPath(this.#copy.rootTarget),
      signal: this.#signal,
      separator: '\0',
      onRecord: (record) => files.push(fromRipgrep(record)) <= limit,
    })
    if (files.length > limit) return { files, problem: `Only ${limit} files of a root are taken. Name a subdirectory.` }
    return { files, problem: complaint ? `Some files could not be listed: ${complaint}` : undefined }
  }
}

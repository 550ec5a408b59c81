import { runRipgrep } from '@dsh-housekeeping/core/sandbox/ripgrep'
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

/** Dotfiles count, .gitignore applies even outside a repository, and links are not followed. */
export async function walkArguments(call: Call, copy: Found, path: string, ownRulesOnly = false): Promise<string[]> {
  // Within a repository this flag would also bring in any .gitignore above it, such as one in the user's home.
  const outsideGit = (await isInRepository(call, copy)) ? [] : ['--no-require-git']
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

export const fromRipgrep = (path: string): string => path.slice('./'.length)

/** A .gitignore above the root, as in a home folder that is a repository, can hide all of it. It is then set aside. */
export async function isIgnoredWhole(call: Call, copy: Found, signal: AbortSignal): Promise<boolean> {
  const { files, problem } = await walk(call, copy, await walkArguments(call, copy, '.'), signal, 0)
  return files.length === 0 && !problem && !signal.aborted
}

/** The files under `path` that are not ignored, relative to the root. */
export async function listFiles(
  call: Call,
  copy: Found,
  path: string,
  signal: AbortSignal,
  limit = Infinity,
): Promise<Walked> {
  const walked = await walk(call, copy, await walkArguments(call, copy, path), signal, limit)
  if (walked.files.length > 0 || !(await isIgnoredWhole(call, copy, signal))) return walked
  return walk(call, copy, await walkArguments(call, copy, path, true), signal, limit)
}

async function walk(call: Call, copy: Found, args: string[], signal: AbortSignal, limit: number): Promise<Walked> {
  const files: string[] = []
  const complaint = await runRipgrep(call.ctx, {
    args: ['--files', ...args],
    cwd: call.fs.processPath(copy.rootTarget),
    signal,
    separator: '\0',
    onRecord: (record) => files.push(fromRipgrep(record)) <= limit,
  })
  if (files.length > limit) return { files, problem: `Only ${limit} files of a root are taken. Name a subdirectory.` }
  return { files, problem: complaint ? `Some files could not be listed: ${complaint}` : undefined }
}

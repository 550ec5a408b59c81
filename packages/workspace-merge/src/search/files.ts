import { runRipgrep } from '@dsh-housekeeping/core/sandbox/ripgrep'
import { dirname } from 'node:path'
import type { Found } from '../roots/copy.ts'
import type { Call } from '../runtime.ts'

async function isInRepository({ fs }: Call, { rootTarget }: Found): Promise<boolean> {
  for (let cwd = fs.processPath(rootTarget); ; cwd = dirname(cwd)) {
    if (await fs.lstat('.git', { cwd }).catch(() => undefined)) return true
    if (cwd === dirname(cwd)) return false
  }
}

/** Dotfiles count, .gitignore applies even outside a repository, and links are not followed. */
export async function walkArguments(call: Call, copy: Found, path: string): Promise<string[]> {
  // Within a repository this flag would also bring in any .gitignore above it, such as one in the user's home.
  const outsideGit = (await isInRepository(call, copy)) ? [] : ['--no-require-git']
  return [
    '--hidden',
    ...outsideGit,
    '--glob=!.git',
    '--path-separator=/',
    '--null',
    '--',
    path === '.' ? './' : `./${path}`,
  ]
}

export const fromRipgrep = (path: string): string => path.slice('./'.length)

/** The files under `path` that are not ignored, relative to the root. */
export async function listFiles(
  call: Call,
  copy: Found,
  path: string,
  signal: AbortSignal,
  limit = Infinity,
): Promise<{ files: string[]; problem: string | undefined }> {
  const files: string[] = []
  const complaint = await runRipgrep(call.ctx, {
    args: ['--files', ...(await walkArguments(call, copy, path))],
    cwd: call.fs.processPath(copy.rootTarget),
    signal,
    separator: '\0',
    onRecord: (record) => files.push(fromRipgrep(record)) <= limit,
  })
  if (files.length > limit) return { files, problem: `Only ${limit} files of a root are taken. Name a subdirectory.` }
  return { files, problem: complaint ? `Some files could not be listed: ${complaint}` : undefined }
}

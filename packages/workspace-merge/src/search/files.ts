import { runRipgrep } from '@dsh-housekeeping/core/sandbox/ripgrep'
import type { Found } from '../roots/copy.ts'
import type { Call } from '../runtime.ts'

/** Dotfiles count, .gitignore applies even outside a repository, and links are not followed. */
export const walkArguments = (path: string): string[] => [
  '--hidden',
  '--no-require-git',
  '--glob=!.git',
  '--path-separator=/',
  '--null',
  '--',
  path === '.' ? './' : `./${path}`,
]

export const fromRipgrep = (path: string): string => path.slice('./'.length)

/** The files under `path` that are not ignored, relative to the root. */
export async function listFiles(
  { ctx, fs }: Call,
  { rootTarget }: Found,
  path: string,
  signal: AbortSignal,
  limit = Infinity,
): Promise<{ files: string[]; problem: string | undefined }> {
  const files: string[] = []
  const complaint = await runRipgrep(ctx, {
    args: ['--files', ...walkArguments(path)],
    cwd: fs.processPath(rootTarget),
    signal,
    separator: '\0',
    onRecord: (record) => files.push(fromRipgrep(record)) <= limit,
  })
  if (files.length > limit) return { files, problem: `Only ${limit} files of a root are taken. Name a subdirectory.` }
  return { files, problem: complaint ? `Some files could not be listed: ${complaint}` : undefined }
}

import { join } from 'node:path'
import type { Site } from '@dsh-housekeeping/core/site'
import type { Finding } from '../protocol.ts'

/** The copy that is already on this computer, which needs no network. Every bundle lies beside it. */
const CLI = join(import.meta.dirname, 'cli.js')

const LEFT_TO_THE_USER = new Set<Finding['fix']>([
  'none',
  'manual',
  'regroup',
  'rebuild-title',
  'on-request-ignore',
  'on-request-text',
  'say-compression',
  'say-store',
  'update',
])

export const isRepairable = ({ fix }: Finding): boolean => !LEFT_TO_THE_USER.has(fix)

/** One word for a POSIX shell, or for PowerShell. */
export function quote(word: string, windows = process.platform === 'win32'): string {
  if (/^[\w@/.:+-]+$/.test(word)) return word
  return `'${windows ? word.replace(/['‘’]/g, '$&$&') : word.replaceAll("'", `'\\''`)}'`
}

/** The command line for this site, with only the places that differ from DSH's defaults. */
export function commandFor(
  { home, registryFile, storeRoot, encoding, isEncodingChosen }: Site,
  ...flags: string[]
): string {
  const words = [
    'node',
    CLI,
    '--home',
    home,
    ...(registryFile === join(home, 'storages', 'workspace.json') ? [] : ['--file', registryFile]),
    ...(storeRoot === join(home, 'sessions') ? [] : ['--store', storeRoot]),
    ...(encoding === 'plain' || isEncodingChosen ? ['--compression', encoding === 'plain' ? 'none' : 'zstd'] : []),
    ...flags,
  ]
  return words.map((word) => quote(word)).join(' ')
}

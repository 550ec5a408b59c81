import { join } from 'node:path'
import type { Site } from '@dsh-housekeeping/core/site'
import type { Finding, Fix } from '../protocol.ts'
import { CLI, commandLine } from './shell.ts'

const LEFT_TO_THE_USER = new Set<Fix>([
  'none',
  'manual',
  'edit-line',
  'regroup',
  'rebuild-title',
  'on-request-ignore',
  'on-request-text',
  'on-request-preset',
  'say-compression',
  'say-store',
  'update',
])

export const isRepairable = ({ fix }: Finding): boolean => !LEFT_TO_THE_USER.has(fix)

/** The command line for this site, with only the places that differ from DSH's defaults. */
export function commandFor(
  { home, registryFile, storeRoot, encoding, isEncodingChosen }: Site,
  ...flags: string[]
): string {
  return commandLine([
    CLI,
    '--home',
    home,
    ...(registryFile === join(home, 'storages', 'workspace.json') ? [] : ['--file', registryFile]),
    ...(storeRoot === join(home, 'sessions') ? [] : ['--store', storeRoot]),
    ...(encoding === 'plain' || isEncodingChosen ? ['--compression', encoding === 'plain' ? 'none' : 'zstd'] : []),
    ...flags,
  ])
}

/** With `=`, a type that looks like an option stays a type. */
export const markFlags = (types: readonly string[]): string[] => types.map((type) => `--mark-ignorable=${type}`)

/** The flags that ask for each repair which these findings leave to the user's choice. */
export function requestFlags(findings: readonly Finding[]): [Fix, string[]][] {
  const waiting = Map.groupBy(findings, ({ fix }) => fix)
  const types = new Set(waiting.get('on-request-ignore')?.map(({ eventType }) => eventType!))
  const flags: [Fix, string[]][] = [
    ['on-request-ignore', markFlags([...types])],
    ['on-request-text', ['--mend-text']],
  ]
  return flags.filter(([fix]) => waiting.has(fix))
}

import { join } from 'node:path'

export type FormatVersion = 0 | 1 | 2 | 3 | 4
export type Compression = 'zstd' | 'none'

export interface Header {
  type: 'session'
  version: number
  id: string
  createdAt: number
  cwd?: string
  parentSession?: string
  seedLength?: number
  isSeeded?: boolean
  origin?: 'subagent'
  delegationDepth: number
  agentPreset?: string
}

/** A stored line after the header: one event, or in v0 and v1 a packed run of streamed chunks. */
export interface Row {
  type: string
  seq?: number
  time?: number
  seq0?: number
  time0?: number
  // oxlint-disable-next-line typescript/no-explicit-any -- each event type has its own shape
  data: any
  sourceEventSeqs?: (number | [number, number])[]
  surfaceOp?: unknown
}

export function eventsIn(row: Row): number {
  return row.seq0 === undefined ? 1 : row.data.dt.length + 1
}

function escapeUnits(text: string): string {
  return text.replaceAll(/[^\w.-]/g, (unit) => `~${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`)
}

/** Where DSH keeps the log with this header. */
export function logPath(
  home: string,
  { id, cwd, version }: Pick<Header, 'id' | 'cwd' | 'version'>,
  compression: Compression = 'zstd',
): string {
  const slug = escapeUnits(cwd?.replaceAll(/[/\\:]+/g, '-') ?? '').replace(/^-+/, '') || 'root'
  const project = cwd === undefined ? '_no-cwd' : `--${slug.slice(0, 251)}--`
  const session = /^\.\.?$/.test(id) ? id.replaceAll('.', '~002E') : escapeUnits(id)
  const file = `session${version === 0 ? '' : `.v${version}`}.jsonl${compression === 'zstd' ? '.zstd' : ''}`
  return join(home, 'sessions', project, session, file)
}

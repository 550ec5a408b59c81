// Follows packages/session/session-persistence-jsonl/src/format.ts @f9c5dd23.
import { join } from 'node:path'

export const CURRENT_VERSION = 4

const escapeUnit = (unit: string) => `~${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`
const escapeUnsafe = (text: string) => text.replace(/[^\w.-]/g, escapeUnit)

export function encodeId(id: string) {
  if (id === '') throw new Error('cannot encode an empty path segment')
  return id === '.' || id === '..' ? id.replace(/\./g, escapeUnit) : escapeUnsafe(id)
}

export function sessionDirectory(root: string, { id, cwd }: { id: string; cwd?: string }) {
  if (cwd === undefined) return join(root, '_no-cwd', encodeId(id))
  const readable = escapeUnsafe(cwd.replace(/[/\\:]+/g, '-')).replace(/^-+/, '') || 'root'
  return join(root, `--${readable.slice(0, 251)}--`, encodeId(id))
}

export const logName = (version: number, zstd: boolean) =>
  `session${version === 0 ? '' : `.v${version}`}.jsonl${zstd ? '.zstd' : ''}`

export function parseLogName(name: string) {
  const match = /^session(?:\.v([1-9]\d*))?\.jsonl(\.zstd)?$/.exec(name)
  return match ? { version: Number(match[1] ?? 0), zstd: match[2] !== undefined } : undefined
}

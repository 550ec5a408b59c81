// How a JSONL store names things: <root>/<project key>/<encoded id>/session[.v<N>].jsonl[.zstd]

export type Encoding = 'zstd' | 'plain'

/** The newest log format that we can read and rewrite. */
export const NEWEST_FORMAT = 4

/** DSH 0.2 keeps its write lock here, and leaves the file behind. */
export const LOCK_FILE = 'session.lock'

export interface LogName {
  version: number
  encoding: Encoding
}

export const logFileName = ({ version, encoding }: LogName): string =>
  `session${version === 0 ? '' : `.v${version}`}.jsonl${encoding === 'zstd' ? '.zstd' : ''}`

export function parseLogFileName(name: string): LogName | undefined {
  const match = /^session(?:\.v([1-9]\d*))?\.jsonl(\.zstd)?$/.exec(name)
  return match ? { version: Number(match[1] ?? 0), encoding: match[2] ? 'zstd' : 'plain' } : undefined
}

const escapeUnits = (text: string, unsafe: RegExp): string =>
  text.replace(unsafe, (unit) => `~${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`)

/** One path segment for any id, so that no id can name a place outside its directory. */
export function encodeId(id: string): string {
  if (id === '') throw new RangeError('a session id cannot be empty')
  return escapeUnits(id, id === '.' || id === '..' ? /\./g : /[^\w.-]/g)
}

export const decodeId = (segment: string): string =>
  segment.includes('~')
    ? segment.replace(/~([0-9A-F]{4})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    : segment

/** Lossy: two folders can share a key. With a running host, ask it for the path instead. */
export function projectKey(cwd: string | undefined): string {
  if (cwd === undefined) return '_no-cwd'
  const readable = escapeUnits(cwd.replace(/[/\\:]+/g, '-'), /[^\w.-]/g).replace(/^-+/, '')
  return `--${(readable || 'root').slice(0, 251)}--`
}

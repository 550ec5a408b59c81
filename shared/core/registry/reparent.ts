import { posix, win32 } from 'node:path'
import { segmentsBelow } from './folders.ts'

/** A folder's old and new full path. Each is spelled as its own system does. */
export interface ParentMapping {
  from: string
  to: string
}

/** Windows also takes a share as `//server/share`. */
const isPosix = (path: string) => /^\/(?!\/)/.test(path)

/** Without the prefix of a long path, and with one form of each accent: macOS and Windows store different ones. */
const comparable = (path: string) =>
  (isPosix(path)
    ? path
    : path.replaceAll('/', '\\').replace(/^\\\\\?\\(UNC\\)?/i, (_, share) => (share ? '\\\\' : ''))
  ).normalize('NFC')

function below(parent: string, path: string): string[] | undefined {
  if (isPosix(parent) !== isPosix(path)) return undefined
  const depth = segmentsBelow(comparable(parent), comparable(path))?.length
  if (depth === undefined) return undefined
  const segments = isPosix(path) ? posix.normalize(path).split('/') : win32.normalize(path).split('\\')
  return depth === 0 ? [] : segments.filter(Boolean).slice(-depth)
}

/**
 * Where `path` is now, by the innermost mapping whose old folder is or holds it. Undefined if there is none. Letter
 * case counts only in a POSIX path. No disk is asked.
 */
export function reparent(path: string, mappings: readonly ParentMapping[]): string | undefined {
  const [innermost] = mappings
    .flatMap(({ from, to }) => {
      const segments = below(from, path)
      return segments ? [{ to, segments }] : []
    })
    .sort((left, right) => left.segments.length - right.segments.length)
  return innermost && (isPosix(innermost.to) ? posix : win32).join(innermost.to, ...innermost.segments, '.')
}

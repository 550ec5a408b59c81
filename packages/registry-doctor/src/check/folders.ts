import { posix, win32 } from 'node:path'
import { resolveFolder } from '@dsh-housekeeping/core/registry'

export type Resolve = (path: string) => Promise<string | undefined>

/** Resolves each folder once. One that cannot be reached, such as an unmounted share, counts as missing. */
export function folderResolver(): Resolve {
  const known = new Map<string, Promise<string | undefined>>()
  return (path) => {
    if (!known.has(path))
      known.set(
        path,
        resolveFolder(path).catch(() => undefined),
      )
    return known.get(path)!
  }
}

/** Equal for two spellings of one folder. A missing folder is judged by the rules of the system that wrote its path. */
export async function identityOf(path: string, resolve: Resolve): Promise<string> {
  const real = await resolve(path)
  return real ?? (path.startsWith('/') ? posix.join(path, '.', '/') : win32.join(path, '\\').toLowerCase())
}

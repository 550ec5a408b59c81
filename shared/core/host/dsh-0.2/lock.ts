import { existsSync } from 'node:fs'
import { rmdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Header } from '../../session-log/header.ts'
import { LOCK_FILE } from '../../session-log/layout.ts'
import { requireService, type HostContext } from '../context.ts'
import type { SessionLock, Unlock } from '../release.ts'
import type { HandleService } from './persistence.ts'

const UNLOADABLE = ['SessionPersistenceCorruptionError', 'SessionFormatUnsupportedError']

/** Private: the write lock, without the full read that `open` makes. */
interface Leasing extends HandleService {
  acquireWriteLease?(header: Header): Promise<{ release(): Promise<void> }>
}

async function takeWriteLock(backend: Leasing, header: Header): Promise<Unlock> {
  if (backend.acquireWriteLease) {
    const lease = await backend.acquireWriteLease(header)
    return () => lease.release()
  }
  const handle = await backend.open(header.id, 'write').catch((error: unknown) => {
    // The host takes the lock before it reads, so nobody holds this log, and nobody can load it.
    if (!UNLOADABLE.includes((error as Error).name)) throw error
  })
  return async () => handle?.close()
}

/** The kernel holds it, so it binds every DSH on the home. */
export function sessionLock(ctx: HostContext): SessionLock {
  const backend = requireService<Leasing>(ctx, 'sessionPersistence')
  return {
    works: true,
    waitMs: 500,
    take: (header) =>
      takeWriteLock(backend, header).catch((error: unknown) => {
        if ((error as Error).name !== 'SessionAlreadyOwnedError') throw error
        return undefined
      }),
    async takeAhead(header, from, to) {
      // A lock file comes along as a hard link. On Windows the lock is a semaphore that is named for the directory.
      if (!backend.acquireWriteLease || existsSync(join(from, LOCK_FILE))) return undefined
      const unlock = await takeWriteLock(backend, header)
      // Locking has made the directory, which a change that fails would leave behind.
      await rmdir(to).catch(() => {})
      return unlock
    },
  }
}

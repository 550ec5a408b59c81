// Follows packages/session/session-persistence-jsonl/src/lease.ts @080ce254. Node has no flock, so a table of inodes
// plays the kernel: the lock follows a renamed file, and is defeated by a removed one.
import { closeSync, fstatSync, mkdirSync, openSync } from 'node:fs'
import { join } from 'node:path'
import { hostError } from '../service.ts'

export interface Lease {
  release(): Promise<void>
}

const lockedNames = new Set<string>()
const lockedInodes = new Set<string>()

export const alreadyOwned = (id: string) =>
  hostError('SessionAlreadyOwnedError', `session "${id}" is already owned by an active write handle`)

/** On Windows the lock is a semaphore that is named for the path. It has no file, and follows no rename. */
export function lockName(directory: string, id: string): Lease {
  mkdirSync(directory, { recursive: true, mode: 0o700 })
  if (lockedNames.has(directory)) throw alreadyOwned(id)
  lockedNames.add(directory)
  let held = true
  return {
    async release() {
      if (held) lockedNames.delete(directory)
      held = false
    },
  }
}

export function lockDirectory(directory: string, id: string): Lease {
  mkdirSync(directory, { recursive: true, mode: 0o700 })
  const descriptor = openSync(join(directory, 'session.lock'), 'w')
  let inode: string
  try {
    const { dev, ino } = fstatSync(descriptor, { bigint: true })
    inode = `${dev}:${ino}`
    if (lockedInodes.has(inode)) throw alreadyOwned(id)
  } catch (error) {
    closeSync(descriptor)
    throw error
  }
  lockedInodes.add(inode)
  let held = true
  return {
    async release() {
      if (!held) return
      held = false
      lockedInodes.delete(inode)
      closeSync(descriptor)
    },
  }
}

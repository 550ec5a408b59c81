import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { makeDirectory } from '../base/files.ts'
import { Refusal } from '../base/refusal.ts'
import { because } from '../wording/index.ts'
import { placesIn } from './places.ts'

const SQLITE_BUSY = 5
const POLL_MS = 10
const WAIT_MS = 120_000

export interface LockOptions {
  signal?: AbortSignal | undefined
  waitMs?: number
  /** Another lock than the home's own, for work that never touches conversations. */
  name?: string
}

/**
 * One operation at a time per home, across plugins and processes. The lock is an exclusive SQLite transaction, which
 * the kernel ends when its holder dies, so it is never stale. Returns the function that gives it back.
 */
export async function lockHome(
  home: string,
  { signal, waitMs = WAIT_MS, name }: LockOptions = {},
): Promise<() => void> {
  const places = placesIn(home)
  await makeDirectory(places.root)
  // Loaded on first use: start-up does not pay for it, nor print Node 22's notice about it.
  const database = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(
    name ? join(places.root, name) : places.lock,
  )
  try {
    for (const deadline = performance.now() + waitMs; ; await setTimeout(POLL_MS, undefined, { signal })) {
      try {
        database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
        return () => database.close()
      } catch (error) {
        if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error
      }
      if (performance.now() >= deadline) {
        throw new Refusal(409, 'home-busy', because('home-locked'))
      }
    }
  } catch (error) {
    database.close()
    throw error
  }
}

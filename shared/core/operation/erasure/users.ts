import { readFileSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { entriesIn, exists, unlessMissing } from '../../base/files.ts'
import { pace } from '../../base/pacing.ts'
import type { Host } from '../../host/host.ts'
import { everyLog } from '../../host/traces/log-files.ts'
import { keysIn, referencesIn } from '../../host/traces/references.ts'
import { Journal } from '../journal.ts'
import { fromStoredPath, placesIn } from '../places.ts'

export interface Users {
  /** Those of the keys that nothing readable names. */
  unused: Set<string>
  /** A place that may name them, but could not be read. */
  unreadable?: string | undefined
}

export interface UserOptions {
  /** Paths whose logs do not count. */
  ignoring?: readonly string[] | undefined
  signal?: AbortSignal | undefined
  onProgress?: (completed: number, total: number) => void
}

/** What committed changes have yet to erase. */
async function goingAnyway(home: string): Promise<string[]> {
  const entries = (await new Journal(home).unfinished()).flatMap(({ entry, committed }) => (committed && entry) || [])
  return entries
    .flatMap(({ removed, discardOnCommit }) => [
      ...removed.flatMap(({ aside, keepAt }) => (keepAt === undefined ? aside : [])),
      ...discardOnCommit,
    ])
    .map((path) => fromStoredPath(home, path))
}

/** A link to a drive that is not there. */
const isAway = async (path: string) => (await exists(path)) && !(await unlessMissing(stat(path)))

/** On Windows DSH fails to replace a file that is open. */
const readAtOnce = async (path: string) => readFileSync(path)

/** DSH's own records, such as schedules. The title cache only repeats the logs. */
async function* recordsIn(folder: string): AsyncGenerator<string> {
  for (const entry of await entriesIn(folder)) {
    if (entry.name.startsWith('session_projcache')) continue
    if (entry.isDirectory()) yield* recordsIn(join(folder, entry.name))
    else if (entry.name.endsWith('.json')) yield join(folder, entry.name)
  }
}

/** Looks through every log on hand: the store with its forks, the trash, backups and staging. */
export async function findUsers(host: Host, keys: Iterable<string>, options: UserOptions = {}): Promise<Users> {
  const { ignoring = [], signal, onProgress } = options
  const unused = new Set(keys)
  const root = host.store.files?.root
  if (unused.size === 0) return { unused }
  if (root === undefined) return { unused, unreadable: join(host.home, 'sessions') }
  const { trash, staging, backups, root: ours } = placesIn(host.home)
  if (!(await exists(root))) return { unused, unreadable: root }
  for (const place of [root, trash, backups]) if (await isAway(place)) return { unused, unreadable: place }
  await host.store.flush([...host.store.loadedIds()])
  const ignored = [...ignoring, ...(await goingAnyway(host.home))]
  const logs = await everyLog(host.home, [root, trash, staging, backups, ours], ignored, signal)
  // A backup is damaged as a rule. What can be read of it is in the store, or beside it.
  const mustBeWhole = (path: string) => [root, trash, staging].some((place) => (path + sep).startsWith(place + sep))
  let unreadable: string | undefined
  for (const [index, { path, isClosed }] of logs.entries()) {
    const found = isClosed ? undefined : await referencesIn(path, signal)
    for (const key of found?.keys ?? []) unused.delete(key)
    if (unused.size === 0) return { unused }
    if (!found?.isWhole && mustBeWhole(path)) unreadable ??= path
    onProgress?.(index, logs.length)
    await pace(signal)
  }
  for await (const path of recordsIn(join(host.home, 'storages'))) {
    for (const key of keysIn((await unlessMissing(readAtOnce(path))) ?? Buffer.alloc(0))) unused.delete(key)
  }
  return { unused, unreadable }
}

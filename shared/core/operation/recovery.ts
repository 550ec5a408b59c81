import { exists, remove, syncParents } from '../base/files.ts'
import { mapConcurrently } from '../base/pacing.ts'
import type { StoredSession } from '../host/catalog.ts'
import { unplaced, type Placement } from '../registry/placement.ts'
import { LogDamage } from '../session-log/damage.ts'
import { findLog, type LogFile } from '../session-log/log-file.ts'
import { listSessionDirectories, pathOf } from '../session-log/store-scan.ts'
import { noteDeleted } from './deleted/index.ts'
import { sessionsIn, type JournalEntry } from './entry.ts'
import { Journal, type Unfinished } from './journal.ts'
import { messagesSince } from './marks.ts'
import { fromStoredPath } from './places.ts'
import {
  disposeOfRemoved,
  relocations,
  restoreRemoved,
  switchForward,
  withdrawAdded,
  type Relocation,
} from './switch.ts'

/** Whoever keeps the registry and the titles: the running host, or their files while DSH is stopped. */
export interface Bookkeeper {
  home: string
  /** Keeps sessions from being loaded, until `release`. Throws if one is at work. */
  hold(sessions: readonly StoredSession[]): Promise<void>
  release(): Promise<void>
  /** These logs are in the store, perhaps again. */
  arrived(sessions: readonly StoredSession[], options?: { rewritten?: boolean }): Promise<void>
  /** These logs have left it. */
  departed(ids: readonly string[]): void
  /** Idempotent, and passes over a workspace or a log that is gone. */
  restore(placements: readonly Placement[]): Promise<void>
  /** Drops cached titles and headers, and makes the title cache durable. */
  forget(ids: readonly string[]): Promise<void>
  /** Drops the ratings of those that the trash does not hold. Called once the files are where they will stay. */
  erase(ids: readonly string[]): Promise<void>
}

/** `kept`: it could not be undone without losing messages written since, so it was finished instead. */
export type RecoveryOutcome = 'undone' | 'kept' | 'finished'

/** Archiving something that the change did not bring: the one step that hides a conversation, so it comes last. */
export const retires = (entry: JournalEntry, { sessionId, archived }: Placement): boolean =>
  archived === true && !entry.added.some(({ id }) => id === sessionId)

/** An import may give a log other messages and another title under its id, so its cached record is of no use. */
const howArrived = ({ kind }: JournalEntry) => ({ rewritten: kind === 'import' || kind === 'undo-import' })

async function inStore(
  entry: JournalEntry,
  list: readonly Relocation[],
): Promise<(StoredSession & { file: LogFile })[]> {
  const found = []
  for (const { directory, aside } of list) {
    try {
      const file = (await exists(aside)) ? undefined : findLog(directory, entry.store!.encoding)
      if (file) found.push({ header: file.header, file })
    } catch (error) {
      // The host cannot be told about a log whose header is damaged.
      if (!(error instanceof LogDamage)) throw error
    }
  }
  return found
}

/** Once the old directory is back in the same place, `aside` of the new one exists, so the two are never confused. */
const published = (home: string, entry: JournalEntry) => inStore(entry, relocations(home, entry.added))

async function wasWrittenTo(home: string, entry: JournalEntry): Promise<boolean> {
  const marks = new Map(entry.added.map((mark) => [mark.id, mark]))
  for (const { header, file } of await published(home, entry)) {
    if ((await messagesSince(marks.get(header.id)!, file)) !== 0) return true
  }
  return false
}

async function assertNotTakenSince(home: string, entry: JournalEntry): Promise<void> {
  const parked = new Set<string>()
  for (const { id, aside } of relocations(home, entry.removed)) if (await exists(aside)) parked.add(id)
  if (parked.size === 0 || !entry.store) return
  for (const found of await listSessionDirectories(fromStoredPath(home, entry.store.root))) {
    if (parked.has(found.id) && findLog(pathOf(found), entry.store.encoding)) {
      throw new Error(`${found.id} was stored again in ${found.project} while its earlier log was set aside`)
    }
  }
}

async function discard(home: string, storedPaths: readonly string[]): Promise<void> {
  const paths = storedPaths.map((path) => fromStoredPath(home, path))
  for (const path of paths) await remove(path)
  await syncParents(paths)
}

async function rollBack(keeper: Bookkeeper, entry: JournalEntry): Promise<void> {
  const { home } = keeper
  const removedIds = new Set(entry.removed.map(({ id }) => id))
  const newIds = new Set(entry.added.map(({ id }) => id).filter((id) => !removedIds.has(id)))
  // A store without files cannot give a log back, so there the new sessions are put out of sight.
  const hidden = [...newIds].map((id) => ({ ...unplaced(id), archived: !entry.store }))
  await withdrawAdded(home, entry)
  await keeper.release()
  if (entry.store) keeper.departed([...newIds])
  await assertNotTakenSince(home, entry)
  await restoreRemoved(home, entry)
  await keeper.arrived(await inStore(entry, relocations(home, entry.removed)), howArrived(entry))
  await keeper.restore([...entry.before.filter(({ sessionId }) => !newIds.has(sessionId)), ...hidden])
  if (entry.store) await keeper.forget([...newIds])
  await discard(home, entry.discardOnRollback)
  if (entry.store) await keeper.erase([...newIds])
  await new Journal(home).abandon(entry)
}

async function rollForward(keeper: Bookkeeper, entry: JournalEntry): Promise<void> {
  await switchForward(keeper.home, entry)
  await keeper.arrived(await published(keeper.home, entry), howArrived(entry))
  // The original may have been continued too, so it stays in sight.
  await keeper.restore(entry.after.filter((placement) => !retires(entry, placement)))
  await new Journal(keeper.home).commit(entry)
}

/** Ends an entry that did not commit. It is undone, unless someone has continued a conversation that it added. */
export async function settle(keeper: Bookkeeper, entry: JournalEntry): Promise<RecoveryOutcome> {
  try {
    let inUse = await wasWrittenTo(keeper.home, entry)
    if (!inUse) {
      inUse = await keeper.hold(await published(keeper.home, entry)).then(
        () => wasWrittenTo(keeper.home, entry),
        (error: unknown) => {
          if ((error as { code?: unknown }).code === 'session-active') return true
          throw error
        },
      )
    }
    await (inUse ? rollForward(keeper, entry) : rollBack(keeper, entry))
    return inUse ? 'kept' : 'undone'
  } finally {
    await keeper.release()
  }
}

/** What is left to do for committed entries. It is done for many at once, since the title cache may be one file. */
export async function tidyUp(keeper: Bookkeeper, entries: readonly JournalEntry[]): Promise<void> {
  if (entries.length === 0) return
  const gone = new Set<string>()
  for (const entry of entries) {
    for (const id of entry.forgotten) gone.add(id)
    for (const { id } of entry.added) gone.delete(id)
  }
  async function clearFiles() {
    const removed = entries.flatMap((entry) => entry.removed)
    const discarded = entries.flatMap((entry) => entry.discardOnCommit)
    await disposeOfRemoved(keeper.home, removed)
    await discard(keeper.home, discarded)
    // The doctor's throwaway conversations leave no trace.
    await noteDeleted(
      keeper.home,
      entries.filter(({ plugin }) => plugin !== 'self-test'),
    )
  }
  await mapConcurrently([clearFiles, () => keeper.forget([...gone])], (step) => step())
  await keeper.erase([...gone])
  await new Journal(keeper.home).close(entries)
}

export interface Recovered extends Unfinished {
  /** Absent when the entry is still there: it is a newer release's, or shares a session with one, or `error` says why. */
  outcome?: RecoveryOutcome
  error?: unknown
}

/** Ends every unfinished entry, whichever plugin wrote it. The caller holds the lock, so none is still running. */
export async function recover(keeper: Bookkeeper): Promise<Recovered[]> {
  const journal = new Journal(keeper.home)
  const results: Recovered[] = []
  await journal.sweep()
  const all = await journal.unfinished()
  // One that does not say which sessions are its own stops new changes, but must not leave a known one half done.
  const newer = all.filter(({ entry, involvesAll }) => !entry && !involvesAll)
  const isFree = (id: string) => !newer.some(({ involves }) => involves(id))
  for (const unfinished of all) {
    const { committed } = unfinished
    const entry = sessionsIn(unfinished.entry).every(isFree) ? unfinished.entry : undefined
    try {
      const outcome = entry && (committed ? 'finished' : await settle(keeper, entry))
      if (entry && outcome !== 'undone') {
        // The crash may have come before their titles were saved.
        if (committed) await keeper.arrived(await published(keeper.home, entry), howArrived(entry))
        await tidyUp(keeper, [entry])
      }
      results.push({ ...unfinished, ...(outcome && { outcome }) })
    } catch (error) {
      results.push({ ...unfinished, error })
    }
  }
  return results
}

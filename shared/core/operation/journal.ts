import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import {
  exists,
  makeDirectory,
  move,
  namesIn,
  readIfSmall,
  remove,
  syncDirectory,
  syncParents,
  unlessMissing,
  writeAtomically,
  writeSynced,
} from '../base/files.ts'
import { mapConcurrently } from '../base/pacing.ts'
import { isEntryId, newEntryId, timeAfter, timeOfId } from './entry-id.ts'
import { readEntry, type JournalEntry, type Reading } from './entry.ts'
import { placesIn } from './places.ts'

/** However many changes each made: a batch leaves the history as a whole, and pushes out no more than one move does. */
const OPERATIONS_IN_HISTORY = 500
const COMMITTED = '.committed.json'

export interface EntryFile extends Reading {
  path: string
}

export interface Unfinished extends EntryFile {
  committed: boolean
}

async function readEntryFile(path: string, containing = ''): Promise<EntryFile | undefined> {
  const bytes = (await readIfSmall(path)) ?? (await unlessMissing(readFile(path)))
  return bytes?.includes(containing) ? { path, ...readEntry(bytes) } : undefined
}

/** One file per change: `<id>.json` until it commits, `<id>.committed.json` until it is tidied up, then in `history/`. */
export class Journal {
  readonly #pending: string
  readonly #history: string
  #time: number | undefined
  #count = 0

  constructor(home: string) {
    ;({ journal: this.#pending, history: this.#history } = placesIn(home))
  }

  /** Sorts after every id so far. The ids of one instance share a time, which marks them as one operation's. */
  async newId(): Promise<string> {
    this.#time ??= timeAfter([...(await namesIn(this.#pending)), ...(await namesIn(this.#history))])
    return newEntryId(this.#time, this.#count++)
  }

  /** Oldest first. Needs no lock to report, and the lock to act on. */
  async unfinished(): Promise<Unfinished[]> {
    // On some volumes macOS puts a `._` file beside each of ours.
    const names = (await namesIn(this.#pending)).filter((name) => /^[^.].*\.json$/.test(name)).sort()
    const files = await Promise.all(names.map((name) => readEntryFile(join(this.#pending, name))))
    return files.flatMap((file) => (file ? { ...file, committed: file.path.endsWith(COMMITTED) } : []))
  }

  async begin(entry: JournalEntry): Promise<void> {
    await makeDirectory(this.#pending)
    await writeAtomically(this.#openPath(entry), JSON.stringify(entry))
  }

  /** Puts parts of an open entry into the history ahead of its commit. That entry discards them if it is rolled back. */
  async record(parts: readonly JournalEntry[]): Promise<void> {
    if (parts.length === 0) return
    await makeDirectory(this.#history)
    await mapConcurrently(parts, (part) => writeSynced(this.historyPath(part.id), JSON.stringify(part)))
    await syncDirectory(this.#history)
  }

  async commit(entry: JournalEntry): Promise<void> {
    await move(this.#openPath(entry), this.#committedPath(entry))
    try {
      await syncParents([this.#committedPath(entry)])
    } catch (error) {
      // The caller rolls back next, and a crash during that must not find the entry committed.
      await move(this.#committedPath(entry), this.#openPath(entry))
      throw error
    }
  }

  isCommitted(entry: JournalEntry): Promise<boolean> {
    return exists(this.#committedPath(entry))
  }

  /** Ends an entry that was rolled back. Durable, since replaying it after its staging is gone would take a log away. */
  async abandon(entry: JournalEntry): Promise<void> {
    await remove(this.#openPath(entry))
    await syncParents([this.#openPath(entry)])
  }

  /** Ends committed entries that have been tidied up. */
  async close(entries: readonly JournalEntry[]): Promise<void> {
    if (entries.some(({ history }) => history)) await makeDirectory(this.#history)
    for (const entry of entries) {
      if (entry.history) await unlessMissing(move(this.#committedPath(entry), this.historyPath(entry.id)))
      else await remove(this.#committedPath(entry))
    }
    await syncParents(entries.map((entry) => this.#committedPath(entry)))
    const operations = [...Map.groupBy(await this.#historyIds(), timeOfId).values()]
    for (const id of operations.slice(OPERATIONS_IN_HISTORY).flat()) {
      const file = await this.recall(id)
      if (file?.entry || file?.isDamaged) await remove(file.path)
    }
  }

  /** Removes what a crash left of an entry that was still being written. */
  async sweep(): Promise<void> {
    for (const name of await namesIn(this.#pending)) if (name.endsWith('.tmp')) await remove(join(this.#pending, name))
  }

  historyPath(id: string): string {
    return join(this.#history, `${id}.json`)
  }

  async recall(id: string): Promise<EntryFile | undefined> {
    return isEntryId(id) ? readEntryFile(this.historyPath(id)) : undefined
  }

  /** Finished changes that were kept, newest first. `naming` passes quickly over those that lack that session. */
  async *history(naming?: string): AsyncGenerator<EntryFile> {
    for (const id of await this.#historyIds()) {
      const file = await readEntryFile(this.historyPath(id), naming && JSON.stringify(naming))
      if (file) yield file
    }
  }

  async #historyIds(): Promise<string[]> {
    const ids = (await namesIn(this.#history)).map((name) => name.replace(/\.json$/, ''))
    return ids.filter(isEntryId).sort().reverse()
  }

  #openPath({ id }: JournalEntry): string {
    return join(this.#pending, `${id}.json`)
  }

  #committedPath({ id }: JournalEntry): string {
    return join(this.#pending, `${id}${COMMITTED}`)
  }
}

import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import {
  exists,
  makeDirectory,
  move,
  namesIn,
  remove,
  syncDirectory,
  syncParents,
  unlessMissing,
  writeAtomically,
  writeSynced,
} from '../base/files.ts'
import { mapConcurrently } from '../base/pacing.ts'
import { entrySchema, type JournalEntry } from './entry.ts'
import { placesIn } from './places.ts'

const HISTORY_LENGTH = 500
const ENTRY_ID = /^\d{15}-[\da-f-]{36}$/
const COMMITTED = '.committed.json'

/** Sorts by time, and then by `index`, up to 65,535. */
export const newEntryId = (time = Date.now(), index = 0): string =>
  `${String(time).padStart(15, '0')}-${index.toString(16).padStart(4, '0')}${randomUUID().slice(4)}`

export interface Unfinished {
  path: string
  committed: boolean
  /** Absent when a later release wrote it, or it is damaged. Such a file is left alone. */
  entry?: JournalEntry
}

async function readEntry(path: string): Promise<JournalEntry | undefined> {
  const bytes = await unlessMissing(readFile(path))
  try {
    return entrySchema.parse(JSON.parse(new TextDecoder().decode(bytes)))
  } catch {
    return undefined
  }
}

/** One file per change: `<id>.json` until it commits, `<id>.committed.json` until it is tidied up, then in `history/`. */
export class Journal {
  readonly #pending: string
  readonly #history: string

  constructor(home: string) {
    ;({ journal: this.#pending, history: this.#history } = placesIn(home))
  }

  /** Oldest first. Needs no lock to report, and the lock to act on. */
  async unfinished(): Promise<Unfinished[]> {
    const names = (await namesIn(this.#pending)).filter((name) => name.endsWith('.json')).sort()
    return Promise.all(
      names.map(async (name) => {
        const path = join(this.#pending, name)
        const entry = await readEntry(path)
        return { path, committed: name.endsWith(COMMITTED), ...(entry && { entry }) }
      }),
    )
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
      if (entry.history) await move(this.#committedPath(entry), this.historyPath(entry.id))
      else await remove(this.#committedPath(entry))
    }
    await syncParents(entries.map((entry) => this.#committedPath(entry)))
    for (const id of (await this.#historyIds()).slice(HISTORY_LENGTH)) await remove(this.historyPath(id))
  }

  /** Removes what a crash left of an entry that was still being written. */
  async sweep(): Promise<void> {
    for (const name of await namesIn(this.#pending)) if (name.endsWith('.tmp')) await remove(join(this.#pending, name))
  }

  historyPath(id: string): string {
    return join(this.#history, `${id}.json`)
  }

  async recall(id: string): Promise<JournalEntry | undefined> {
    return ENTRY_ID.test(id) ? readEntry(this.historyPath(id)) : undefined
  }

  /** Finished changes that were kept, newest first. */
  async *history(): AsyncGenerator<JournalEntry> {
    for (const id of await this.#historyIds()) {
      const entry = await this.recall(id)
      if (entry) yield entry
    }
  }

  async #historyIds(): Promise<string[]> {
    const ids = (await namesIn(this.#history)).map((name) => name.replace(/\.json$/, ''))
    return ids
      .filter((id) => ENTRY_ID.test(id))
      .sort()
      .reverse()
  }

  #openPath({ id }: JournalEntry): string {
    return join(this.#pending, `${id}.json`)
  }

  #committedPath({ id }: JournalEntry): string {
    return join(this.#pending, `${id}${COMMITTED}`)
  }
}

import { readFileSync, statSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf, makeDirectory, mapConcurrently, namesIn, pace, remove, report } from '@dsh-housekeeping/core/base'
import { lockHome } from '@dsh-housekeeping/core/operation'
import { searchFolder } from './folder.ts'
import { StoredText } from './stored-text.ts'

/** What does not fit is read from its file by each search. */
const MAX_HELD = 48 * 2 ** 20
const MAX_UNSAVED = 24 * 2 ** 20
const KEEP_MS = 5 * 60_000
const WATCH_MS = 250
const FILES_PER_LOCK = 100
/** Longer than a change that waits for the lock takes to try again. */
const PAUSE_MS = 15

interface Unsaved {
  /** Undefined removes the file. */
  text: StoredText | undefined
  /** Whether the log that it was read from is still there. */
  hasLog: () => boolean
}

/**
 * Search's side files. Memory only mirrors them, and for a few minutes: whichever plugin or process deletes a
 * conversation removes its side files, and what has no file is let go.
 */
export class TextCache {
  readonly #home: string
  readonly #folder: string
  readonly #held = new Map<string, StoredText>()
  readonly #unsaved = new Map<string, Unsaved>()
  /** Read from their files, and not held yet. */
  readonly #wanted = new Set<string>()
  #heldBytes = 0
  #unsavedBytes = 0
  #onDisk = new Set<string>()
  #searches = 0
  #isStopped = false
  #saving: Promise<void> | undefined
  #watch: NodeJS.Timeout | undefined

  constructor(home: string) {
    this.#home = home
    this.#folder = searchFolder(home)
  }

  /** What `search` puts is saved after it has answered. */
  async during<Result>(search: () => Promise<Result>): Promise<Result> {
    this.#searches++
    clearInterval(this.#watch)
    try {
      await this.#list()
      return await search()
    } finally {
      if (--this.#searches === 0 && !this.#isStopped) this.#rest()
    }
  }

  get(name: string): StoredText | undefined {
    if (this.#unsaved.has(name)) return this.#unsaved.get(name)!.text
    const held = this.#held.get(name)
    if (held || !this.#onDisk.has(name)) return held
    this.#wanted.add(name)
    return this.#read(name)
  }

  async put(name: string, text: StoredText | undefined, hasLog: () => boolean): Promise<void> {
    if (this.#isStopped) return
    this.#release(name)
    this.#settle(name)
    this.#unsaved.set(name, { text, hasLog })
    this.#unsavedBytes += text?.bytes.length ?? 0
    // A search does not wait behind a change: then this much is not kept.
    while (this.#unsavedBytes > MAX_UNSAVED) await this.#saveSome({ retries: false })
  }

  /** What has not been saved is read again by a later search. */
  async stop(): Promise<void> {
    this.#isStopped = true
    for (const name of this.#unsaved.keys()) this.#settle(name)
    await this.#saving
    this.#forget()
  }

  #read(name: string): StoredText | undefined {
    try {
      return StoredText.parse(readFileSync(this.#folder + sep + name))
    } catch {
      return undefined
    }
  }

  /** Not during the search, whose answer would wait for the memory to grow and for the collection that this sets off. */
  async #holdWanted(): Promise<void> {
    await sleep(PAUSE_MS)
    for (const name of this.#wanted) {
      if (this.#searches > 0 || this.#isStopped) return
      this.#wanted.delete(name)
      const text = this.#heldBytes < MAX_HELD && !this.#unsaved.has(name) ? this.#read(name) : undefined
      if (text) this.#hold(name, text)
      await pace()
    }
  }

  #hold(name: string, text: StoredText): void {
    this.#release(name)
    if (this.#heldBytes >= MAX_HELD) return
    this.#held.set(name, text)
    this.#heldBytes += text.bytes.length
  }

  #release(name: string): void {
    this.#heldBytes -= this.#held.get(name)?.bytes.length ?? 0
    this.#held.delete(name)
  }

  #settle(name: string): void {
    this.#unsavedBytes -= this.#unsaved.get(name)?.text?.bytes.length ?? 0
    this.#unsaved.delete(name)
  }

  async #list(): Promise<void> {
    this.#onDisk = new Set(await namesIn(this.#folder).catch(() => []))
    for (const name of this.#held.keys()) if (!this.#onDisk.has(name)) this.#release(name)
  }

  #rest(): void {
    void this.#saveAll()
    void this.#holdWanted()
    const until = performance.now() + KEEP_MS
    let listedAt: number | undefined
    const look = async () => {
      const changedAt = statSync(this.#folder, { throwIfNoEntry: false })?.mtimeMs ?? 0
      // Some file systems keep that time in whole seconds or worse.
      if (changedAt !== listedAt || Math.abs(Date.now() - changedAt) < 3000) await this.#list()
      listedAt = changedAt
      if (performance.now() > until) this.#forget()
    }
    this.#watch = setInterval(() => void look().catch(() => this.#forget()), WATCH_MS).unref()
  }

  #forget(): void {
    clearInterval(this.#watch)
    for (const name of this.#held.keys()) this.#release(name)
  }

  async #saveAll(): Promise<void> {
    for (await sleep(PAUSE_MS); this.#unsaved.size > 0 && this.#searches === 0; await sleep(PAUSE_MS)) {
      await this.#saveSome({ retries: true })
    }
  }

  #saveSome({ retries }: { retries: boolean }): Promise<void> {
    return (this.#saving ??= this.#save(retries).finally(() => (this.#saving = undefined)))
  }

  async #save(retries: boolean): Promise<void> {
    const some: [string, Unsaved][] = []
    for (const entry of this.#unsaved) if (some.push(entry) === FILES_PER_LOCK) break
    try {
      // A delete lists the side files first and takes the log away later, all under this lock. So a file that is written
      // under it, while its log is there, can be missed by no delete.
      const unlock = await lockHome(this.#home, { waitMs: 0 })
      try {
        await makeDirectory(this.#folder)
        await mapConcurrently(some, ([name, unsaved]) => this.#write(name, unsaved))
      } finally {
        unlock()
      }
    } catch (error) {
      if (codeOf(error) === 'home-busy' && retries) return sleep(WATCH_MS)
      if (codeOf(error) !== 'home-busy') report('search could not keep what it read', error)
      for (const name of this.#unsaved.keys()) this.#settle(name)
    }
  }

  /** It is not synced: a file that a power cut tore fails its checksum. */
  async #write(name: string, unsaved: Unsaved): Promise<void> {
    const { text, hasLog } = unsaved
    const path = join(this.#folder, name)
    const isKept = text !== undefined && hasLog()
    await (isKept ? writeFile(path, text.bytes, { mode: 0o600 }) : remove(path))
    if (this.#unsaved.get(name) !== unsaved) return
    this.#settle(name)
    if (!isKept) return
    this.#onDisk.add(name)
    this.#hold(name, text)
  }
}

import { readdirSync, statSync } from 'node:fs'
import { sep } from 'node:path'
import { isMissing } from '../base/files.ts'
import { pace } from '../base/pacing.ts'
import { Refusal } from '../base/refusal.ts'
import { LogDamage } from '../session-log/damage.ts'
import { LogDigest } from '../session-log/digest.ts'
import type { Header } from '../session-log/header.ts'
import { parseLogFileName } from '../session-log/layout.ts'
import type { Catalog } from './catalog.ts'
import type { Host } from './host.ts'
import type { Listing } from './titles.ts'

export interface ListingRow extends Listing {
  id: string
  /** `missing`: the root has no log. `damaged`: its header cannot be read. */
  state: 'stored' | 'missing' | 'damaged'
  header: Header | undefined
  /** The sidebar's date: the last prompt, or else the creation. A copy or a mere open changes the file's time. */
  lastActivityAt: number | undefined
  /** With its side conversations, of which there are `sides`. */
  subagentIds: string[]
  sides: number
  /** Of the whole tree, root first. Empty, with no bytes and no file time, on a store without files. */
  directories: string[]
  bytes: number
  mtimeMs: number | undefined
}

interface Footprint {
  bytes: number
  /** Of the newest log; undefined when there is none. */
  mtimeMs: number | undefined
}

/** Synchronous, because a listing measures thousands and the thread pool would make each ten times dearer. */
function measure(directories: readonly string[]): Footprint {
  const footprint: Footprint = { bytes: 0, mtimeMs: undefined }
  for (const directory of directories) {
    try {
      for (const name of readdirSync(directory)) {
        const stats = statSync(directory + sep + name, { throwIfNoEntry: false })
        if (!stats?.isFile()) continue
        footprint.bytes += stats.size
        if (parseLogFileName(name)) footprint.mtimeMs = Math.max(footprint.mtimeMs ?? 0, stats.mtimeMs)
      }
    } catch (error) {
      if (!isMissing(error)) throw error
    }
  }
  return footprint
}

const UNKNOWN: Listing = { title: undefined, lastPromptAt: undefined, blank: undefined }

async function scan(host: Host, catalog: Catalog, id: string, signal?: AbortSignal): Promise<Listing | 'damaged'> {
  const digest = new LogDigest()
  try {
    const session = catalog.get(id)
    if (session) for await (const { text } of host.store.read(session, signal)) digest.addLines(text)
  } catch (error) {
    if (error instanceof Refusal) return 'damaged'
    // Another tab has just deleted it.
    if (isMissing(error)) return UNKNOWN
    // What precedes the damage still names the conversation.
    if (!(error instanceof LogDamage)) throw error
    return { title: digest.title, lastPromptAt: digest.lastPromptAt, blank: false }
  }
  return { title: digest.title, lastPromptAt: digest.lastPromptAt, blank: digest.turns === 0 }
}

/**
 * Rows for many conversations, from the host's title cache and the sizes of files. A log that the cache does not cover
 * is read once, and again only when it changes: keep one `Lister` for as long as the plugin runs.
 */
export class Lister {
  readonly #scanned = new Map<string, { stamp: string; listing: Listing | 'damaged' }>()
  readonly #seen = new WeakSet<Catalog>()

  async rows(host: Host, catalog: Catalog, ids: readonly string[], signal?: AbortSignal): Promise<ListingRow[]> {
    if (!this.#seen.has(catalog)) this.forget([...this.#scanned.keys()].filter((id) => !catalog.listedHeader(id)))
    this.#seen.add(catalog)
    const loaded = host.store.loadedIds()
    const rows: ListingRow[] = []
    for (const id of ids) {
      rows.push(await this.#row(host, catalog, id, loaded.has(id), signal))
      await pace(signal)
    }
    return rows
  }

  /** Drops the titles that were read from these logs. */
  forget(ids: readonly string[]): void {
    for (const id of ids) this.#scanned.delete(id)
  }

  async #row(host: Host, catalog: Catalog, id: string, loaded: boolean, signal?: AbortSignal): Promise<ListingRow> {
    const header = catalog.listedHeader(id)
    if (loaded) await host.store.flush([id])
    const subagentIds = catalog.descendantIds(id)
    const ownDirectories = catalog.directoriesOf(id)
    const subagentDirectories = subagentIds.flatMap(catalog.directoriesOf)
    const own = measure(ownDirectories)
    const row = {
      id,
      header,
      subagentIds,
      sides: subagentIds.filter((member) => catalog.listedHeader(member)?.origin === 'side').length,
      directories: [...ownDirectories, ...subagentDirectories],
      bytes: own.bytes + measure(subagentDirectories).bytes,
      mtimeMs: own.mtimeMs,
    }
    const hasLog = loaded || !host.store.files || own.mtimeMs !== undefined
    if (!header || !hasLog) {
      const state = own.mtimeMs !== undefined && catalog.has(id) ? 'damaged' : 'missing'
      const lastKnown = host.titles.lastKnown(id) ?? UNKNOWN
      return { ...row, ...lastKnown, state, lastActivityAt: lastKnown.lastPromptAt ?? own.mtimeMs }
    }
    // The cache lags behind a loaded session, for instance after a rename.
    const cached = loaded ? undefined : host.titles.cached(header)
    let listing: Listing | 'damaged' | undefined = cached?.title === undefined ? undefined : cached
    if (!listing) {
      const stamp = `${header.createdAt}:${host.store.files ? `${own.bytes}:${own.mtimeMs}` : await host.store.stamp({ header })}`
      const known = this.#scanned.get(id)
      listing = known?.stamp === stamp ? known.listing : await scan(host, catalog, id, signal)
      this.#scanned.set(id, { stamp, listing })
    }
    if (listing === 'damaged') return { ...row, ...UNKNOWN, state: 'damaged', lastActivityAt: own.mtimeMs }
    return {
      ...row,
      ...listing,
      state: 'stored',
      lastActivityAt: Math.max(header.createdAt, listing.lastPromptAt ?? 0),
    }
  }
}

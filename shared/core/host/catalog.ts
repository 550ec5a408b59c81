import { pace } from '../base/pacing.ts'
import { reasonOf, Refusal } from '../base/refusal.ts'
import { LogDamage } from '../session-log/damage.ts'
import { isSubagent, type Header } from '../session-log/header.ts'
import { findLog, type LogFile } from '../session-log/log-file.ts'
import { listSessionDirectories, pathOf } from '../session-log/store-scan.ts'
import { because, type Reason } from '../wording/index.ts'
import type { FileStore, Listed } from './persistence.ts'

export interface StoredSession {
  header: Header
  /** Absent on a store that keeps no file per session, and for a new session that has not been written yet. */
  file?: LogFile
}

/** A conversation: its root, then its subagents and side conversations, parents first. A fork is not one of them. */
export type Tree = [StoredSession, ...StoredSession[]]

/** The session whose conversation this one is part of: a subagent's parent, or the source of a side conversation of DSH 0.2. */
export const ownerOf = (header: Header | undefined): string | undefined =>
  isSubagent(header) || header?.origin === 'side' ? header?.parentSession : undefined

/** `cause` is an error or a `Reason`. */
export function unreadable(id: string, cause: unknown): Refusal {
  const isReason = !(cause instanceof Error) && typeof cause === 'object'
  const why = isReason ? (cause as Reason) : reasonOf(cause)
  return new Refusal(409, 'session-unreadable', because('log-of-unreadable', { id, why }))
}

export const notFound = (id: string): Refusal =>
  new Refusal(404, 'session-not-found', because('no-such-conversation', { id }))

export const loneSubagent = (id: string): Refusal =>
  new Refusal(400, 'subagent-session', because('lone-subagent', { id }))

/** One listing of the store. Which sessions exist is fixed; each is read afresh whenever it is asked for. */
export class Catalog {
  readonly #lineage: ReadonlyMap<string, Header | undefined>
  readonly #read: (id: string) => StoredSession | undefined
  readonly #children = new Map<string, string[]>()
  /** Every directory that is named for the id, with or without a log. None on a store without files. */
  readonly directoriesOf: (id: string) => string[]

  /** `lineage` has undefined for an id whose header is damaged. */
  constructor(
    lineage: ReadonlyMap<string, Header | undefined>,
    read: (id: string) => StoredSession | undefined,
    directoriesOf: (id: string) => string[] = () => [],
  ) {
    this.directoriesOf = directoriesOf
    this.#lineage = lineage
    this.#read = read
    for (const [id, header] of lineage) {
      const owner = ownerOf(header)
      if (owner === undefined) continue
      const siblings = this.#children.get(owner)
      if (siblings) siblings.push(id)
      else this.#children.set(owner, [id])
    }
  }

  ids(): string[] {
    return [...this.#lineage.keys()]
  }

  /** Whether the id is taken, by a damaged log too. */
  has(id: string): boolean {
    return this.#lineage.has(id) && (this.#lineage.get(id) === undefined || this.get(id) !== undefined)
  }

  /** Whether it heads a conversation. A side conversation does once its source is gone; a subagent never. */
  isRoot(id: string): boolean {
    const header = this.#lineage.get(id)
    return !isSubagent(header) && !this.#lineage.has(ownerOf(header) ?? '')
  }

  /** The session that heads the conversation of this one. */
  rootOf(id: string): string {
    const path = new Set([id])
    for (const member of path) {
      const owner = ownerOf(this.#lineage.get(member))
      if (owner !== undefined && this.#lineage.has(owner)) path.add(owner)
    }
    return [...path].at(-1)!
  }

  /** The header as it was at the listing. Opens no file. */
  listedHeader(id: string): Header | undefined {
    return this.#lineage.get(id)
  }

  /** Refuses with `session-unreadable` when the header is damaged. */
  get(id: string): StoredSession | undefined {
    try {
      return this.#lineage.has(id) ? this.#read(id) : undefined
    } catch (error) {
      throw error instanceof LogDamage ? unreadable(id, error) : error
    }
  }

  /** The subagents and side conversations under an id, parents first, whether or not that id still has a log. */
  descendantIds(id: string): string[] {
    const ids = new Set([id])
    // A set visits what is added while it is iterated, and nothing twice, so a cycle ends.
    for (const parent of ids) for (const child of this.#children.get(parent) ?? []) ids.add(child)
    return [...ids].slice(1)
  }

  descendants(id: string): StoredSession[] {
    return this.descendantIds(id).flatMap((child) => this.get(child) ?? [])
  }

  /** Refuses an unknown id, and one that is no root: that goes wherever its conversation goes. */
  conversation(id: string): Tree {
    const root = this.get(id)
    if (!root) throw notFound(id)
    if (isSubagent(root.header) || !this.isRoot(id)) throw loneSubagent(id)
    return [root, ...this.descendants(id)]
  }
}

export interface CatalogSources {
  /** Sessions in memory. A new one is not stored until its first write. */
  loaded: readonly Header[]
  /** Headers that the host has read already. Lineage never changes, so these spare us opening every log. */
  known(id: string): Header | undefined
}

export async function catalogOfFiles(
  { root, encoding, directoryOf }: FileStore,
  sources: CatalogSources,
): Promise<Catalog> {
  const directories = Map.groupBy(await listSessionDirectories(root), ({ id }) => id)
  const loaded = new Map(sources.loaded.map((header) => [header.id, header]))
  const read = (id: string): StoredSession | undefined => {
    for (const directory of directories.get(id) ?? []) {
      const file = findLog(pathOf(directory), encoding)
      if (file?.header.id === id) return { header: file.header, file }
      if (file) throw new LogDamage(because('log-of-another', { path: file.path, id: file.header.id }))
    }
    const header = loaded.get(id)
    // A loaded session may have had its first write since the listing.
    const file = header && findLog(directoryOf(header), encoding)
    return header && { header, ...(file && { file }) }
  }
  const lineage = new Map<string, Header | undefined>(loaded)
  for (const id of directories.keys()) {
    try {
      const header = sources.known(id) ?? read(id)?.header
      if (header) lineage.set(id, header)
    } catch (error) {
      if (!(error instanceof LogDamage)) throw error
      lineage.set(id, undefined)
    }
    const turn = pace()
    if (turn) await turn
  }
  return new Catalog(lineage, read, (id) => directories.get(id)?.map(pathOf) ?? [])
}

export function catalogOfListing(listed: readonly Listed[], loaded: readonly Header[]): Catalog {
  const headers = new Map([...loaded, ...listed.map(({ header }) => header)].map((header) => [header.id, header]))
  return new Catalog(headers, (id) => {
    const header = headers.get(id)
    return header && { header }
  })
}

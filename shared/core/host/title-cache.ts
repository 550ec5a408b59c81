import type { Header } from '../session-log/header.ts'
import { storageTable, type HostContext, type StorageTable } from './context.ts'

export type CacheRows = Record<string, { ver: number; seq: number; val: unknown }>

export interface CacheRecord {
  identity: { createdAt: number; cwd?: string; [field: string]: unknown }
  rows: CacheRows
}

/** Private: the two copies in memory of a table that is stored as one file. */
interface TableInternals {
  records?: unknown
  host?: { unit?: { state?: { tables?: unknown } } }
}

/**
 * The host's projection cache, from which unloaded conversations get their titles. DSH 0.1 rewrites the whole file on
 * every put, so there changes are made in memory and written once, by `save`.
 */
export class TitleCache {
  readonly #table: StorageTable<CacheRecord> | undefined
  readonly #memories: Map<string, CacheRecord>[] | undefined
  #lastChanged: string | undefined

  constructor(ctx: HostContext, storedAsOneFile: boolean) {
    this.#table = storageTable(ctx, 'session_projcache', 'sessions')
    const { records, host } = (this.#table ?? {}) as TableInternals
    const tables = host?.unit?.state?.tables
    const memories: unknown[] = [records, tables instanceof Map && tables.get('sessions')]
    if (storedAsOneFile && memories.every((memory) => memory instanceof Map)) this.#memories = memories
  }

  get(id: string): CacheRecord | undefined {
    return this.#table?.get(id)
  }

  /** The rows that the host would use for this log. */
  rowsOf({ id, createdAt, cwd }: Header): CacheRows | undefined {
    const record = this.get(id)
    return record?.identity.createdAt === createdAt && record.identity.cwd === cwd ? record.rows : undefined
  }

  async set(id: string, record: CacheRecord | undefined): Promise<void> {
    if (!this.#memories) return this.#write(id, record)
    if (!record && !this.get(id)) return
    for (const memory of this.#memories) {
      if (record) memory.set(id, record)
      else memory.delete(id)
    }
    this.#lastChanged = id
  }

  /** Waits for the writes that the host has queued. It writes a record when it unloads a session. */
  async settle(): Promise<void> {
    await this.#table?.delete('')
  }

  async save(): Promise<void> {
    const id = this.#lastChanged
    if (id === undefined) return
    await this.settle()
    const record = this.get(id)
    // Deleting an absent key writes nothing, so there has to be something to delete. It matches no log.
    if (!record) for (const memory of this.#memories ?? []) memory.set(id, { identity: { createdAt: 0 }, rows: {} })
    await this.#write(id, record)
    this.#lastChanged = undefined
  }

  async #write(id: string, record: CacheRecord | undefined): Promise<void> {
    await (record ? this.#table?.put(id, record) : this.#table?.delete(id))
  }
}

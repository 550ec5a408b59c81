import type { Header } from '../session-log/header.ts'
import { storageTable, type HostContext, type StorageTable } from './context.ts'
import { rewriteRecords } from './title-file.ts'

export type CacheRows = Record<string, { ver: number; seq: number; val: unknown }>

export interface CacheRecord {
  identity: { createdAt: number; cwd?: string; [field: string]: unknown }
  rows: CacheRows
}

/** Private: the two copies in memory of a table that is stored as one file, that file, and the queue of its writes. */
interface TableInternals {
  records?: unknown
  host?: { unit?: { path?: unknown; state?: { tables?: unknown } }; enqueue?(job: () => Promise<void>): Promise<void> }
}

/**
 * The host's projection cache, from which unloaded conversations get their titles. DSH 0.1 rewrites the whole file on
 * every put, so there changes are made in memory and written once, by `save`.
 */
export class TitleCache {
  readonly #table: StorageTable<CacheRecord> | undefined
  readonly #memories: Map<string, CacheRecord>[] | undefined
  /** For each id changed since the last save, whether it had a record before. */
  readonly #changed = new Map<string, boolean>()
  #saving: Promise<unknown> = Promise.resolve()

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
    // Nothing changes during a save: the host's write of an earlier value would land on top of this one.
    await this.#saving
    // Noted even if memory has no such record: after a save that failed, the file still may.
    if (!this.#changed.has(id)) this.#changed.set(id, this.get(id) !== undefined)
    for (const memory of this.#memories) {
      if (record) memory.set(id, record)
      else memory.delete(id)
    }
  }

  /** Waits for the writes that the host has queued. It writes a record when it unloads a session. */
  async settle(): Promise<void> {
    await this.#table?.delete('')
  }

  /** Makes every change so far durable. What one call fails to write, the next tries again. */
  save(): Promise<void> {
    const saving = this.#saving.then(() => this.#saveChanged())
    this.#saving = saving.catch(() => {})
    return saving
  }

  async #saveChanged(): Promise<void> {
    const [id] = this.#changed.keys()
    if (id === undefined) return
    // Whatever the fault, the host's own write either succeeds or reports it.
    await this.#rewrite().catch(() => this.#saveWhole(id))
    this.#changed.clear()
  }

  /** Takes a turn in the host's queue, so that none of its writes runs meanwhile. */
  async #rewrite(): Promise<void> {
    const { host } = this.#table as TableInternals
    const path = host?.unit?.path
    if (!host?.enqueue || typeof path !== 'string') throw new TypeError('the table names no file')
    await host.enqueue(() => {
      const changes = [...this.#changed].map(([id, wasStored]) => [id, { wasStored, record: this.get(id) }] as const)
      return rewriteRecords(path, new Map(changes))
    })
  }

  async #saveWhole(id: string): Promise<void> {
    await this.settle()
    const record = this.get(id)
    // Deleting an absent key writes nothing, so there has to be something to delete. It matches no log.
    if (!record) for (const memory of this.#memories ?? []) memory.set(id, { identity: { createdAt: 0 }, rows: {} })
    await this.#write(id, record)
  }

  async #write(id: string, record: CacheRecord | undefined): Promise<void> {
    await (record ? this.#table?.put(id, record) : this.#table?.delete(id))
  }
}

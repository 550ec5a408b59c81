import type { LogDigest } from '../session-log/digest.ts'
import type { Header } from '../session-log/header.ts'
import { valueAt } from '../session-log/rows.ts'
import { storageTable, type HostContext, type StorageTable } from './context.ts'
import type { LoadedLog } from './persistence.ts'

export type CacheRows = Record<string, { ver: number; seq: number; val: unknown }>

export interface CacheRecord {
  identity: { createdAt: number; cwd?: string; [field: string]: unknown }
  rows: CacheRows
}

export interface Listing {
  title: string | undefined
  lastPromptAt: number | undefined
  blank: boolean | undefined
}

/** What DSH 0.2 sends to tabs with a new row. */
export interface Projections {
  asOfSeq: number
  values: Record<string, unknown>
}

export interface TitleSource {
  /** The same log, under this id, whose record can be carried over. */
  carryFrom?: string | undefined
  digest?: LogDigest | undefined
  /** Reads the log, when there is neither a digest nor a record. */
  scan: () => Promise<LogDigest>
}

function listingOf(rows: CacheRows): Listing {
  const title = rows.title?.val
  const lastPromptAt = valueAt(rows.sessionListMetadata?.val, 'lastPromptAt')
  const blank = valueAt(rows.sessionListMetadata?.val, 'blank')
  return {
    title: typeof title === 'string' ? title : undefined,
    lastPromptAt: typeof lastPromptAt === 'number' ? lastPromptAt : undefined,
    blank: typeof blank === 'boolean' ? blank : undefined,
  }
}

/** The host's projection cache, from which unloaded conversations get their titles. */
export abstract class Titles {
  protected readonly ctx: HostContext
  protected readonly table: StorageTable<CacheRecord> | undefined

  constructor(ctx: HostContext) {
    this.ctx = ctx
    this.table = storageTable(ctx, 'session_projcache', 'sessions')
  }

  /** Makes the record of a log that is new to the host. `loaded` is what `Persistence.confirm` gave. */
  abstract learn(header: Header, source: TitleSource, loaded: LoadedLog | undefined): Promise<Projections | undefined>

  /** Makes every change so far durable. */
  abstract save(): Promise<void>

  /** What the sidebar shows for an unloaded session. It can lag behind the log. */
  cached(header: Header): Listing | undefined {
    const rows = this.#rowsOf(header)
    return rows && listingOf(rows)
  }

  /** The same for an id whose log is gone or damaged, so that its record cannot be matched against a header. */
  lastKnown(id: string): Listing | undefined {
    const record = this.table?.get(id)
    return record && listingOf(record.rows)
  }

  /** `cached` in the form that tabs are sent. */
  cachedProjections(header: Header): Projections | undefined {
    const { title, sessionListMetadata } = this.#rowsOf(header) ?? {}
    if (!title || !sessionListMetadata) return undefined
    const asOfSeq = Math.min(title.seq, sessionListMetadata.seq)
    return { asOfSeq, values: { title: title.val, sessionListMetadata: sessionListMetadata.val } }
  }

  async forget(ids: readonly string[]): Promise<void> {
    if (ids.length > 0) await this.settle()
    for (const id of ids) await this.set(id, undefined)
  }

  /** Waits for the writes that the host has queued. It writes a record when it unloads a session. */
  async settle(): Promise<void> {
    await this.table?.delete('')
  }

  protected async set(id: string, record: CacheRecord | undefined): Promise<void> {
    await (record ? this.table?.put(id, record) : this.table?.delete(id))
  }

  /** The rows that the host would use for this log. */
  #rowsOf({ id, createdAt, cwd }: Header): CacheRows | undefined {
    const record = this.table?.get(id)
    return record?.identity.createdAt === createdAt && record.identity.cwd === cwd ? record.rows : undefined
  }
}

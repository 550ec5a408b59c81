import type { LogDigest } from '../session-log/digest.ts'
import type { Header } from '../session-log/header.ts'
import { valueAt, type Row } from '../session-log/rows.ts'
import { service, type HostContext } from './context.ts'
import type { LoadedLog } from './persistence.ts'
import { TitleCache, type CacheRows } from './title-cache.ts'

/** The projections that `LogDigest.listingEvents` decides completely. */
const LISTING_KEYS = ['title', 'sessionListMetadata', 'subagent']
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}/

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

interface ProjectionsService {
  restore(checkpoint: CacheRows, events: readonly Row[], baseSeq: number): { checkpoint: CacheRows }
}

interface CacheService {
  coldSnapshot(header: Header, inheritedEventCount: number, events: readonly Row[]): Projections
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

export class Titles {
  readonly #ctx: HostContext
  readonly #cache: TitleCache

  constructor(ctx: HostContext, storedAsOneFile: boolean) {
    this.#ctx = ctx
    this.#cache = new TitleCache(ctx, storedAsOneFile)
  }

  /** What the sidebar shows for an unloaded session. It can lag behind the log. */
  cached(header: Header): Listing | undefined {
    const rows = this.#cache.rowsOf(header)
    return rows && listingOf(rows)
  }

  /** The same for an id whose log is gone or damaged, so that its record cannot be matched against a header. */
  lastKnown(id: string): Listing | undefined {
    const record = this.#cache.get(id)
    return record && listingOf(record.rows)
  }

  /** `cached` in the form that tabs are sent. */
  cachedProjections(header: Header): Projections | undefined {
    const { title, sessionListMetadata } = this.#cache.rowsOf(header) ?? {}
    if (!title || !sessionListMetadata) return undefined
    const asOfSeq = Math.min(title.seq, sessionListMetadata.seq)
    return { asOfSeq, values: { title: title.val, sessionListMetadata: sessionListMetadata.val } }
  }

  /** DSH 0.2: the host folds the log that it has just read. */
  async fromLoadedLog({ header, inheritedEventCount = 0, events }: LoadedLog): Promise<Projections | undefined> {
    // A record of the same identity would seed the fold, whichever log it came from.
    await this.#cache.set(header.id, undefined)
    const cache = service<CacheService>(this.#ctx, 'sessionProjectionCache')
    const projections = cache?.coldSnapshot(header, inheritedEventCount, events)
    await this.#cache.settle()
    return projections
  }

  /** DSH 0.1: a record made without loading the log. The host folds any row that it lacks when the session is opened. */
  async fromSummary(header: Header, { carryFrom, digest, scan }: TitleSource): Promise<void> {
    const carried = carryFrom === undefined ? {} : this.#portableRows(carryFrom, header)
    const summary = digest ?? (carried.title ? undefined : await scan())
    const projections = service<ProjectionsService>(this.#ctx, 'sessionProjections')
    const folded = summary && projections?.restore({}, summary.listingEvents, 0).checkpoint
    const rows = { ...carried }
    for (const key of LISTING_KEYS) {
      const row = folded?.[key]
      // Tabs keep the value with the higher seq, and the carried row may have seen further.
      if (row) rows[key] = { ...row, seq: Math.max(row.seq, carried[key]?.seq ?? -1) }
    }
    const { createdAt, cwd } = header
    await this.#cache.set(header.id, { identity: { createdAt, ...(cwd !== undefined && { cwd }) }, rows })
  }

  async forget(ids: readonly string[]): Promise<void> {
    if (ids.length > 0) await this.#cache.settle()
    for (const id of ids) await this.#cache.set(id, undefined)
  }

  /** Makes every change so far durable. */
  save(): Promise<void> {
    return this.#cache.save()
  }

  /** A row seeds later folds, so one that may name a session or the old folder is left for the host to fold again. */
  #portableRows(id: string, header: Header): CacheRows {
    const record = this.#cache.get(id)
    if (record?.identity.createdAt !== header.createdAt) return {}
    const oldFolder = JSON.stringify(record.identity.cwd ?? '\0').slice(1, -1)
    const isPortable = (json: string) => !UUID.test(json) && !json.includes(oldFolder)
    const rows = Object.entries(record.rows)
    return Object.fromEntries(
      rows.filter(([key, row]) => LISTING_KEYS.includes(key) || isPortable(JSON.stringify(row))),
    )
  }
}

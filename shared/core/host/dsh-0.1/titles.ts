import type { Header } from '../../session-log/header.ts'
import type { Row } from '../../session-log/rows.ts'
import { service } from '../context.ts'
import { Titles, type CacheRecord, type CacheRows, type TitleSource } from '../titles.ts'

/** The projections that `LogDigest.listingEvents` decides completely. */
const LISTING_KEYS = ['title', 'sessionListMetadata', 'subagent']
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}/

interface ProjectionsService {
  restore(checkpoint: CacheRows, events: readonly Row[], baseSeq: number): { checkpoint: CacheRows }
}

/** Private: the two copies in memory of a table that is stored as one file. */
function memoriesOf(table: { records?: unknown; host?: { unit?: { state?: { tables?: unknown } } } } = {}) {
  const tables = table.host?.unit?.state?.tables
  const memories: unknown[] = [table.records, tables instanceof Map && tables.get('sessions')]
  return memories.every((memory) => memory instanceof Map) ? (memories as Map<string, CacheRecord>[]) : undefined
}

/** DSH rewrites the whole file on every put, so changes are made in memory and written once, by `save`. */
export class TitlesInOneFile extends Titles {
  readonly #memories = memoriesOf(this.table as object | undefined)
  /** One of the ids that were set since the last save. */
  #unsaved: string | undefined
  #saving: Promise<unknown> = Promise.resolve()

  /** A record made without loading the log. The host folds any row that it lacks when the session is opened. */
  async learn(header: Header, { carryFrom, digest, scan }: TitleSource): Promise<undefined> {
    const carried = carryFrom === undefined ? {} : this.#portableRows(carryFrom, header)
    const summary = digest ?? (carried.title ? undefined : await scan())
    const projections = service<ProjectionsService>(this.ctx, 'sessionProjections')
    const folded = summary && projections?.restore({}, summary.listingEvents, 0).checkpoint
    const rows = { ...carried }
    for (const key of LISTING_KEYS) {
      const row = folded?.[key]
      // Tabs keep the value with the higher seq, and the carried row may have seen further.
      if (row) rows[key] = { ...row, seq: Math.max(row.seq, carried[key]?.seq ?? -1) }
    }
    const { createdAt, cwd } = header
    await this.set(header.id, { identity: { createdAt, ...(cwd !== undefined && { cwd }) }, rows })
  }

  /** What one call fails to write, the next tries again. */
  save(): Promise<void> {
    const saving = this.#saving.then(() => this.#writeFile())
    this.#saving = saving.catch(() => {})
    return saving
  }

  protected override async set(id: string, record: CacheRecord | undefined): Promise<void> {
    if (!this.#memories) return super.set(id, record)
    // Nothing changes during a save: the host's write of an earlier value would land on top of this one.
    await this.#saving
    // Noted even if memory has no such record: after a save that failed, the file still may.
    this.#unsaved = id
    for (const memory of this.#memories) {
      if (record) memory.set(id, record)
      else memory.delete(id)
    }
  }

  async #writeFile(): Promise<void> {
    const id = this.#unsaved
    if (id === undefined) return
    await this.settle()
    const record = this.table?.get(id)
    // Deleting an absent key writes nothing, so there has to be something to delete. It matches no log.
    if (!record) for (const memory of this.#memories!) memory.set(id, { identity: { createdAt: 0 }, rows: {} })
    await super.set(id, record)
    this.#unsaved = undefined
  }

  /** A row seeds later folds, so one that may name a session or the old folder is left for the host to fold again. */
  #portableRows(id: string, header: Header): CacheRows {
    const record = this.table?.get(id)
    if (record?.identity.createdAt !== header.createdAt) return {}
    const oldFolder = JSON.stringify(record.identity.cwd ?? '\0').slice(1, -1)
    const isPortable = (json: string) => !UUID.test(json) && !json.includes(oldFolder)
    const rows = Object.entries(record.rows)
    return Object.fromEntries(
      rows.filter(([key, row]) => LISTING_KEYS.includes(key) || isPortable(JSON.stringify(row))),
    )
  }
}

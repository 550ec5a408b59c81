import * as z from '../base/schema.ts'
import type { Header } from '../session-log/header.ts'
import { storageTable, type HostContext, type StorageTable } from './context.ts'

const time = z.int().check(z.nonnegative())

/** What DSH demands of a stored rating. One that breaks a rule stops it from starting. */
export const ratingSchema = z
  .object({
    messageId: z.string().check(z.minLength(1)),
    rating: z.enum(['positive', 'negative']),
    note: z.optional(z.string().check(z.regex(/\S/))),
    version: z.uuid(),
    createdAt: time,
    updatedAt: time,
  })
  .check(z.refine(({ createdAt, updatedAt }) => updatedAt >= createdAt))

export type Rating = z.infer<typeof ratingSchema>

interface Row {
  session: { createdAt: number; cwd?: string }
  items: readonly Rating[]
}

const lastOfEach = (items: readonly Rating[], key: 'messageId' | 'version') => [
  ...new Map(items.map((item) => [item[key], item])).values(),
]

/**
 * Message ratings and their notes. DSH 0.1 keeps them beside the log, and shows them only while the log has the folder
 * that it had then. DSH 0.2 has them in the log, so there this finds none and writes nothing.
 */
export class Ratings {
  readonly #ctx: HostContext
  #found: StorageTable<Row> | undefined

  constructor(ctx: HostContext) {
    this.#ctx = ctx
  }

  /** False where the log has them. */
  get areSeparate(): boolean {
    return this.#table !== undefined
  }

  /** The sessions that have a record. */
  ids(): string[] {
    return Array.from(this.#table?.entries() ?? [], ([id]) => id)
  }

  of({ id, createdAt }: Pick<Header, 'id' | 'createdAt'>): readonly Rating[] {
    const row = this.#table?.get(id)
    return row?.session.createdAt === createdAt ? row.items : []
  }

  /** Replaces the session's ratings, durably. Of two for one message, the later counts. Throws on a malformed one. */
  async set({ id, createdAt, cwd }: Header, ratings: readonly Rating[]): Promise<void> {
    const checked = ratings.map((item) => ratingSchema.parse(item)).sort((a, b) => a.updatedAt - b.updatedAt)
    const items = lastOfEach(lastOfEach(checked, 'messageId'), 'version')
    if (items.length === 0) return this.erase([id])
    await this.#table?.put(id, { session: { createdAt, ...(cwd !== undefined && { cwd }) }, items })
  }

  /** Makes the ratings of this log show under its present folder, with those of `fromId`, of which it is a copy. */
  async follow(header: Header, fromId = header.id): Promise<void> {
    const own = this.of(header)
    const brought = fromId === header.id ? [] : this.of({ id: fromId, createdAt: header.createdAt })
    const isAstray = own.length > 0 && this.#table?.get(header.id)?.session.cwd !== header.cwd
    if (isAstray || brought.length > 0) await this.set(header, [...own, ...brought])
  }

  async erase(ids: readonly string[]): Promise<void> {
    for (const id of ids) await this.#table?.delete(id)
  }

  get #table(): StorageTable<Row> | undefined {
    return (this.#found ??= storageTable<Row>(this.#ctx, 'message_feedback', 'sessions'))
  }
}

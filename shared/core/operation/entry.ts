import { isDeepStrictEqual } from 'node:util'
import * as z from '../base/schema.ts'
import { placementSchema } from '../registry/placement.ts'

export const ENTRY_FORMAT = 1

/** A session directory and its place in the store. `aside` is where it is while the host must not see it. */
const relocationSchema = z.object({ id: z.string(), directory: z.string(), aside: z.string() })

/** A log's state, to tell later whether anyone has written to it. */
const markSchema = z.object({
  id: z.string(),
  stamp: z.optional(z.string()),
  /** From the `LogDigest`, where one was made. */
  messages: z.optional(z.number()),
  messageTime: z.optional(z.number()),
})

/**
 * One change, complete enough for any plugin or the doctor to finish or undo it: directories to rename, in order, and
 * the registry before and after. It holds ids and paths, never a title or a message. Paths are stored paths.
 */
const entrySchema = z.object({
  format: z.literal(ENTRY_FORMAT),
  id: z.string(),
  plugin: z.string(),
  kind: z.string(),
  createdAt: z.number(),
  /** Absent when the store keeps no files; then nothing is removed, and what is added cannot be taken back. */
  store: z.optional(z.object({ root: z.string(), encoding: z.enum(['zstd', 'plain']) })),
  /** Taken out first. After the commit each is erased, or moved to `keepAt`. */
  removed: z.array(z.extend(relocationSchema, { keepAt: z.optional(z.string()) })),
  /** Then put in. */
  added: z.array(z.extend(z.partial(relocationSchema, { directory: true, aside: true }), markSchema.shape)),
  /** Sessions that are gone after the commit, with or without a log. */
  forgotten: z.array(z.string()),
  before: z.array(placementSchema),
  after: z.array(placementSchema),
  /** Files of ours that go on a commit, and on a rollback. */
  discardOnCommit: z.array(z.string()),
  discardOnRollback: z.array(z.string()),
  /** Present on a change that is kept in the history. `sources` must still be whole for an Undo. */
  history: z.optional(z.object({ sources: z.array(markSchema), note: z.record(z.string(), z.json()) })),
})

export type JournalEntry = z.infer<typeof entrySchema>
export type LogMark = z.infer<typeof markSchema>

const listOf = <Item extends z.ZodMiniType>(item: Item) => z.catch(z.array(item), [])

/** Where an entry of any format, now or later, lists its sessions. */
const namingSchema = z.object({
  sessionIds: listOf(z.string()),
  removed: listOf(z.object({ id: z.string() })),
  added: listOf(z.object({ id: z.string() })),
  after: listOf(z.object({ sessionId: z.string() })),
})

export function sessionsIn(entry: unknown): string[] {
  const { sessionIds = [], removed = [], added = [], after = [] } = namingSchema.safeParse(entry).data ?? {}
  return [...sessionIds, ...[...removed, ...added].map(({ id }) => id), ...after.map(({ sessionId }) => sessionId)]
}

export interface Reading {
  /** Absent when the file is damaged, or has a format or a field that this release does not know. It is left alone. */
  entry?: JournalEntry
  isDamaged?: true
  /** It does not say which sessions are its own. */
  involvesAll?: true
  involves: (id: string) => boolean
}

export function readEntry(bytes: Uint8Array): Reading {
  const text = new TextDecoder().decode(bytes)
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    return { isDamaged: true, involvesAll: true, involves: () => true }
  }
  const entry = entrySchema.safeParse(json).data
  let sessions: Set<string> | undefined
  const listed = () => (sessions ??= new Set(sessionsIn(json)))
  if (entry && isDeepStrictEqual(entry, json)) return { entry, involves: (id) => listed().has(id) }
  if (listed().size === 0) return { involvesAll: true, involves: () => true }
  return { involves: (id) => listed().has(id) || text.includes(JSON.stringify(id)) }
}

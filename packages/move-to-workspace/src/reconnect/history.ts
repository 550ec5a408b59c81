import type { Journal, JournalEntry } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import { PLUGIN, type PastReconnect } from '../protocol.ts'

export const RECONNECTED_KIND = 'reconnected'

/** The note of the entry that ends a Reconnect. */
const noteSchema = z.object({
  from: z.string(),
  to: z.string(),
  /** Workspace ids. Null where the folder had none. */
  fromId: z.nullable(z.string()),
  toId: z.nullable(z.string()),
  /** Of the old workspace, or else the old folder's name. */
  title: z.string(),
  /** The workspace that was below the old one. */
  nextId: z.nullable(z.string()),
  /** `to` was a workspace already. */
  merges: z.boolean(),
  /** The conversations that went there. */
  order: z.array(z.string()),
})

export type ReconnectNote = z.infer<typeof noteSchema>
export type Reconnected = PastReconnect & ReconnectNote

export function reconnectIn(entry: JournalEntry | undefined): Reconnected | undefined {
  if (entry?.plugin !== PLUGIN || entry.kind !== RECONNECTED_KIND) return undefined
  const note = noteSchema.safeParse(entry.history?.note).data
  return note && { ...note, reconnectId: entry.id, movedAt: entry.createdAt }
}

/** Newest first. */
export async function reconnectsAfter(journal: Journal, entryId: string): Promise<Reconnected[]> {
  const found: Reconnected[] = []
  for await (const { entry } of journal.history(RECONNECTED_KIND)) {
    if (entry && entry.id <= entryId) break
    const reconnected = reconnectIn(entry)
    if (reconnected) found.push(reconnected)
  }
  return found
}

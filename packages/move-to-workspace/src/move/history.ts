import type { JournalEntry, Journal } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import { PLUGIN, type PastMove } from '../protocol.ts'

export const COPY_KIND = 'move'
export const RELOCATION_KIND = 'move-keeping-id'
const MOVES_SHOWN = 100

/** What a move's journal entry notes: workspace ids and, when the id was kept, the recorded folder before and after. */
const noteSchema = z.object({
  from: z.nullable(z.string()),
  to: z.string(),
  fromPath: z.optional(z.string()),
  toPath: z.optional(z.string()),
})

export function moveIn(entry: JournalEntry | undefined): (PastMove & z.infer<typeof noteSchema>) | undefined {
  if (entry?.plugin !== PLUGIN || ![COPY_KIND, RELOCATION_KIND].includes(entry.kind)) return undefined
  const note = noteSchema.safeParse(entry.history?.note).data
  const movedId = entry.added.at(-1)?.id
  if (!note || movedId === undefined) return undefined
  const sessionId = entry.history?.sources[0]?.id ?? movedId
  return { ...note, moveId: entry.id, movedAt: entry.createdAt, sessionId, movedId }
}

export async function recentMoves(journal: Journal): Promise<PastMove[]> {
  const moves: PastMove[] = []
  for await (const { entry } of journal.history()) {
    const found = moveIn(entry)
    if (found && moves.push(found) === MOVES_SHOWN) break
  }
  return moves
}

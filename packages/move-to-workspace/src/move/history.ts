import type { Host } from '@dsh-housekeeping/core/host'
import { Journal, type JournalEntry } from '@dsh-housekeeping/core/operation'
import * as z from '@dsh-housekeeping/core/schema'
import { PLUGIN, type HistoryResult, type PastMove } from '../protocol.ts'
import { reconnectIn, type Reconnected } from '../reconnect/history.ts'
import { workspaceAt } from './destination.ts'

export const COPY_KIND = 'move'
export const RELOCATION_KIND = 'move-keeping-id'
const ENTRIES_SHOWN = 100

/** What a move's journal entry notes: the workspace's id and the recorded folder, before and after. */
const noteSchema = z.object({
  from: z.nullable(z.string()),
  to: z.string(),
  fromPath: z.optional(z.string()),
  toPath: z.optional(z.string()),
  /** The move made the workspace `to`. */
  created: z.optional(z.boolean()),
})

export type RecordedMove = PastMove & z.infer<typeof noteSchema>

export function moveIn(entry: JournalEntry | undefined): RecordedMove | undefined {
  if (entry?.plugin !== PLUGIN || ![COPY_KIND, RELOCATION_KIND].includes(entry.kind)) return undefined
  const note = noteSchema.safeParse(entry.history?.note).data
  const movedId = entry.added.at(-1)?.id
  if (!note || movedId === undefined) return undefined
  const sessionId = entry.history?.sources[0]?.id ?? movedId
  return { ...note, moveId: entry.id, movedAt: entry.createdAt, sessionId, movedId }
}

/** The move in today's terms: a folder that has changed since has another path, and its workspace another id. */
export function asItStands(host: Host, move: RecordedMove, later: readonly Reconnected[]): RecordedMove {
  function follow(id: string | null, path: string | undefined) {
    for (const one of later.toReversed()) {
      if (path !== one.from && (id === null || id !== one.fromId)) continue
      ;[id, path] = [id === null ? null : one.toId, one.to]
    }
    const isThere = id === null || host.registry.workspaces().some((workspace) => workspace.id === id)
    return { id: isThere ? id : (workspaceAt(host, path ?? '')?.id ?? id), path }
  }
  const [from, to] = [follow(move.from, move.fromPath), follow(move.to, move.toPath)]
  return { ...move, from: from.id, fromPath: from.path, to: to.id!, toPath: to.path }
}

export async function recentChanges(host: Host): Promise<HistoryResult> {
  const moves: PastMove[] = []
  const reconnects: Reconnected[] = []
  for await (const { entry } of new Journal(host.home).history()) {
    const [move, reconnected] = [moveIn(entry), reconnectIn(entry)]
    if (reconnected) reconnects.push(reconnected)
    if (move && moves.push(asItStands(host, move, reconnects)) === ENTRIES_SHOWN) break
  }
  return {
    moves,
    reconnects: reconnects.slice(0, ENTRIES_SHOWN).map(({ reconnectId, movedAt, title, from, to, merges }) => ({
      reconnectId,
      movedAt,
      title,
      from,
      to,
      merges,
    })),
  }
}

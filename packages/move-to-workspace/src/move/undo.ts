import { Refusal } from '@dsh-housekeeping/core/base'
import {
  newerRecord,
  recordToUndo,
  undoAddition,
  type JournalEntry,
  type Operation,
} from '@dsh-housekeeping/core/operation'
import { resolveFolder } from '@dsh-housekeeping/core/registry'
import type { UndoResult } from '../protocol.ts'
import { reconnectsAfter } from '../reconnect/history.ts'
import { because } from '../wording.ts'
import { removeIfEmpty, workspaceAt } from './destination.ts'
import { asItStands, COPY_KIND, moveIn, type RecordedMove } from './history.ts'
import { relocation } from './relocate.ts'
import { takeStep } from './step.ts'

/** Undoing the first of two moves would skip the second, or show the conversation twice: the original, and the copy of its copy. */
async function assertNotMovedSince({ host, journal }: Operation, { moveId, sessionId, movedId }: RecordedMove) {
  for await (const { path, entry, isDamaged } of journal.history(movedId)) {
    // Any other change to a copy came after its making, wherever the history has it.
    if (movedId === sessionId && entry?.id === moveId) return
    if (!entry && !isDamaged) throw newerRecord(path)
    const later = moveIn(entry)
    if (later?.sessionId === movedId && (await host.store.catalog()).has(later.movedId))
      throw new Refusal(409, 'moved-since', because('moved-again'))
  }
}

/** Nothing is removed, so this works even after the conversation has continued. */
async function moveBack(operation: Operation, entry: JournalEntry, sessionId: string, to: string): Promise<void> {
  const { host, journal } = operation
  const folder = await resolveFolder(to)
  if (folder === undefined) throw new Refusal(409, 'workspace-missing', because('former-folder-missing', { path: to }))
  // Its workspace may have been removed, or removed and added again.
  const [before] = entry.before
  const workspace = before?.workspaceId ? workspaceAt(host, folder) : undefined
  const change = {
    kind: `undo-${entry.kind}`,
    placements: [{ ...before, sessionId, workspaceId: workspace?.id ?? null }],
    discardOnCommit: [journal.historyPath(entry.id)],
  }
  await takeStep(operation, relocation(operation, await host.store.catalog(), { sessionId, to, change }))
}

export async function undoMove(operation: Operation, moveId: string): Promise<UndoResult> {
  const { host, journal } = operation
  const [entry, recorded] = await recordToUndo(operation, moveId, moveIn)
  const { sessionId, from, fromPath, created } = asItStands(host, recorded, await reconnectsAfter(journal, moveId))
  await assertNotMovedSince(operation, recorded)
  const result: UndoResult = { sessionId }
  if (entry.kind === COPY_KIND) Object.assign(result, await undoAddition(operation, entry))
  else await moveBack(operation, entry, sessionId, fromPath!)
  if (created) await removeIfEmpty(host, recorded.to)
  if (from !== null && !host.registry.ownerOf(sessionId)) result.ungrouped = true
  return result
}

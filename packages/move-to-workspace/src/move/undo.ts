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
import { because } from '../wording.ts'
import { moveIn } from './history.ts'
import { relocation } from './relocate.ts'
import { takeStep } from './step.ts'

const movedSince = () => new Refusal(409, 'moved-since', because('moved-again'))

/** Undoing the first of two moves would show the conversation twice: the original, and the copy of its copy. */
async function removeCopy(operation: Operation, entry: JournalEntry, copyId: string) {
  // Any other change to a copy came after its making, wherever the history has it.
  for await (const { path, entry: later, isDamaged } of operation.journal.history(copyId)) {
    if (!later && !isDamaged) throw newerRecord(path)
    const move = moveIn(later)
    if (move?.sessionId === copyId && (await operation.host.store.catalog()).has(move.movedId)) throw movedSince()
  }
  return undoAddition(operation, entry)
}

/** Nothing is removed, so this works even after the conversation has continued. */
async function moveBack(
  operation: Operation,
  entry: JournalEntry,
  sessionId: string,
  from: string,
  to: string,
): Promise<void> {
  const { host, journal } = operation
  const catalog = await host.store.catalog()
  if (catalog.conversation(sessionId)[0].header.cwd !== from) throw movedSince()
  const folder = await resolveFolder(to)
  if (folder === undefined) throw new Refusal(409, 'workspace-missing', because('former-folder-missing', { path: to }))
  // Its workspace may have been removed, or removed and added again.
  const [before] = entry.before
  const workspace = before?.workspaceId ? host.registry.workspaces().find(({ path }) => path === folder) : undefined
  const placement = { ...before, sessionId, workspaceId: workspace?.id ?? null }
  const change = {
    kind: `undo-${entry.kind}`,
    placements: [placement],
    discardOnCommit: [journal.historyPath(entry.id)],
  }
  await takeStep(operation, relocation(operation, catalog, { sessionId, to, change }))
}

export async function undoMove(operation: Operation, moveId: string): Promise<UndoResult> {
  const [entry, { sessionId, movedId, fromPath, toPath }] = await recordToUndo(operation, moveId, moveIn)
  if (!fromPath || !toPath) return { sessionId, ...(await removeCopy(operation, entry, movedId)) }
  await moveBack(operation, entry, sessionId, toPath, fromPath)
  return { sessionId }
}

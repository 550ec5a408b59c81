import { Refusal } from '@dsh-housekeeping/core/base'
import { undoAddition, type JournalEntry, type Operation } from '@dsh-housekeeping/core/operation'
import { resolveFolder } from '@dsh-housekeeping/core/registry'
import type { UndoResult } from '../protocol.ts'
import { moveIn } from './history.ts'
import { relocation } from './relocate.ts'
import { takeStep } from './step.ts'

const movedSince = () =>
  new Refusal(409, 'moved-since', 'The conversation has been moved again since. Undo that move first.')

/** Undoing the first of two moves would show the conversation twice: the original, and the copy of its copy. */
async function removeCopy(operation: Operation, entry: JournalEntry, copyId: string): Promise<void> {
  for await (const later of operation.journal.history()) {
    if (later.id === entry.id) break
    const move = moveIn(later)
    if (move?.sessionId === copyId && (await operation.host.store.catalog()).has(move.movedId)) throw movedSince()
  }
  await undoAddition(operation, entry)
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
  if (folder === undefined) {
    throw new Refusal(409, 'workspace-missing', `The folder ${to} does not exist. Bring it back, then try again.`)
  }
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
  const entry = await operation.journal.recall(moveId)
  const move = moveIn(entry)
  if (!entry || !move) {
    throw new Refusal(
      404,
      'undo-unknown',
      'This move is not on record: it was undone already, or is too old. Move the conversation back instead.',
    )
  }
  const { sessionId, movedId, fromPath, toPath } = move
  await (fromPath && toPath
    ? moveBack(operation, entry, sessionId, toPath, fromPath)
    : removeCopy(operation, entry, movedId))
  return { sessionId }
}

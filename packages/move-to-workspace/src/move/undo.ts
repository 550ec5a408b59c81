import { Refusal } from '@dsh-housekeeping/core/base/refusal'
import type { Operation } from '@dsh-housekeeping/core/operation/operation'
import { undoAddition } from '@dsh-housekeeping/core/operation/undo'
import type { UndoResult } from '../protocol.ts'
import { MOVE_KIND } from './move.ts'

export async function undoMove(operation: Operation, moveId: string): Promise<UndoResult> {
  const entry = await operation.journal.recall(moveId)
  const original = entry?.history?.sources[0]
  if (entry?.kind !== MOVE_KIND || !original) {
    throw new Refusal(
      404,
      'undo-unknown',
      'This move is not on record: it was undone already, or is too old. Move the conversation back instead.',
    )
  }
  await undoAddition(operation, entry)
  return { sessionId: original.id }
}

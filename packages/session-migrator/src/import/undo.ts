import { Refusal } from '@dsh-housekeeping/core/base'
import type { Host } from '@dsh-housekeeping/core/host'
import { Journal, undoAddition, type Operation } from '@dsh-housekeeping/core/operation'
import type { LastImport } from '../protocol.ts'
import { IMPORT_KIND } from './import.ts'

const OFFERED_MS = 24 * 60 * 60_000

export async function undoImport(operation: Operation, importId: string): Promise<{ sessionIds: string[] }> {
  const entry = await operation.journal.recall(importId)
  if (entry?.kind !== IMPORT_KIND) {
    throw new Refusal(404, 'undo-unknown', 'This import is not on record: it was undone already, or is too old.')
  }
  await undoAddition(operation, entry)
  return { sessionIds: entry.added.map(({ id }) => id).reverse() }
}

/** The newest import of the past day, however it was made. */
export async function lastImport({ home }: Host): Promise<LastImport> {
  for await (const { id, kind, createdAt, after } of new Journal(home).history()) {
    if (Date.now() - createdAt > OFFERED_MS) break
    if (kind === IMPORT_KIND) return { last: { importId: id, at: createdAt, conversations: after.length } }
  }
  return {}
}

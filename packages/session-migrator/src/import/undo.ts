import type { Host } from '@dsh-housekeeping/core/host'
import { Journal, recordToUndo, timeOfId, undoAddition, type Operation } from '@dsh-housekeeping/core/operation'
import type { LastImport } from '../protocol.ts'
import { IMPORT_KIND } from './import.ts'

const OFFERED_MS = 24 * 60 * 60_000

export async function undoImport(operation: Operation, importId: string): Promise<{ sessionIds: string[] }> {
  const [entry] = await recordToUndo(operation, importId, ({ kind }) => kind === IMPORT_KIND)
  await undoAddition(operation, entry)
  return { sessionIds: entry.added.map(({ id }) => id).reverse() }
}

/** The newest import of the past day, however it was made. */
export async function lastImport({ home }: Host): Promise<LastImport> {
  for await (const { entry } of new Journal(home).history()) {
    if (!entry) continue
    const { id, kind, createdAt, after } = entry
    if (Date.now() - timeOfId(id) > OFFERED_MS) break
    if (kind === IMPORT_KIND) return { last: { importId: id, at: createdAt, conversations: after.length } }
  }
  return {}
}

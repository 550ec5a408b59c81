// What the user deleted here, so that a restore does not bring it back unasked. `housekeeping/deleted` has one line
// for each session, the SHA-256 of its id, and so tells nothing to anyone who does not have the conversation.
import { hash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { namesIn, syncParents, unlessMissing, writeSynced } from '../../base/files.ts'
import { decodeId } from '../../session-log/layout.ts'
import type { JournalEntry } from '../entry.ts'
import { placesIn } from '../places.ts'

/** An import that is undone is not among them: it may be tried again. */
const DELETING_KINDS = new Set(['delete', 'trash', 'undo-move'])

const pathIn = (home: string) => join(placesIn(home).root, 'deleted')
const keyOf = (id: string) => hash('sha256', id)

/** Can be repeated after a crash. */
export async function noteDeleted(home: string, entries: readonly JournalEntry[]): Promise<void> {
  const ids = entries.flatMap(({ kind, forgotten }) => (DELETING_KINDS.has(kind) ? forgotten : []))
  if (ids.length === 0) return
  // The first newline ends a line that a crash may have cut.
  await writeSynced(pathIn(home), `\n${ids.map(keyOf).join('\n')}\n`, 'a')
  await syncParents([pathIn(home)])
}

/** Tells, of an id that the store lacks, whether it was deleted or trashed rather than lost. Needs no running host. */
export async function deletedIn(home: string): Promise<(id: string) => boolean> {
  const keys = new Set((await unlessMissing(readFile(pathIn(home), 'utf8')))?.split(/\s+/))
  const trashed = new Set((await namesIn(placesIn(home).trash)).map(decodeId))
  return (id) => trashed.has(id) || keys.has(keyOf(id))
}

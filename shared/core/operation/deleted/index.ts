// What the user deleted here, so that a restore does not bring it back unasked. `housekeeping/deleted` has one line
// for each session, the SHA-256 of its id, and so tells nothing to anyone who does not have the conversation. The same
// after a minus sign says that it has come back.
import { hash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { namesIn, syncParents, unlessMissing, writeSynced } from '../../base/files.ts'
import { decodeId } from '../../session-log/layout.ts'
import type { JournalEntry } from '../entry.ts'
import { placesIn } from '../places.ts'

/** An import that is undone is not among them: it may be tried again. */
const DELETING_KINDS = new Set(['delete', 'trash', 'undo-move'])
const RETURNING_KINDS = new Set(['untrash', 'import'])

const pathIn = (home: string) => join(placesIn(home).root, 'deleted')
const keyOf = (id: string) => hash('sha256', id)

async function deletedKeys(home: string): Promise<Set<string>> {
  const keys = new Set<string>()
  for (const line of (await unlessMissing(readFile(pathIn(home), 'utf8')))?.split(/\s+/) ?? []) {
    if (line.startsWith('-')) keys.delete(line.slice(1))
    else keys.add(line)
  }
  return keys
}

/** Can be repeated after a crash. */
export async function noteDeleted(home: string, entries: readonly JournalEntry[]): Promise<void> {
  const gone = entries.flatMap(({ kind, forgotten }) => (DELETING_KINDS.has(kind) ? forgotten : []))
  const back = entries.flatMap(({ kind, added }) => (RETURNING_KINDS.has(kind) ? added : []))
  const known = back.length > 0 ? await deletedKeys(home) : new Set()
  const returned = back.map(({ id }) => keyOf(id)).filter((key) => known.has(key))
  const lines = [...returned.map((key) => `-${key}`), ...gone.map(keyOf)]
  if (lines.length === 0) return
  // The first newline ends a line that a crash may have cut.
  await writeSynced(pathIn(home), `\n${lines.join('\n')}\n`, 'a')
  await syncParents([pathIn(home)])
}

/** Tells, of an id that the store lacks, whether it was deleted or trashed rather than lost. Needs no running host. */
export async function deletedIn(home: string): Promise<(id: string) => boolean> {
  const keys = await deletedKeys(home)
  const trashed = new Set((await namesIn(placesIn(home).trash)).map(decodeId))
  return (id) => trashed.has(id) || keys.has(keyOf(id))
}

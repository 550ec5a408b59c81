import { join } from 'node:path'
import { namesIn } from '../base/files.ts'
import { LogDamage } from '../session-log/damage.ts'
import { decodeId, encodeId } from '../session-log/layout.ts'
import { findLog } from '../session-log/log-file.ts'
import { editUndoName, placesIn } from './places.ts'
import { stagingAreas } from './staging.ts'

const pathsIn = async (directory: string) => (await namesIn(directory)).map((name) => join(directory, name))

async function namedIn(shelf: string, names: ReadonlySet<string>): Promise<string[]> {
  return (await namesIn(shelf)).filter((name) => names.has(name)).map((name) => join(shelf, name))
}

/** The id in the header of the log in a directory, if that can be read. */
export function idOfLogIn(directory: string): string | undefined {
  try {
    return (findLog(directory, 'zstd') ?? findLog(directory, 'plain'))?.header.id
  } catch (error) {
    if (error instanceof LogDamage) return undefined
    throw error
  }
}

/** What repairs and `ws_undo` saved of these sessions, and what an operation whose journal entry was lost left in staging. */
export async function strayCopiesOf(home: string, ids: readonly string[], storeRoot?: string): Promise<string[]> {
  const names = new Set(ids.map(encodeId))
  const found = await namedIn(placesIn(home).editUndo, new Set(ids.map(editUndoName)))
  for (const repair of await pathsIn(placesIn(home).backups)) {
    found.push(...(await namedIn(join(repair, 'sessions'), names)))
  }
  for (const area of stagingAreas(home, storeRoot)) {
    for (const operation of await pathsIn(area)) {
      for (const directory of await pathsIn(operation)) {
        const id = idOfLogIn(directory)
        if (id !== undefined && names.has(encodeId(id))) found.push(directory)
      }
    }
  }
  return found
}

/** Everything outside the store that holds history of these sessions: trash, backups and stranded staging. */
export async function savedCopiesOf(home: string, ids: readonly string[], storeRoot?: string): Promise<string[]> {
  const trashed = await namedIn(placesIn(home).trash, new Set(ids.map(encodeId)))
  const everyId = [...ids]
  for (const conversation of trashed) {
    for (const item of await pathsIn(conversation))
      everyId.push(...(await namesIn(join(item, 'sessions'))).map(decodeId))
  }
  return [...trashed, ...(await strayCopiesOf(home, everyId, storeRoot))]
}

import { join } from 'node:path'
import { namesIn } from '../base/files.ts'
import { listSideFiles } from '../host/side-files.ts'
import { LogDamage } from '../session-log/damage.ts'
import { decodeId, encodeId } from '../session-log/layout.ts'
import { findLog } from '../session-log/log-file.ts'
import { editUndoName, placesIn, SHARED_WITH } from './places.ts'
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

/** Directories in staging, by the session that they hold. */
export type Stranded = ReadonlyMap<string | undefined, string[]>

/**
 * What operations whose journal entries were lost left in staging. One that applies many changes asks before the
 * first, because what it takes out of the store waits there too.
 */
export async function findStranded(home: string, storeRoot: string | undefined): Promise<Stranded> {
  const directories: string[] = []
  for (const area of stagingAreas(home, storeRoot)) {
    for (const operation of await pathsIn(area)) directories.push(...(await pathsIn(operation)))
  }
  return Map.groupBy(directories, idOfLogIn)
}

/** What repairs, `ws_undo` and the host set aside of these sessions, and what is stranded in staging. */
export async function strayCopiesOf(
  home: string,
  ids: readonly string[],
  storeRoot?: string,
  known?: Stranded,
): Promise<string[]> {
  const names = new Set(ids.map(encodeId))
  const found = await namedIn(placesIn(home).editUndo, new Set(ids.map(editUndoName)))
  for (const repair of await pathsIn(placesIn(home).backups)) {
    const shelf = join(repair, 'sessions')
    for (const part of await namedIn(shelf, names)) {
      found.push(...(await namesIn(join(part, SHARED_WITH))).map((name) => join(shelf, name)), part)
    }
  }
  const stranded = known ?? (await findStranded(home, storeRoot))
  const sideFiles = await listSideFiles(home, storeRoot)
  for (const id of ids) {
    // The record in use goes through the host, which holds it in memory too.
    const unmanaged = (sideFiles.get(id) ?? []).map(({ path }) => path).filter((path) => !path.endsWith('.json'))
    found.push(...unmanaged, ...(stranded.get(id) ?? []))
  }
  return [...new Set(found)]
}

/** Everything outside the store that holds history of these sessions: trash, backups and stranded staging. */
export async function savedCopiesOf(
  home: string,
  ids: readonly string[],
  storeRoot?: string,
  known?: Stranded,
): Promise<string[]> {
  const trashed = await namedIn(placesIn(home).trash, new Set(ids.map(encodeId)))
  const everyId = [...ids]
  for (const conversation of trashed) {
    for (const item of await pathsIn(conversation))
      everyId.push(...(await namesIn(join(item, 'sessions'))).map(decodeId))
  }
  return [...trashed, ...(await strayCopiesOf(home, everyId, storeRoot, known))]
}

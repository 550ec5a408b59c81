import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { namesIn, unlessMissing } from '../base/files.ts'
import { Refusal } from '../base/refusal.ts'
import { listSideFiles } from '../host/side-files.ts'
import { LogDamage } from '../session-log/damage.ts'
import { decodeId, encodeId } from '../session-log/layout.ts'
import { findLog, type LogFile } from '../session-log/log-file.ts'
import { because } from '../wording/index.ts'
import { placesIn } from './places.ts'
import { recordPartsOf, sideFilesOf } from './side-files.ts'
import { stagingAreas } from './staging.ts'

const pathsIn = async (directory: string) => (await namesIn(directory)).map((name) => join(directory, name))

/** The `format` in the `manifest.json` of the trash items that this release knows. */
export const TRASH_FORMAT = 1

export const newerTrashItem = (path: string): Refusal =>
  new Refusal(409, 'trash-unreadable', because('trash-item-newer', { path }))

async function isOfAnotherFormat(item: string): Promise<boolean> {
  const bytes = await unlessMissing(readFile(join(item, 'manifest.json')))
  try {
    const { format } = JSON.parse(new TextDecoder().decode(bytes)) as { format?: unknown }
    return typeof format === 'number' && format !== TRASH_FORMAT
  } catch {
    return false
  }
}

/** The log in a directory, in either encoding, if its header can be read. */
export function logIn(directory: string): LogFile | undefined {
  try {
    return findLog(directory, 'zstd') ?? findLog(directory, 'plain')
  } catch (error) {
    if (error instanceof LogDamage) return undefined
    throw error
  }
}

export const idOfLogIn = (directory: string): string | undefined => logIn(directory)?.header.id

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

/** What plugins and the host keep for these sessions, and what is stranded in staging. */
export async function strayCopiesOf(
  home: string,
  ids: readonly string[],
  storeRoot?: string,
  known?: Stranded,
): Promise<string[]> {
  const found = [...(await sideFilesOf(home, ids)).map(({ path }) => path), ...(await recordPartsOf(home, ids))]
  const stranded = known ?? (await findStranded(home, storeRoot))
  const sideFiles = await listSideFiles(home, storeRoot)
  for (const id of ids) {
    // The record in use goes through the host, which holds it in memory too.
    const unmanaged = (sideFiles.get(id) ?? []).map(({ path }) => path).filter((path) => !path.endsWith('.json'))
    found.push(...unmanaged, ...(stranded.get(id) ?? []))
  }
  return [...new Set(found)]
}

/** The folders that the trash has for these ids, and the sessions in them. Refuses if a newer release put one there. */
export async function trashOf(
  home: string,
  ids: readonly string[],
): Promise<{ paths: string[]; sessionIds: string[] }> {
  const { trash } = placesIn(home)
  const names = new Set(ids.map(encodeId))
  const paths = (await namesIn(trash)).filter((name) => names.has(name)).map((name) => join(trash, name))
  const sessionIds: string[] = []
  for (const conversation of paths) {
    for (const item of await pathsIn(conversation)) {
      if (await isOfAnotherFormat(item)) throw newerTrashItem(item)
      sessionIds.push(...(await namesIn(join(item, 'sessions'))).map(decodeId))
    }
  }
  return { paths, sessionIds }
}

/** `strayCopiesOf`, with their items in the trash. */
export async function savedCopiesOf(
  home: string,
  ids: readonly string[],
  storeRoot?: string,
  known?: Stranded,
): Promise<string[]> {
  const { paths, sessionIds } = await trashOf(home, ids)
  return [...paths, ...(await strayCopiesOf(home, [...ids, ...sessionIds], storeRoot, known))]
}

/** Gives the function that picks, from the copies of many sessions, those that can hold the logs of some. */
export function partsAmong(copies: readonly string[], stranded: Stranded): (ids: readonly string[]) => string[] {
  const byName = Map.groupBy(copies, (path) => basename(path).replace(/\.jsonl(\.zstd)?$/, ''))
  return (ids) => ids.flatMap((id) => [...(byName.get(encodeId(id)) ?? []), ...(stranded.get(id) ?? [])])
}

// A home that has run both generations keeps the records of each, and the running DSH tends only its own. DSH 0.1 has
// one file of titles and one of ratings; DSH 0.2 has a file for each title, and its ratings are in the logs.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { exists, remove, unlessMissing, writeAtomically } from '../../base/files.ts'
import { parseUnbounded } from '../../base/json.ts'
import { serializeUnit } from '../../registry/document.ts'
import { isRecord, valueAt } from '../../session-log/rows.ts'
import { TitlesInFiles } from '../dsh-0.2/titles.ts'
import type { Host } from '../host.ts'
import { listSideFiles } from '../side-files.ts'

function oldPlaces({ home, titles, ratings }: Host): { titleFile?: string; titleFolder?: string; ratingFile?: string } {
  const at = (name: string) => join(home, 'storages', name)
  return {
    ...(titles instanceof TitlesInFiles
      ? { titleFile: at('session_projcache.json') }
      : { titleFolder: at('session_projcache') }),
    ...(!ratings.areSeparate && { ratingFile: at('message_feedback.json') }),
  }
}

export async function hasOldRecords(host: Host): Promise<boolean> {
  for (const path of Object.values(oldPlaces(host))) if (await exists(path)) return true
  return false
}

/** False if the file names one of them, but is too damaged to edit. */
export async function dropFromFile(path: string, ids: readonly string[]): Promise<boolean> {
  const text = new TextDecoder().decode(await unlessMissing(readFile(path)))
  const unit = parseUnbounded(text)
  const records = valueAt(unit, 'tables', 'sessions')
  if (!isRecord(records)) return !ids.some((id) => text.includes(id))
  const present = ids.filter((id) => Object.hasOwn(records, id))
  for (const id of present) Reflect.deleteProperty(records, id)
  if (present.length > 0) await writeAtomically(path, serializeUnit(unit as object))
  return true
}

/** Gives the file that still has something of these sessions, if there is one. */
export async function dropOldRecords(host: Host, ids: readonly string[]): Promise<string | undefined> {
  if (ids.length === 0 || !(await hasOldRecords(host))) return undefined
  const { titleFile, titleFolder, ratingFile } = oldPlaces(host)
  // Titles are only a cache, and DSH 0.1 starts without one.
  if (titleFile && !(await dropFromFile(titleFile, ids))) await remove(titleFile)
  if (titleFolder) {
    const records = await listSideFiles(host.home, undefined)
    for (const { path } of ids.flatMap((id) => records.get(id) ?? [])) await remove(path)
  }
  return ratingFile && !(await dropFromFile(ratingFile, ids)) ? ratingFile : undefined
}

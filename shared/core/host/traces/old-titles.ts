// A home that has run both generations has both layouts of the title cache, and the running DSH tends only its own.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { exists, remove, unlessMissing, writeAtomically } from '../../base/files.ts'
import { serializeUnit } from '../../registry/document.ts'
import { isRecord, valueAt } from '../../session-log/rows.ts'
import { TitlesInFiles } from '../dsh-0.2/titles.ts'
import type { Host } from '../host.ts'
import { listSideFiles } from '../side-files.ts'

const oldCacheOf = ({ home, titles }: Host) =>
  join(home, 'storages', titles instanceof TitlesInFiles ? 'session_projcache.json' : 'session_projcache')

export const hasOldTitles = (host: Host): Promise<boolean> => exists(oldCacheOf(host))

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

async function dropFromFile(path: string, ids: readonly string[]): Promise<void> {
  const text = new TextDecoder().decode(await unlessMissing(readFile(path)))
  const unit = parse(text)
  const records = valueAt(unit, 'tables', 'sessions')
  // Nothing can read it any more, and DSH 0.1 starts without one.
  if (!isRecord(records)) return ids.some((id) => text.includes(id)) ? remove(path) : undefined
  const present = ids.filter((id) => Object.hasOwn(records, id))
  for (const id of present) Reflect.deleteProperty(records, id)
  if (present.length > 0) await writeAtomically(path, serializeUnit(unit as object))
}

export async function dropOldTitles(host: Host, ids: readonly string[]): Promise<void> {
  if (ids.length === 0 || !(await hasOldTitles(host))) return
  if (host.titles instanceof TitlesInFiles) return dropFromFile(oldCacheOf(host), ids)
  const records = await listSideFiles(host.home, undefined)
  for (const { path } of ids.flatMap((id) => records.get(id) ?? [])) await remove(path)
}

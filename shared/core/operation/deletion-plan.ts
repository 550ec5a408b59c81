import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { namesIn } from '../base/files.ts'
import { parseJson } from '../base/json.ts'
import { pace } from '../base/pacing.ts'
import type { Catalog, StoredSession } from '../host/catalog.ts'
import type { Host } from '../host/host.ts'
import type { Lister } from '../host/listing.ts'
import type { DeletionPlan, OtherCopy, PlanRequest } from '../http/endpoints.ts'
import { encodeId } from '../session-log/layout.ts'
import type { LogFile } from '../session-log/log-file.ts'
import { valueAt } from '../session-log/rows.ts'
import { backupFolders } from './backed-up/index.ts'
import { copyFinder, storedLog, trashedLog, type Copy } from './erasure/copies.ts'
import { placesIn } from './places.ts'
import { revisionOf } from './removal-guard.ts'
import { logIn } from './saved-copies.ts'
import { subagentLabel } from './subagent-label.ts'

const SUBAGENTS_NAMED = 5

interface Planning {
  host: Host
  lister: Lister
  catalog: Catalog
  signal: AbortSignal
}

interface Subject {
  id: string
  paths: string[]
  log: () => LogFile | undefined
  members: (() => StoredSession | undefined)[]
}

const trashOf = ({ home }: Host, id: string) => join(placesIn(home).trash, encodeId(id))

async function inStore({ host, lister, catalog, signal }: Planning, ids: string[]) {
  const rows = await lister.rows(host, catalog, ids, signal)
  const subjects = rows.map(({ id, directories, subagentIds }): Subject => ({
    id,
    paths: directories,
    log: () => storedLog(catalog, id),
    members: subagentIds.map((member) => () => catalog.get(member)),
  }))
  let trashed = 0
  for (const id of ids) trashed += (await namesIn(trashOf(host, id))).length
  const conversations = rows.map((row) => ({
    id: row.id,
    title: row.title ?? null,
    state: row.state,
    bytes: row.bytes,
    subagents: row.subagentIds.length - row.sides,
    sides: row.sides,
    revision: revisionOf(row),
  }))
  return { subjects, conversations, trashed }
}

async function inTrash({ host }: Planning, ids: string[], itemIds: ReadonlySet<string>) {
  const subjects: Subject[] = []
  for (const id of ids) {
    for (const itemId of (await namesIn(trashOf(host, id))).filter((name) => itemIds.has(name))) {
      const path = join(trashOf(host, id), itemId)
      const names = (await namesIn(join(path, 'sessions'))).filter((name) => name !== encodeId(id))
      const members = names.map((name) => () => {
        const file = logIn(join(path, 'sessions', name))
        return file && { header: file.header, file }
      })
      subjects.push({ id, paths: [path], log: () => trashedLog(host.home, id, itemId), members })
    }
  }
  return { subjects, conversations: [], trashed: 0 }
}

async function titleInTrash(host: Host, id: string): Promise<string | undefined> {
  const [itemId = ''] = await namesIn(trashOf(host, id))
  const bytes = await readFile(join(trashOf(host, id), itemId, 'manifest.json')).catch(() => undefined)
  const title = valueAt(parseJson(new TextDecoder().decode(bytes)), 'title')
  return typeof title === 'string' ? title : undefined
}

async function otherCopies({ host, lister, catalog, signal }: Planning, subjects: Subject[]): Promise<OtherCopy[]> {
  const find = await copyFinder(host, catalog)
  const doomed = new Set(subjects.map(({ id }) => id))
  const found = new Map<string, Copy & { original: boolean }>()
  for (const { log } of subjects) {
    for (const copy of await find(log())) {
      if (!doomed.has(copy.id) && !found.get(copy.id)?.original)
        found.set(copy.id, { ...copy, original: await copy.isOriginal(signal) })
    }
    await pace(signal)
  }
  const copies: OtherCopy[] = []
  for (const { id, in: place, original } of found.values()) {
    const title = place === 'trash' ? await titleInTrash(host, id) : (await lister.rows(host, catalog, [id]))[0]!.title
    copies.push({ id, title: title ?? null, in: place, folder: catalog.listedHeader(id)?.cwd ?? null, original })
  }
  return copies
}

/** What a permanent delete would take and leave. */
export async function planDeletion(
  host: Host,
  lister: Lister,
  { sessionIds, itemIds }: PlanRequest,
  signal: AbortSignal,
): Promise<DeletionPlan> {
  const planning = { host, lister, catalog: await host.store.catalog(), signal }
  const ids = [...new Set(sessionIds)]
  const { subjects, ...found } = await (itemIds ? inTrash(planning, ids, new Set(itemIds)) : inStore(planning, ids))
  const subagentNames: string[] = []
  for (const open of subjects.flatMap(({ members }) => members).slice(0, SUBAGENTS_NAMED)) {
    const label = await subagentLabel(host, open, signal)
    if (label !== null) subagentNames.push(label)
  }
  const copies = await otherCopies(planning, subjects)
  return {
    ...found,
    limit: host.limits.remove,
    paths: subjects.flatMap(({ paths }) => paths),
    subagentNames,
    copies,
    backups: (await backupFolders(host.home))([...ids, ...copies.flatMap(({ id, original }) => (original ? id : []))]),
  }
}

// Reconnect for every folder under a parent that has been renamed, or copied from another computer.
import { mapConcurrently, Refusal } from '@dsh-housekeeping/core/base'
import type { Host } from '@dsh-housekeeping/core/host'
import type { Operation } from '@dsh-housekeeping/core/operation'
import { reparent, type ParentMapping } from '@dsh-housekeeping/core/registry'
import type { Progress } from '@dsh-housekeeping/core/wire'
import type { Config } from '../config.ts'
import { failureOf } from '../failure.ts'
import { folderName, reachFolder } from '../folders.ts'
import { requireFolder, workspaceAt } from '../move/destination.ts'
import type { PlannedFolder, ReconnectManyRequest, ReconnectManyResult, ReconnectPlan } from '../protocol.ts'
import { because } from '../wording.ts'
import { commonParent, likelyParent } from './parents.ts'
import { isLeftFor, reconnect } from './reconnect.ts'
import { readRecord } from './record.ts'
import { isSameFolder } from './stranded.ts'

const isWithin = (parent: string, path: string) => reparent(path, [{ from: parent, to: parent }]) !== undefined

/** Those of the workspaces, then those that only conversations record. */
async function foldersUnder(host: Host, parent: string): Promise<string[]> {
  const catalog = await host.store.catalog()
  const workspaces = host.registry.workspaces()
  const grouped = new Set(workspaces.flatMap((workspace) => host.registry.storedMembers(workspace)))
  const loose = catalog.ids().filter((id) => !grouped.has(id) && catalog.isRoot(id))
  const recorded = new Set(loose.flatMap((id) => catalog.listedHeader(id)?.cwd ?? []))
  const folders = workspaces.map(({ path }) => path).filter((path) => isWithin(parent, path))
  for (const path of recorded) {
    if (isWithin(parent, path) && !folders.some((known) => isSameFolder(known, path))) folders.push(path)
  }
  return folders
}

async function planFolders(host: Host, mapping: ParentMapping): Promise<PlannedFolder[]> {
  // When the new parent lies in the old one, what is in it has arrived already.
  const hasArrived = (path: string) => isWithin(mapping.from, mapping.to) && isWithin(mapping.to, path)
  const folders = (await foldersUnder(host, mapping.from)).filter((path) => !hasArrived(path))
  return mapConcurrently(folders, async (from): Promise<PlannedFolder> => {
    const mapped = reparent(from, [mapping])!
    const to = await reachFolder(mapped)
    const title = workspaceAt(host, from)?.title ?? folderName(from)
    if (to === undefined) return { from, to: mapped, title, state: 'not-found' }
    const begun = await readRecord(host.home, from)
    const other = begun?.to === to && !begun.merges ? undefined : workspaceAt(host, to)
    if (other && workspaceAt(host, from)) return { from, to, title, state: 'merges', mergesWith: other.title }
    return { from, to, title, state: (await isLeftFor(host.home, from, to)) ? 'ready' : 'in-use' }
  })
}

/** Guesses whichever parent is not given. */
export async function planReconnectMany(
  host: Host,
  given: Partial<ParentMapping>,
  lost: readonly string[],
  config: Config,
): Promise<ReconnectPlan> {
  const from = given.from ?? (await commonParent(lost))
  if (from === undefined) return { folders: [] }
  const within = lost.filter((path) => isWithin(from, path))
  const to = given.to ?? (await likelyParent(host, from, within, config))
  return { from, to, folders: to === undefined ? [] : await planFolders(host, { from, to }) }
}

/** A failure stops no other folder; a cancel stops the rest. */
export async function reconnectMany(
  operation: Operation,
  { from, to, only }: ReconnectManyRequest,
  progress: (progress: Progress) => void,
): Promise<ReconnectManyResult> {
  const planned = await planFolders(operation.host, { from, to: await requireFolder(to) })
  if (planned.length === 0) throw new Refusal(404, 'nothing-to-reconnect', because('nothing-under', { path: from }))
  const chosen = planned
    .filter((folder) => only?.includes(folder.from) ?? true)
    // A folder is vacated before another takes its place.
    .sort((left, right) => left.from.length - right.from.length)
  const folders: ReconnectManyResult['folders'] = []
  for (const [done, { state, mergesWith, ...folder }] of chosen.entries()) {
    const report = ({ percent }: Progress) =>
      progress({ stage: 'folders', percent: (100 * done + percent) / chosen.length })
    try {
      operation.signal?.throwIfAborted()
      if (!only && state === 'merges')
        throw new Refusal(409, 'folder-taken', because('folder-taken', { path: folder.to, workspace: mergesWith! }))
      const request = { ...folder, evenIfPresent: only !== undefined }
      const { reconnectId } = await reconnect(operation, request, report, { addsWorkspace: false })
      folders.push({ ...folder, ok: true, reconnectId })
    } catch (error) {
      folders.push({ ...folder, ...failureOf(error, 'reconnect-failed') })
    }
  }
  return { folders }
}

// Where each conversation stands in the home: its workspace, its marks, or why it is no longer there.
import { namesIn, pace } from '@dsh-housekeeping/core/base'
import { isTrialFolder } from '@dsh-housekeeping/core/contract'
import { placesIn } from '@dsh-housekeeping/core/operation'
import { deletedIn } from '@dsh-housekeeping/core/operation/deleted'
import { decodeId } from '@dsh-housekeeping/core/session-log'
import type { ListedWorkspace } from '../manifest.ts'
import { Ledger } from '../restore/marks.ts'
import type { Holdings, Lists } from './format.ts'
import type { HomeSnapshot } from './home.ts'
import { isGone, treesOf } from './trees.ts'

type Logs = Holdings['logs']

/** Says of each log that the home lacks whether the user meant it to go. */
export async function markGone(logs: Logs, snapshot: HomeSnapshot, home: string): Promise<void> {
  // One that could not be looked at is still there.
  const present = new Set([...snapshot.logs.map(({ id }) => id), ...snapshot.remarks.map((one) => one.sessionId)])
  for (const [id, log] of logs) if (isGone(log) && present.has(id)) logs.set(id, { ...log, kept: undefined })
  if ([...logs.keys()].every((id) => present.has(id))) return
  const wasDeleted = await deletedIn(home)
  const trashed = new Set((await namesIn(placesIn(home).trash)).map(decodeId))
  const { trees, strays } = treesOf({ logs })
  for (const tree of [...trees, ...strays]) {
    const rootId = tree[0].header.id
    const isRootGone = !present.has(rootId)
    for (const log of tree) {
      const { id } = log.header
      if (present.has(id)) continue
      const isDeleted = wasDeleted(id) || (isRootGone && wasDeleted(rootId))
      const kept = isRootGone && trashed.has(rootId) ? 'trashed' : isDeleted ? 'deleted' : 'lost'
      logs.set(id, { ...log, stamp: undefined, kept, cause: undefined })
    }
  }
}

/** A conversation that has left the home keeps its place, and one that was lost keeps its workspace too. */
function withDeparted(current: readonly ListedWorkspace[], before: readonly ListedWorkspace[], logs: Logs) {
  const workspaces = current
    .filter(({ path }) => !isTrialFolder(path))
    .map((row) => ({ ...row, sessionIds: row.sessionIds.filter((id) => logs.has(id)) }))
  const placed = new Set(workspaces.flatMap(({ sessionIds }) => sessionIds))
  const hasDeparted = (id: string) => !placed.has(id) && isGone(logs.get(id) ?? {})
  for (const { path, title, sessionIds } of before) {
    let workspace = workspaces.find((row) => row.path === path)
    if (!workspace && sessionIds.some((id) => hasDeparted(id) && logs.get(id)!.kept === 'lost'))
      workspaces.push((workspace = { path, title, sessionIds: [] }))
    for (const [index, id] of sessionIds.entries()) if (hasDeparted(id)) workspace?.sessionIds.splice(index, 0, id)
  }
  return workspaces
}

/** Brings the marks and ratings of `logs` up to date, and gives the new lists. */
export async function noteStanding(
  { logs, lists: before }: Holdings,
  { registry, groups, ratingsOf }: HomeSnapshot,
  home: string,
  computerId: string,
): Promise<Lists> {
  const ledger = await Ledger.read(home)
  const workspaces = withDeparted(registry?.workspaces ?? before.workspaces, before.workspaces, logs).map(
    ({ path, title, sessionIds }) => {
      const previous = before.workspaces.find((row) => row.path === path)?.marks
      return { path, title, sessionIds, marks: ledger.workspaceMarks(path, title, computerId, previous) }
    },
  )
  const departedPins = before.pinnedIds.filter((id) => !registry || isGone(logs.get(id) ?? {}))
  const pinned = new Set([...(registry?.pinnedIds ?? []), ...departedPins].filter((id) => logs.has(id)))
  const members = new Set(workspaces.flatMap(({ sessionIds }) => sessionIds))
  const archivedIds = registry && new Set(registry.archivedIds)
  for (const [id, log] of logs) {
    if (isGone(log)) continue
    const ratings = ratingsOf?.(log.header) ?? log.ratings
    const archived = archivedIds?.has(id) ?? log.archived ?? false
    const standing = { cwd: log.header.cwd, grouped: members.has(id), archived, pinned: pinned.has(id) }
    const isPart = log.header.origin === 'subagent'
    logs.set(id, {
      ...log,
      archived: archived || undefined,
      marks: isPart ? undefined : ledger.conversationMarks(id, standing, computerId, log.marks),
      ratings: ratings?.length ? [...ratings] : undefined,
    })
    const turn = pace()
    if (turn) await turn
  }
  return { workspaces, pinnedIds: [...pinned], groups: groups ?? before.groups }
}

// What Reconnect and its Undo both do: take a folder's conversations to another, and tell the other plugins.
import { messageOf, Refusal } from '@dsh-housekeeping/core/base'
import { stillActive, type Catalog, type Host, type Workspace } from '@dsh-housekeeping/core/host'
import { failedItem } from '@dsh-housekeeping/core/http'
import { resultsOf, type Operation } from '@dsh-housekeeping/core/operation'
import { LogDigest } from '@dsh-housekeeping/core/session-log'
import type { ItemResult, Progress } from '@dsh-housekeeping/core/wire'
import { relocation } from '../move/relocate.ts'
import { takeSteps } from '../move/step.ts'
import { because } from '../wording.ts'

const TITLES_NAMED = 3

async function titleOf(host: Host, catalog: Catalog, id: string): Promise<string> {
  await host.store.flush([id])
  const session = catalog.get(id)!
  const digest = await LogDigest.of(host.store.read(session)).catch(() => undefined)
  return digest?.title ?? host.titles.cached(session.header)?.title ?? id
}

/** Refuses before anything is written, and names the conversations that are at work. */
export async function assertAllIdle(host: Host, catalog: Catalog, ids: readonly string[]): Promise<void> {
  const loaded = host.store.loadedIds()
  const busy = []
  for (const id of ids) {
    const sessions = [id, ...catalog.descendantIds(id)].flatMap((one) => (loaded.has(one) && catalog.get(one)) || [])
    const activity = await host.activity(sessions)
    if (activity.length > 0) busy.push({ id, activity })
    else await host.assertReleasable(sessions)
  }
  if (busy.length === 0) return
  const titles = await Promise.all(busy.slice(0, TITLES_NAMED).map(({ id }) => titleOf(host, catalog, id)))
  const names = `“${titles.join('”, “')}”${busy.length > TITLES_NAMED ? '…' : ''}`
  throw new Refusal(409, 'session-active', because('still-working', { names }), {
    activity: busy.flatMap(({ activity }) => activity),
    busy: busy.map(({ id, activity }) => failedItem(id, stillActive(activity), 'move-failed')),
  })
}

/** For each conversation, the first of its old successors that an earlier attempt has brought. It goes before that. */
function successorsIn(order: readonly string[], arrived: ReadonlySet<string>): Map<string, string | null> {
  const successors = new Map<string, string | null>()
  let next: string | null = null
  for (const id of order.toReversed()) {
    successors.set(id, next)
    if (arrived.has(id)) next = id
  }
  return successors
}

interface Carrying {
  kind: string
  from: string
  to: string
  /** Undefined if none of them is to be in a workspace. */
  workspace: Workspace | undefined
  /** Top to bottom, with those that an earlier attempt has brought. */
  order: readonly string[]
  waiting: ReadonlySet<string>
  ungrouped: ReadonlySet<string>
  /** The folder need not exist. */
  restoring?: boolean
}

/** Refuses if any stays behind. */
export async function carryAll(
  operation: Operation,
  { kind, from, to, workspace, order, waiting, ungrouped, restoring }: Carrying,
  progress: (progress: Progress) => void,
): Promise<ItemResult[]> {
  const successors = successorsIn(order, new Set(workspace ? operation.host.registry.storedMembers(workspace) : []))
  const settled = await takeSteps(
    operation,
    order.filter((id) => waiting.has(id)),
    (sessionId, catalog) => {
      const position = { next: successors.get(sessionId) ?? null, rank: 0 }
      const placements =
        workspace && !ungrouped.has(sessionId) ? [{ sessionId, workspaceId: workspace.id, position }] : []
      return relocation(operation, catalog, { sessionId, to, change: { kind, placements, restoring } })
    },
    progress,
  )
  const sessions = resultsOf(settled, 'move-failed')
  const left = sessions.filter(({ ok }) => !ok).length
  if (left === 0) return sessions
  const reason = because('some-left-behind', { left, total: sessions.length, path: from })
  throw new Refusal(409, 'reconnect-incomplete', reason, { workspaceId: workspace?.id, sessions })
}

/** Workspace groups follow by this event. Its listeners are idempotent, so whatever is repeated sends it again. */
export async function announceFolderMove(
  host: Host,
  move: { from: string; to: string; merges?: true; undoes?: true },
): Promise<void> {
  try {
    await host.context.parallel('dsh-housekeeping/folder-moved', move)
  } catch (error) {
    const cause = messageOf(error instanceof AggregateError ? error.errors[0] : error)
    throw new Refusal(409, 'reconnect-incomplete', because('groups-left-behind', { path: move.from }), { cause })
  }
}

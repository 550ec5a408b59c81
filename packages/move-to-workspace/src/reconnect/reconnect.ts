import { Refusal } from '@dsh-housekeeping/core/base'
import type { Host } from '@dsh-housekeeping/core/host'
import type { Progress } from '@dsh-housekeeping/core/wire'
import { resultsOf, type Operation } from '@dsh-housekeeping/core/operation'
import { folderName, reachFolder } from '../folders.ts'
import { assertCanKeepId, relocation } from '../move/relocate.ts'
import { takeSteps } from '../move/step.ts'
import type { ReconnectRequest, ReconnectResult } from '../protocol.ts'
import { isEmpty } from './missing.ts'
import { readRecord, removeRecord, writeRecord } from './record.ts'
import { isSameFolder, strandedIn } from './stranded.ts'

/** Checks everything that can be known beforehand, and writes nothing. */
async function planReconnect(host: Host, request: ReconnectRequest) {
  assertCanKeepId(host)
  const to = await reachFolder(request.to)
  if (to === undefined) {
    throw new Refusal(
      409,
      'missing-folder',
      `There is no folder at ${request.to}. Give the full path of its new place.`,
    )
  }
  const catalog = await host.store.catalog()
  const { workspace, ids, ungrouped } = await strandedIn(host, catalog, request.from)
  const from = workspace?.path ?? request.from
  const begun = await readRecord(host.home, from)
  const found = await reachFolder(from)
  // A link to the new place is all that is left of it, and so is the empty folder that DSH makes for a new conversation.
  const isGone =
    found === undefined || (found === to ? !isSameFolder(from, to) : begun?.to === to || (await isEmpty(found)))
  if (!isGone) {
    throw new Refusal(
      409,
      'folder-present',
      `The folder ${from} is in use, so nothing is stranded. Move its conversations instead.`,
    )
  }
  if (!workspace && !begun && ids.length === 0) {
    throw new Refusal(
      404,
      'nothing-to-reconnect',
      `No workspace or conversation records the folder ${from}. Check the path.`,
    )
  }
  const loaded = ids.flatMap((id) => [id, ...catalog.descendantIds(id)]).filter((id) => host.isLoaded(id))
  await host.assertReleasable(loaded.flatMap((id) => catalog.get(id) ?? []))
  return { from, to, dead: workspace, ids, ungrouped, order: [...new Set([...(begun?.order ?? []), ...ids])] }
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

/** Moves every conversation of a lost folder to its new place. Run again after any interruption, it does the rest. */
export async function reconnect(
  operation: Operation,
  request: ReconnectRequest,
  progress: (progress: Progress) => void,
): Promise<ReconnectResult> {
  const { host, signal } = operation
  const { registry } = host
  const { from, to, dead, ids, ungrouped, order } = await planReconnect(host, request)
  signal?.throwIfAborted()
  await registry.assertUnshared()
  await writeRecord(host.home, { format: 1, from, to, order })
  const target = await registry.createWorkspace(to)
  if (dead) await registry.orderWorkspace(target.id, dead.id)

  const waiting = new Set(ids)
  const successors = successorsIn(order, new Set(target.sessionIds))
  const settled = await takeSteps(
    operation,
    order.filter((id) => waiting.has(id)),
    (sessionId, catalog) => {
      const position = { next: successors.get(sessionId) ?? null, rank: 0 }
      const placements = ungrouped.has(sessionId) ? [] : [{ sessionId, workspaceId: target.id, position }]
      return relocation(operation, catalog, { sessionId, to, change: { kind: 'reconnect', placements } })
    },
    progress,
  )
  const sessions = resultsOf(settled, 'move-failed')
  const left = sessions.filter(({ ok }) => !ok).length
  if (left > 0) {
    const message = `${left} of ${sessions.length} conversations still record ${from}. Remove the cause and reconnect again to finish.`
    throw new Refusal(409, 'reconnect-incomplete', message, { workspaceId: target.id, sessions })
  }

  // A workspace that the user has already added and named keeps that name.
  if (dead && target.title === folderName(to)) await registry.renameWorkspace(target, dead.title)
  await removeRecord(host.home, from)
  // Last, because it is this row that offers to reconnect again.
  if (dead) await registry.removeWorkspace(dead.id)
  return { workspaceId: target.id, path: target.path, title: target.title, sessions }
}

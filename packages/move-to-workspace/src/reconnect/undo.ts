import { Refusal } from '@dsh-housekeeping/core/base'
import type { Catalog, Host } from '@dsh-housekeeping/core/host'
import { recordToUndo, type Operation } from '@dsh-housekeeping/core/operation'
import type { Progress } from '@dsh-housekeeping/core/wire'
import { removeIfEmpty, workspaceAt } from '../move/destination.ts'
import { isBlank } from '../move/inspect.ts'
import { assertCanKeepId } from '../move/relocate.ts'
import type { UndoReconnectResult } from '../protocol.ts'
import { because } from '../wording.ts'
import { announceFolderMove, assertAllIdle, carryAll } from './carry.ts'
import { reconnectIn, reconnectsAfter } from './history.ts'

/** Opening a workspace can start a conversation in it. One with no message must not keep that workspace alive. */
async function blankAmong(host: Host, catalog: Catalog, ids: readonly string[]): Promise<string[]> {
  const blank = []
  await host.store.flush(ids)
  for (const id of ids) {
    const session = catalog.listedHeader(id) && catalog.get(id)
    if (session && (await isBlank(host, session).catch(() => false))) blank.push(id)
  }
  return blank
}

/**
 * Gives the conversations that a Reconnect took their old folder and workspace again, whether or not that folder exists.
 * Its entry stays in the history to the end, so after any interruption another Undo does the rest.
 */
export async function undoReconnect(
  operation: Operation,
  reconnectId: string,
  progress: (progress: Progress) => void,
): Promise<UndoReconnectResult> {
  const { host, journal } = operation
  const { registry } = host
  assertCanKeepId(host)
  const [, { from, to, fromId, nextId, title, merges, order }] = await recordToUndo(operation, reconnectId, reconnectIn)
  if ((await reconnectsAfter(journal, reconnectId)).some((later) => later.from === to))
    throw new Refusal(409, 'moved-since', because('reconnected-again', { path: to }))

  const catalog = await host.store.catalog()
  const current = workspaceAt(host, to)
  const members = new Set(current ? registry.storedMembers(current) : [])
  const taken = new Set(order)
  const started = merges ? [] : [...members].filter((id) => !taken.has(id))
  const all = [...(await blankAmong(host, catalog, started)), ...order]
  const waiting = all.filter((id) => catalog.listedHeader(id)?.cwd === to && catalog.isRoot(id))
  await assertAllIdle(host, catalog, waiting)
  operation.signal?.throwIfAborted()

  const replaced = merges ? undefined : current
  const workspace = fromId === null ? undefined : await registry.restoreWorkspace(from, replaced?.title ?? title)
  const below = replaced ?? registry.workspaces().find(({ id }) => id === nextId)
  if (workspace && (merges || replaced)) await registry.orderWorkspace(workspace.id, below?.id)
  const leaving = workspace ? [] : waiting.filter((id) => members.has(id))
  if (leaving.length > 0)
    await operation.apply({
      kind: 'detach',
      placements: leaving.map((sessionId) => ({ sessionId, workspaceId: null })),
    })

  const ungrouped = new Set(current ? waiting.filter((id) => !members.has(id)) : [])
  const carrying = { kind: 'undo-reconnect', from: to, to: from, workspace, order: all, ungrouped, restoring: true }
  await carryAll(operation, { ...carrying, waiting: new Set(waiting) }, progress)
  await announceFolderMove(host, { from: to, to: from, ...(merges && { merges, undoes: true }) })
  if (replaced) await removeIfEmpty(host, replaced.id)
  await operation.conclude({ kind: 'undo-reconnect', discardOnCommit: [journal.historyPath(reconnectId)] })
  const stayed = replaced && workspaceAt(host, to) ? registry.storedMembers(replaced).length : 0
  return { title: workspace?.title ?? title, path: from, stayed }
}

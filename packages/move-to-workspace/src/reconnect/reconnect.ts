import { Refusal } from '@dsh-housekeeping/core/base'
import type { Host } from '@dsh-housekeeping/core/host'
import type { Operation } from '@dsh-housekeeping/core/operation'
import type { Progress } from '@dsh-housekeeping/core/wire'
import { folderName, reachFolder } from '../folders.ts'
import { requireFolder, workspaceAt } from '../move/destination.ts'
import { assertCanKeepId } from '../move/relocate.ts'
import type { ReconnectRequest, ReconnectResult } from '../protocol.ts'
import { because } from '../wording.ts'
import { announceFolderMove, assertAllIdle, carryAll } from './carry.ts'
import { RECONNECTED_KIND, reconnectsAfter, type ReconnectNote } from './history.ts'
import { isEmpty } from './missing.ts'
import { readRecord, recordPath, writeRecord, type ReconnectRecord } from './record.ts'
import { isSameFolder, strandedIn } from './stranded.ts'

/** A link to the new place is all that is left of a folder, and so is the empty one that DSH makes for a new conversation. */
export async function isLeftFor(home: string, from: string, to: string): Promise<boolean> {
  const found = await reachFolder(from)
  if (found === undefined) return true
  return found === to ? from !== to : (await readRecord(home, from))?.to === to || isEmpty(found)
}

/** Checks everything that can be known beforehand, and writes nothing. */
async function planReconnect(host: Host, request: ReconnectRequest) {
  assertCanKeepId(host)
  const to = await requireFolder(request.to)
  const catalog = await host.store.catalog()
  const { workspace, ids, ungrouped } = await strandedIn(host, catalog, request.from)
  const from = workspace?.path ?? request.from
  const begun = await readRecord(host.home, from)
  // DSH compares real paths exactly, so a workspace is stranded by a change of letter case too.
  if (workspace ? from === to : isSameFolder(from, to))
    throw new Refusal(409, 'folder-present', because('same-folder', { path: to }))
  if (!request.evenIfPresent && !(await isLeftFor(host.home, from, to))) {
    throw new Refusal(409, 'folder-present', because('folder-in-use', { path: from }))
  }
  if (!workspace && !begun && ids.length === 0) {
    throw new Refusal(
      404,
      'nothing-to-reconnect',
      `No workspace or conversation records the folder ${from}. Check the path.`,
    )
  }
  await assertAllIdle(host, catalog, ids)
  const record: ReconnectRecord = {
    format: 1,
    from,
    to,
    order: [...new Set([...(begun?.order ?? []), ...ids])],
    ungrouped: begun ? begun.ungrouped : [...ungrouped],
    merges: begun?.to === to ? begun.merges : workspaceAt(host, to) !== undefined,
  }
  return { record, old: workspace, waiting: new Set(ids) }
}

/**
 * Moves every conversation of a folder to its new place. Run again after any interruption, it does the rest.
 * With `addsWorkspace` false, a folder that had no workspace gets none.
 */
export async function reconnect(
  operation: Operation,
  request: ReconnectRequest,
  progress: (progress: Progress) => void,
  { addsWorkspace = true } = {},
): Promise<ReconnectResult> {
  const { host, signal } = operation
  const { registry } = host
  const { record, old, waiting } = await planReconnect(host, request)
  const { from, to, order, merges = false } = record
  signal?.throwIfAborted()
  await registry.assertUnshared()
  const last =
    order.length === 0 ? (await reconnectsAfter(operation.journal, '')).find((one) => one.from === from) : undefined
  if (old && last?.fromId === old.id && last.to === to) {
    // Only the last step was left.
    await registry.removeWorkspace(old.id)
    const title = workspaceAt(host, to)?.title ?? last.title
    return { reconnectId: last.reconnectId, workspaceId: last.toId, path: to, title, merges: last.merges, sessions: [] }
  }
  await writeRecord(host.home, record)
  const workspace = old || addsWorkspace ? await registry.createWorkspace(to) : undefined
  if (workspace && old && !merges) await registry.orderWorkspace(workspace.id, old.id)

  const carrying = { kind: 'reconnect', from, to, workspace, order, waiting, ungrouped: new Set(record.ungrouped) }
  const sessions = await carryAll(operation, carrying, progress)
  if (workspace && old && !merges && workspace.title === folderName(to))
    await registry.renameWorkspace(workspace, old.title)
  await announceFolderMove(host, { from, to, ...(merges && { merges }) })

  const ids = registry.workspaces().map(({ id }) => id)
  const note: ReconnectNote = {
    from,
    to,
    fromId: old?.id ?? null,
    toId: workspace?.id ?? null,
    title: old?.title ?? folderName(from),
    nextId: (old && ids[ids.indexOf(old.id) + 1]) ?? null,
    merges,
    order,
  }
  const { id: reconnectId } = await operation.conclude({
    kind: RECONNECTED_KIND,
    history: { sources: [], note },
    discardOnCommit: [recordPath(host.home, from)],
  })
  // Last, because it is this row that offers to reconnect again.
  if (old) await registry.removeWorkspace(old.id)
  return { reconnectId, workspaceId: note.toId, path: to, title: workspace?.title ?? note.title, merges, sessions }
}

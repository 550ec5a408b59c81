import { unreadable, type Catalog, type Host, type StoredSession } from '@dsh-housekeeping/core/host'
import { resolveFolder } from '@dsh-housekeeping/core/registry'
import { isSubagent, LogDamage, rowPicker } from '@dsh-housekeeping/core/session-log'
import type { PreviewResult } from '../protocol.ts'
import { assertMovable, onceIdle, type Conversation } from './plan.ts'
import { bytesOf } from './progress.ts'

const pickTurns = rowPicker(['turn/start'])

export async function isBlank(host: Host, root: StoredSession): Promise<boolean> {
  if (host.titles.cached(root.header)?.blank === false) return false
  try {
    for await (const { text } of host.store.read(root)) if (pickTurns(text).length > 0) return false
    return true
  } catch (error) {
    throw error instanceof LogDamage ? unreadable(root.header.id, error) : error
  }
}

export async function inspect(host: Host, catalog: Catalog, sessionId: string): Promise<Conversation> {
  await host.store.flush([sessionId, ...catalog.descendantIds(sessionId)])
  const tree = catalog.conversation(sessionId)
  const { cwd } = tree[0].header
  return {
    tree,
    folder: cwd === undefined ? undefined : ((await resolveFolder(cwd).catch(() => undefined)) ?? cwd),
    workspaceId: host.registry.ownerOf(sessionId)?.id ?? null,
    archived: host.registry.archivedIds.includes(sessionId),
    pinned: host.registry.pinnedIds.includes(sessionId),
    blank: await isBlank(host, tree[0]),
    activity: await host.activity(tree),
  }
}

export async function preview(host: Host, sessionId: string): Promise<PreviewResult> {
  const conversation = await inspect(host, await host.store.catalog(), sessionId)
  const whenIdle = onceIdle(conversation)
  assertMovable(whenIdle)
  const { tree, folder, workspaceId, pinned } = whenIdle
  const { activity } = conversation
  const subagents = tree.filter(({ header }) => isSubagent(header)).length
  return {
    folder,
    workspaceId,
    subagents,
    bytes: bytesOf(tree),
    pinned,
    activity,
    keepIdLimit: host.keepIdLimitOf(tree),
  }
}

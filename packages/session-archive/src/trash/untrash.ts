import { mapConcurrently, Refusal } from '@dsh-housekeeping/core/base'
import { unreadable, unsupported, type Host, type Workspace } from '@dsh-housekeeping/core/host'
import { changeEach, resultsOf, copyDurably } from '@dsh-housekeeping/core/operation'
import { resolveFolder, type Placement } from '@dsh-housekeeping/core/registry'
import { findLog, LogDamage, type LogFile } from '@dsh-housekeeping/core/session-log'
import { because as coreReason } from '@dsh-housekeeping/core/wording'
import { FAILURE_CODE, type BulkResult } from '../protocol.ts'
import type { Job } from '../runtime.ts'
import { because } from '../wording.ts'
import { nextOnReturning } from './order.ts'
import { allItems, chooseItems, isStored, pathsToErase, sessionPath, type StoredItem } from './shelf.ts'

interface Returning {
  item: StoredItem
  logs: LogFile[]
  workspace: Workspace | undefined
}

/** A log that the host would choke on must not enter its store. */
function readableLog(host: Host, item: StoredItem, id: string): LogFile {
  const { encoding, version } = host.store.files!
  const directory = sessionPath(item, id)
  try {
    const log = findLog(directory, encoding)
    if (log?.header.id !== id) throw new LogDamage(coreReason('log-absent', { path: directory }))
    if (log.header.version <= version) return log
    throw unsupported(because('newer-dsh', { id, version: log.header.version }))
  } catch (error) {
    throw error instanceof LogDamage ? unreadable(id, error) : error
  }
}

/** By its folder, so that a workspace that was removed and added again counts. The host accepts no other. */
async function workspaceFor(host: Host, { manifest }: StoredItem, { header }: LogFile): Promise<Workspace | undefined> {
  if (!manifest.workspace || header.cwd === undefined) return undefined
  const folder = await resolveFolder(header.cwd).catch(() => undefined)
  return host.registry.workspaces().find(({ path }) => path === folder)
}

const rankOf = ({ item }: Returning) => item.manifest.workspace?.rank ?? 0

function placements(all: readonly Returning[], trashed: ReadonlyMap<string, string | null>): Placement[] {
  const members = new Map<string, Set<string>>()
  // In the order in which the registry will put them back.
  return all
    .toSorted((left, right) => rankOf(left) - rankOf(right))
    .map(({ item: { id, manifest }, workspace }) => {
      const marks = { archived: !manifest.active, ...(manifest.active?.pinned && { pinned: true }) }
      if (!workspace || !manifest.workspace) return { sessionId: id, workspaceId: null, ...marks }
      const present = members.get(workspace.id) ?? new Set(workspace.sessionIds)
      const next = nextOnReturning(trashed, present, manifest.workspace.next)
      members.set(workspace.id, present.add(id))
      const position = { next, rank: next === null ? 0 : manifest.workspace.rank }
      return { sessionId: id, workspaceId: workspace.id, position, ...marks }
    })
}

/** Puts a copy back in its workspace, archived if it was, and erases the item only once that is committed. */
export async function untrash(
  { operation, progress }: Job,
  ids: readonly string[],
  itemIds?: ReadonlySet<string>,
): Promise<BulkResult['results']> {
  const { host } = operation
  const inTrash = (await allItems(host.home)).filter(isStored).reverse()
  const trashed = new Map(inTrash.map(({ id, manifest }) => [id, manifest.workspace?.next ?? null]))
  const claimed = new Map<string, string>()

  const settled = await changeEach<Returning>(operation, ids, {
    progress,
    async select(id, catalog) {
      if (host.limits.remove) throw unsupported(host.limits.remove)
      const [item] = chooseItems(host.home, id, itemIds)
      const { sessionIds } = item.manifest
      const taken = sessionIds.find((member) => catalog.has(member) || (claimed.get(member) ?? id) !== id)
      if (taken !== undefined) {
        const message = `Another conversation now has the id ${taken}, so both were kept. Move that one to the trash, then try again.`
        throw new Refusal(409, 'id-taken', message)
      }
      const logs = sessionIds.map((member) => readableLog(host, item, member))
      for (const member of sessionIds) claimed.set(member, id)
      return { item, logs, workspace: await workspaceFor(host, item, logs[0]!) }
    },
    async change(all) {
      const add = await mapConcurrently(
        all.flatMap(({ logs }) => logs),
        async ({ header, directory }) => {
          const content = await operation.newDirectory()
          await copyDurably(directory, content)
          return { header, content, asItWas: true }
        },
      )
      const erased = await mapConcurrently(all, ({ item }) => pathsToErase([item]))
      return { kind: 'untrash', add, placements: placements(all, trashed), discardOnCommit: erased.flat() }
    },
  })
  return resultsOf(settled, FAILURE_CODE, ({ item: { item, workspace } }) => ({
    itemId: item.itemId,
    workspaceId: workspace?.id ?? null,
    archived: !item.manifest.active,
  }))
}

import { makeDirectory, mapConcurrently, remove } from '@dsh-housekeeping/core/base'
import type { Host, Tree } from '@dsh-housekeeping/core/host'
import { assertRemovable, changeEach, resultsOf } from '@dsh-housekeeping/core/operation'
import { unplaced } from '@dsh-housekeeping/core/registry'
import { assertArchived, logMissing } from '../archive/refusals.ts'
import { FAILURE_CODE, type BulkRequest, type BulkResult } from '../protocol.ts'
import type { Job } from '../runtime.ts'
import { TRASH_FORMAT, type Manifest } from './manifest.ts'
import { nextOnLeaving } from './order.ts'
import { trashDate } from './retention.ts'
import { allItems, isStored, newPlace, pathsToErase, sessionPath, writeManifest, type Place } from './shelf.ts'

interface Leaving {
  tree: Tree
  place: Place
  manifest: Manifest
}

/** Where these conversations stand, taken before any of them leaves. */
async function standings(host: Host, ids: readonly string[]): Promise<Map<string, Manifest['workspace']>> {
  const wanted = new Set(ids)
  const trashed = (await allItems(host.home)).filter(isStored)
  const found = new Map<string, Manifest['workspace']>()
  for (const workspace of host.registry.workspaces()) {
    const { id, title, path } = workspace
    const members = host.registry.storedMembers(workspace)
    const nextOf = nextOnLeaving(
      trashed.flatMap(({ id: left, manifest: { workspace: was } }) =>
        was?.id === id ? { id: left, next: was.next } : [],
      ),
    )
    for (const [index, member] of members.entries()) {
      if (!wanted.has(member)) continue
      const next = nextOf(members[index + 1] ?? null, member)
      found.set(member, { id, title, path, next, rank: members.length - index - 1 })
    }
  }
  return found
}

/** The manifest is durable before the change begins, and the logs join it after the commit, or at the next start. */
export async function trash(
  { operation, lister, tab, progress }: Job,
  ids: readonly string[],
  from?: BulkRequest['from'],
): Promise<BulkResult['results']> {
  const { host } = operation
  const standing = await standings(host, ids)
  const prepared = new Map<string, Place>()
  const placeOf = (id: string) => prepared.get(id) ?? newPlace(host.home, id)

  const settled = await changeEach<Leaving>(operation, ids, {
    progress,
    async select(id, catalog) {
      if (from !== 'active') assertArchived(host, id)
      await assertRemovable(host, catalog, id, { lister, tab })
      if (!catalog.get(id)?.file) throw logMissing(id)
      const tree = catalog.conversation(id)
      const row = (await lister.rows(host, catalog, [id]))[0]!
      const { archivedIds, pinnedIds } = host.registry
      const manifest: Manifest = {
        format: TRASH_FORMAT,
        sessionIds: [id, ...tree.slice(1).flatMap(({ header, file }) => (file ? header.id : []))],
        title: row.title ?? null,
        ...(await trashDate(host.home, tree)),
        lastActivityAt: row.lastActivityAt ?? null,
        bytes: row.bytes,
        ...(row.sides > 0 && { sides: row.sides }),
        ...(row.blank && { blank: true }),
        ...(!archivedIds.includes(id) && { active: { pinned: pinnedIds.includes(id) } }),
        workspace: standing.get(id) ?? null,
      }
      return { tree, manifest, place: placeOf(id) }
    },
    leaving: ({ tree }) => tree,
    async change(all) {
      await mapConcurrently(all, async ({ place, manifest }) => {
        prepared.set(place.id, place)
        await makeDirectory(place.path)
        await writeManifest(place, manifest)
      })
      const leaving = all.flatMap(({ tree, place }) =>
        tree.map((session) => ({ ...session, ...(session.file && { keepAt: sessionPath(place, session.header.id) }) })),
      )
      return {
        kind: 'trash',
        remove: leaving,
        placements: leaving.map(({ header }) => unplaced(header.id)),
        discardOnRollback: all.map(({ place }) => place.path),
      }
    },
  })

  for (const { id, ok } of settled) {
    const unused = ok ? undefined : prepared.get(id)
    for (const path of unused ? await pathsToErase([unused]) : []) await remove(path)
  }
  lister.forget(ids)
  return resultsOf(settled, FAILURE_CODE, ({ item }) => ({ itemId: item.place.itemId }))
}

/// <reference lib="es2025.collection" />
import { basename, dirname } from 'node:path'
import { Refusal } from '../base/refusal.ts'
import { loneSubagent, notFound, ownerOf, unreadable, type Catalog, type StoredSession } from '../host/catalog.ts'
import type { Host } from '../host/host.ts'
import type { Aftermath, Progress, WithOriginals } from '../http/wire.ts'
import { unplaced } from '../registry/placement.ts'
import { decodeId } from '../session-log/layout.ts'
import { because } from '../wording/index.ts'
import { changeEach, type Settled } from './each.ts'
import { storedLog } from './erasure/copies.ts'
import { Erasure } from './erasure/erasure.ts'
import type { Operation } from './operation.ts'
import { assertRemovable, type Asker } from './removal-guard.ts'
import { findStranded, idOfLogIn, partsAmong, savedCopiesOf, trashOf } from './saved-copies.ts'

/** All that is left of a conversation, whole or not. */
export interface Remains {
  id: string
  /** Parents first. The root is missing when its log is gone. */
  sessions: StoredSession[]
  /** Every directory in the store that is named for one of its ids. */
  directories: string[]
  /** The workspace that stores it as a member. */
  workspaceId: string | null
}

/** Stands in for a session whose header cannot be read, so that its directory can be locked and taken out. */
function standIn(host: Host, catalog: Catalog, id: string, directory: string): StoredSession {
  const { version, encoding } = host.store.files!
  // Not the real folder, but one that the host files under the same project directory.
  const cwd = `/${decodeId(basename(dirname(directory)).slice(2, -2))}`
  const header = catalog.listedHeader(id) ?? { version, id, createdAt: 0, cwd }
  return { header, file: { header, directory, path: directory, encoding, bodyStart: 0, bytes: 0, mtimeMs: 0 } }
}

function sessionOf(host: Host, catalog: Catalog, id: string): StoredSession | undefined {
  const directories = catalog.directoriesOf(id)
  for (const directory of directories) {
    const found = idOfLogIn(directory) ?? id
    // A misfiled log is another conversation's history.
    if (found !== id) throw unreadable(id, because('log-of-another', { path: directory, id: found }))
  }
  try {
    return catalog.get(id)
  } catch (error) {
    if (error instanceof Refusal && directories[0]) return standIn(host, catalog, id, directories[0])
    throw error
  }
}

/**
 * Finds a conversation even if its log is gone or its header is damaged. Refuses an id that nothing knows, and a
 * subagent or side conversation unless its parent's log is gone.
 */
function remainsOf(host: Host, catalog: Catalog, id: string, mayBeTrashed = false): Remains {
  const { registry } = host
  const ids = [id, ...catalog.descendantIds(id)]
  const sessions = ids.flatMap((member) => sessionOf(host, catalog, member) ?? [])
  if (catalog.has(ownerOf(catalog.listedHeader(id)) ?? '')) throw loneSubagent(id)
  const directories = ids.flatMap(catalog.directoriesOf)
  const workspaceId = registry.workspaces().find((row) => registry.storedMembers(row).includes(id))?.id ?? null
  const isMarked = registry.archivedIds.includes(id) || registry.pinnedIds.includes(id)
  if (sessions.length + directories.length === 0 && workspaceId === null && !isMarked && !mayBeTrashed)
    throw notFound(id)
  return { id, sessions, directories, workspaceId }
}

interface Removal extends Asker {
  /** Throws to refuse a conversation, before it is unloaded and again after. */
  admit?: ((remains: Remains) => void) | undefined
  /** Leaves the archive marks, for a caller that clears them in a second step. */
  keepMarks?: boolean
  mayBeTrashed?: boolean
  progress?: ((progress: Progress) => void) | undefined
}

export type DeleteOptions = Omit<Removal, 'mayBeTrashed'> & { withOriginals?: WithOriginals }

export type Deleted<Item> = Item & { aftermath: Aftermath }

/** The log directories, cached titles, membership, pins and, last, the archive marks; then what plugins keep of them. */
async function removeConversations(
  operation: Operation,
  erasure: Erasure,
  ids: readonly string[],
  { admit, keepMarks, mayBeTrashed, progress, ...asker }: Removal,
): Promise<Settled<Remains>[]> {
  const { host } = operation
  const stranded = await findStranded(host.home, host.store.files?.root)
  const settled = await changeEach(operation, ids, {
    progress,
    async select(id, catalog) {
      const remains = remainsOf(host, catalog, id, mayBeTrashed)
      admit?.(remains)
      await assertRemovable(host, catalog, id, asker)
      return { ...remains, catalog }
    },
    leaving: ({ sessions }) => sessions,
    async change(all) {
      const remove = all.flatMap(({ sessions }) => sessions)
      const stored = new Set(remove.map(({ header }) => header.id))
      const roots = new Set(all.map(({ id }) => id))
      const { catalog } = all[0]!
      const trashed = (await trashOf(host.home, [...roots])).sessionIds.filter((id) => !catalog.directoriesOf(id)[0])
      const forget = [...new Set([...roots, ...trashed])].filter((id) => !stored.has(id))
      const gone = [...stored, ...forget]
      const taken = new Set(remove.map(({ file }) => file?.directory))
      const logless = all.flatMap(({ directories }) => directories).filter((directory) => !taken.has(directory))
      const saved = await savedCopiesOf(host.home, gone, host.store.files?.root, stranded)
      const partsOf = partsAmong(saved, stranded)
      const doomed = all.map(({ id, sessions, directories }) => {
        const sessionIds = [...new Set([id, ...sessions.map(({ header }) => header.id)])]
        return { id, sessionIds, paths: [...directories, ...partsOf(sessionIds)], log: storedLog(catalog, id) }
      })
      return {
        kind: 'delete',
        remove,
        forget,
        placements: gone.map((id) => ({ ...unplaced(id), ...(keepMarks && roots.has(id) && { archived: undefined }) })),
        discardOnCommit: [...saved, ...logless, ...(await erasure.prepare(catalog, doomed))],
      }
    },
  })
  asker.lister.forget(ids)
  return settled
}

/**
 * Makes a removal permanent. `remove` calls `prepare` before each of its changes. Then the originals that were asked for
 * go too, and whatever attachments and tool output nothing else uses. Forks and project files stay.
 */
export async function permanently<Item>(
  operation: Operation,
  { lister, tab, withOriginals }: Asker & { withOriginals?: WithOriginals },
  remove: (erasure: Erasure) => Promise<Settled<Item>[]>,
): Promise<Settled<Deleted<Item>>[]> {
  const erasure = new Erasure(operation, withOriginals)
  const settled = await remove(erasure)
  const done = settled.flatMap(({ id, ok }) => (ok ? id : []))
  const deleted = new Set(done)
  // One that was asked for by name and refused is not taken as another's original.
  const wanted = new Set(done.flatMap((id) => erasure.originalsOf(id))).difference(new Set(settled.map(({ id }) => id)))
  if (wanted.size > 0) {
    const admit = ({ id, sessions }: Remains) => {
      if (sessions.length > 0 && !operation.host.registry.archivedIds.includes(id))
        throw new Refusal(409, 'session-changed', because('changed-since'))
    }
    const taken = await removeConversations(operation, erasure, [...wanted], { lister, tab, admit, mayBeTrashed: true })
    for (const { id, ok } of taken) if (ok) deleted.add(id)
  }
  const leftOf = await erasure.finish(deleted)
  return settled.map((one) => {
    if (!one.ok) return one
    const originals = erasure.originalsOf(one.id).filter((id) => wanted.has(id) && deleted.has(id))
    const left = leftOf([one.id, ...originals])
    const aftermath = { ...(originals.length > 0 && { originals }), ...(left.length > 0 && { left }) }
    return { ...one, item: { ...one.item, aftermath } }
  })
}

/** Permanently deletes stored conversations, with a result per id. */
export const deleteConversations = (
  operation: Operation,
  ids: readonly string[],
  options: DeleteOptions,
): Promise<Settled<Deleted<Remains>>[]> =>
  permanently(operation, options, (erasure) => removeConversations(operation, erasure, ids, options))

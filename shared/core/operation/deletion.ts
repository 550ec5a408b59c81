import { basename, dirname } from 'node:path'
import { Refusal } from '../base/refusal.ts'
import { loneSubagent, notFound, ownerOf, unreadable, type Catalog, type StoredSession } from '../host/catalog.ts'
import type { Host } from '../host/host.ts'
import type { Progress } from '../http/wire.ts'
import { unplaced } from '../registry/placement.ts'
import { decodeId } from '../session-log/layout.ts'
import { changeEach, type Settled } from './each.ts'
import type { Operation } from './operation.ts'
import { assertRemovable, type Asker } from './removal-guard.ts'
import { findStranded, idOfLogIn, savedCopiesOf } from './saved-copies.ts'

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
    if (found !== id) throw unreadable(id, `${directory} holds the session ${found}`)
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
function remainsOf(host: Host, catalog: Catalog, id: string): Remains {
  const { registry } = host
  const ids = [id, ...catalog.descendantIds(id)]
  const sessions = ids.flatMap((member) => sessionOf(host, catalog, member) ?? [])
  if (catalog.has(ownerOf(catalog.listedHeader(id)) ?? '')) throw loneSubagent(id)
  const directories = ids.flatMap(catalog.directoriesOf)
  const workspaceId = registry.workspaces().find((row) => registry.storedMembers(row).includes(id))?.id ?? null
  const isMarked = registry.archivedIds.includes(id) || registry.pinnedIds.includes(id)
  if (sessions.length + directories.length === 0 && workspaceId === null && !isMarked) throw notFound(id)
  return { id, sessions, directories, workspaceId }
}

export interface DeleteOptions extends Asker {
  /** Throws to refuse a conversation, before it is unloaded and again after. */
  admit?: (remains: Remains) => void
  /** Leaves the archive marks, for a caller that clears them in a second step. */
  keepMarks?: boolean
  progress?: ((progress: Progress) => void) | undefined
}

/**
 * Permanently deletes conversations, with a result per id: the log directories, cached titles, membership, pins and,
 * last, the archive marks; then whatever else is kept of them. Forks, attachments and project files stay.
 */
export async function deleteConversations(
  operation: Operation,
  ids: readonly string[],
  { admit, keepMarks, progress, ...asker }: DeleteOptions,
): Promise<Settled<Remains>[]> {
  const { host } = operation
  const stranded = await findStranded(host.home, host.store.files?.root)
  const settled = await changeEach(operation, ids, {
    progress,
    async select(id, catalog) {
      const remains = remainsOf(host, catalog, id)
      admit?.(remains)
      await assertRemovable(host, catalog, id, asker)
      return remains
    },
    leaving: ({ sessions }) => sessions,
    async change(all) {
      const remove = all.flatMap(({ sessions }) => sessions)
      const stored = new Set(remove.map(({ header }) => header.id))
      const roots = new Set(all.map(({ id }) => id))
      const forget = [...roots].filter((id) => !stored.has(id))
      const gone = [...stored, ...forget]
      const taken = new Set(remove.map(({ file }) => file?.directory))
      const logless = all.flatMap(({ directories }) => directories).filter((directory) => !taken.has(directory))
      return {
        kind: 'delete',
        remove,
        forget,
        placements: gone.map((id) => ({ ...unplaced(id), ...(keepMarks && roots.has(id) && { archived: undefined }) })),
        discardOnCommit: [...(await savedCopiesOf(host.home, gone, host.store.files?.root, stranded)), ...logless],
      }
    },
  })
  asker.lister.forget(ids)
  return settled
}

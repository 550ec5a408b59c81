import { basename, dirname } from 'node:path'
import { Refusal } from '../base/refusal.ts'
import { loneSubagent, notFound, unreadable, type Catalog, type StoredSession } from '../host/catalog.ts'
import { unsupported } from '../host/context.ts'
import type { Host } from '../host/host.ts'
import type { Progress } from '../http/wire.ts'
import { unplaced } from '../registry/placement.ts'
import { decodeId } from '../session-log/layout.ts'
import type { Change } from './change.ts'
import { changeEach, type Settled } from './each.ts'
import type { Operation } from './operation.ts'
import { findStranded, idOfLogIn, savedCopiesOf, type Stranded } from './saved-copies.ts'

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
 * subagent unless its parent's log is gone.
 */
function remainsOf(host: Host, catalog: Catalog, id: string): Remains {
  const { registry } = host
  const ids = [id, ...catalog.descendantIds(id)]
  const sessions = ids.flatMap((member) => sessionOf(host, catalog, member) ?? [])
  const { origin, parentSession } = catalog.listedHeader(id) ?? {}
  if (origin !== undefined && parentSession !== undefined && catalog.has(parentSession)) throw loneSubagent(id)
  const directories = ids.flatMap(catalog.directoriesOf)
  const workspaceId = registry.workspaces().find((row) => registry.storedMembers(row).includes(id))?.id ?? null
  const isMarked = registry.archivedIds.includes(id) || registry.pinnedIds.includes(id)
  if (sessions.length + directories.length === 0 && workspaceId === null && !isMarked) throw notFound(id)
  return { id, sessions, directories, workspaceId }
}

/**
 * A permanent delete: the log directories, cached titles, membership, pins and, last, the archive marks; then trash,
 * backups and stranded staging. Forks, attachments and project files stay. `stale` are ids that may have no log.
 */
export async function deletion(
  host: Host,
  sessions: readonly StoredSession[],
  stale: string[] = [],
  stranded?: Stranded,
): Promise<Change> {
  const { remove } = host.limits
  if (remove) throw unsupported(remove)
  const byId = new Map(sessions.map((session) => [session.header.id, session]))
  const forget = stale.filter((id) => !byId.has(id))
  const ids = [...byId.keys(), ...forget]
  return {
    kind: 'delete',
    remove: [...byId.values()],
    forget,
    placements: ids.map(unplaced),
    discardOnCommit: await savedCopiesOf(host.home, ids, host.store.files?.root, stranded),
  }
}

export interface DeleteOptions {
  /** Throws to refuse a conversation, before it is unloaded and again after. */
  admit?: (remains: Remains) => void
  /** Leaves the archive marks, for a caller that clears them in a second step. */
  keepMarks?: boolean
  /** A listing made under this operation's lock, to spare another. */
  catalog?: Catalog
  progress?: ((progress: Progress) => void) | undefined
}

/** Permanently deletes conversations, with a result per id. One that is refused or fails does not stop the rest. */
export async function deleteConversations(
  operation: Operation,
  ids: readonly string[],
  { admit, keepMarks, ...options }: DeleteOptions = {},
): Promise<Settled<Remains>[]> {
  const { host } = operation
  const stranded = await findStranded(host.home, host.store.files?.root)
  return changeEach(operation, ids, {
    ...options,
    select(id, catalog) {
      const remains = remainsOf(host, catalog, id)
      admit?.(remains)
      // Before the hold, so that a host that cannot delete unloads nothing.
      if (host.limits.remove) throw unsupported(host.limits.remove)
      return remains
    },
    leaving: ({ sessions }) => sessions,
    async change(all) {
      const sessions = all.flatMap((remains) => remains.sessions)
      const roots = all.map(({ id }) => id)
      const change = await deletion(host, sessions, roots, stranded)
      const taken = new Set(sessions.map(({ file }) => file?.directory))
      const logless = all.flatMap(({ directories }) => directories).filter((directory) => !taken.has(directory))
      for (const placement of change.placements ?? []) {
        if (keepMarks && roots.includes(placement.sessionId)) delete placement.archived
      }
      return { ...change, discardOnCommit: [...(change.discardOnCommit ?? []), ...logless] }
    },
  })
}

import type { StoredSession } from '../host/catalog.ts'
import type { LoadedLog } from '../host/persistence.ts'
import type { Rating } from '../host/ratings.ts'
import type { Placement } from '../registry/placement.ts'
import type { LogDigest } from '../session-log/digest.ts'
import type { Header } from '../session-log/header.ts'
import type { JournalEntry } from './entry.ts'

export interface NewSession {
  header: Header
  /**
   * On a file store, a directory from `Operation.newDirectory` that holds the synced log. On any other, a function
   * that makes the events; it is called when their turn comes, so that one log at a time is in memory.
   */
  content: string | (() => Promise<LoadedLog>)
  /** Gives the title without another read, and lets an Undo tell an opened conversation from a continued one. */
  digest?: LogDigest | undefined
  /** The session that this is a copy of, or its own id when it is relocated. Its side files and ratings follow. */
  carryFrom?: string
  /** From elsewhere, such as a backup. They join any that the session has here. */
  ratings?: readonly Rating[] | undefined
  /** The log was in this store before, so the host's objection to its body does not fail the change. */
  asItWas?: boolean
}

/** What happens wholly or not at all. */
export interface Change {
  kind: string
  /** Parents first. Each is erased after the commit unless it has a `keepAt`, a path that does not exist yet. */
  remove?: (StoredSession & { keepAt?: string })[]
  /** Parents first. An id that is also in `remove` is relocated. */
  add?: NewSession[]
  /** Ids with no log whose cached titles and rows go too. */
  forget?: string[]
  placements?: Placement[]
  /** The placements put things back, so they hold also in a workspace whose folder is gone. */
  restoring?: boolean | undefined
  discardOnCommit?: string[]
  discardOnRollback?: string[]
  /** Throws if the plan no longer holds. Runs before anything changes, and on both sides of archiving an original. */
  verify?: () => Promise<unknown>
  history?: JournalEntry['history']
}

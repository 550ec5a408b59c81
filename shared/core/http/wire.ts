// What travels between a plugin's two halves. The browser imports this file, so it imports nothing of Node's.

export * from './endpoints.ts'
export type * from './replies.ts'

/** Where the browser half finds a plugin's routes, relative to the document. */
export const apiBase = (plugin: string): string => `api/dsh-housekeeping/${plugin}`

/** A request that accepts this type gets `StreamLine`s, and cancels the work by disconnecting. */
export const NDJSON = 'application/x-ndjson'

/** Request headers: an id by which `cancel` and `outcome` know a request, and one for the tab that sends it. */
export const TASK_HEADER = 'x-dsh-housekeeping-task'
export const TAB_HEADER = 'x-dsh-housekeeping-tab'

/** The most conversations that one request can name. */
export const MAX_BATCH = 50_000

/**
 * How a host half reaches every tab of DSH 0.1, which forwards only a closed list of events. Its own page ignores this
 * one unless it made the request. UI kits of all versions listen for these names.
 */
export const TAB_NOTICE = {
  event: 'cordis/inspect-query-resolved',
  /** Fetch the session list again. */
  listAgain: 'dsh-housekeeping:list-again',
  /** Show this `NewRow` until the list has been fetched, which takes a second in a large home. */
  newRow: 'dsh-housekeeping:new-row',
}

export interface NewRow {
  summary: { sessionId: string; updatedAt: number; running: false; blank: boolean; cwd?: string }
  title: string
  asOfSeq: number
}

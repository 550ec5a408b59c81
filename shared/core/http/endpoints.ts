// A plugin declares each route once, with its types. Its host half must serve just that, and its page can call nothing else.
import type { Reason } from '../wording/index.ts'
import type { ItemResult } from './replies.ts'

export interface Address {
  method: 'GET' | 'POST'
  /** A second, documented path for scripts. Skipped if another plugin holds it. */
  scriptPath?: string | undefined
  /** It changes something, so a caller that cancels or is cut off must still learn what happened. */
  changes?: boolean
}

/** `types` exists only for the compiler. */
export interface Declared<Input, Result, Item = never> extends Address {
  types?: { input: Input; result: Result; item: Item }
}

/** Served at `api/dsh-housekeeping/<plugin>/<name>`. */
export type Endpoint<Input, Result, Item = never> = Declared<Input, Result, Item> & { name: string }

/** The input of a route that takes none. */
export type Nothing = Record<string, never>

const declaring =
  (address: Address) =>
  <Input, Result extends object, Item = never>(scriptPath?: string): Declared<Input, Result, Item> => ({
    ...address,
    scriptPath,
  })

export const get = declaring({ method: 'GET' })
/** A POST that only reads, or is safe to abandon. */
export const post = declaring({ method: 'POST' })
export const change = declaring({ method: 'POST', changes: true })

function named<Table extends Record<string, Address>>(table: Table) {
  const entries = Object.entries(table).map(([name, address]) => [name, { ...address, name }])
  return Object.fromEntries(entries) as { [Name in keyof Table]: Table[Name] & { name: string } }
}

/** Every plugin serves these. */
export const TASK_ROUTES = named({
  /** Stops the request that carried this task id. That request still answers, with what had been done. */
  cancel: post<{ taskId: string }, object>(),
  /** The same, for a caller that lost the answer: this one gives it. */
  outcome: post<{ taskId: string }, object>(),
})

export const declareRoutes = <Table extends Record<string, Address>>(table: Table) => ({
  ...named(table),
  ...TASK_ROUTES,
})

/** A conversation as a confirmation shows it. */
export interface Doomed {
  id: string
  title: string | null
  state: string
  bytes: number
  subagents: number
  /** Side conversations of DSH 0.2. */
  sides?: number | undefined
}

/** Another conversation that begins with the same messages. */
export interface OtherCopy {
  id: string
  title: string | null
  in: 'active' | 'archive' | 'trash'
  folder: string | null
  /** A move left it behind, and it has no message of its own. Only these can be deleted along. */
  original: boolean
}

export interface PlanRequest {
  sessionIds: string[]
  /** Plans for these items of the trash, in place of the stored conversations. */
  itemIds?: string[] | undefined
}

export interface DeletionPlan {
  /** Why this host cannot delete. */
  limit?: Reason | undefined
  /** The stored ones. */
  conversations: (Doomed & { revision: string })[]
  /** Where their logs are. */
  paths: string[]
  /** Of the first few subagents that have one. */
  subagentNames: string[]
  /** Earlier copies in the trash, which go too. */
  trashed: number
  copies: OtherCopy[]
  /** Backup folders that hold any of them, and go on doing so. */
  backups: string[]
}

/** Whether to delete the originals that moves left behind too, or the ids of those to delete. */
export type WithOriginals = boolean | string[] | undefined

export interface DeleteRequest {
  sessionIds: string[]
  /** By id, what the user confirmed. A conversation that has changed since is kept. */
  revisions?: Record<string, string> | undefined
  withOriginals?: WithOriginals
}

/** What a permanent delete reports of each conversation. An empty list is left out. */
export interface Aftermath {
  /** Those that were deleted with it. */
  originals?: string[]
  /** What is still on this computer, and why. */
  left?: Reason[]
}

/** Every plugin that takes conversations away serves these. */
export const DELETE_ROUTES = named({
  /** Stays open for as long as a tab shows these conversations. `ids` has one on each line. */
  showing: get<{ ids: string }, object>(),
  'delete-plan': post<PlanRequest, DeletionPlan>(),
  'delete-many': change<DeleteRequest, { sessions: ItemResult<Aftermath>[] }>(),
})

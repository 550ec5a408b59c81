import { change, declareRoutes, DELETE_ROUTES, get } from '@dsh-housekeeping/core/wire'
import type { Activity, CommonCode, DeleteRequest, ItemResult, Nothing } from '@dsh-housekeeping/core/wire'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { READING_ROUTES } from './reading/protocol.ts'
import { script } from './script-path.ts'

export const PLUGIN = 'session-archive'

export const ROUTES = declareRoutes({
  archived: get<Nothing, ArchivedResult, ArchivedRow[]>(script('archived')),
  trashed: get<Nothing, TrashedResult>(script('trashed')),
  delete: change<{ sessionId: string; phase?: Phase }, DeleteResult>(script('delete')),
  restore: change<BulkRequest, BulkResult>(script('restore')),
  trash: change<BulkRequest, BulkResult>(script('trash')),
  untrash: change<BulkRequest, BulkResult>(script('untrash')),
  purge: change<BulkRequest, BulkResult>(script('purge')),
  retention: change<Retention, Retention>(script('retention')),
  ...READING_ROUTES,
  ...DELETE_ROUTES,
})

/** The code of a fault that is no refusal. */
export const FAILURE_CODE = 'archive-failed'

export type ArchiveCode =
  | CommonCode
  | 'not-archived'
  | 'not-in-trash'
  | 'not-purged'
  | 'log-missing'
  | 'id-taken'
  | 'trash-unreadable'
  | 'archive-failed'

/** What a row of either tab has. */
export interface Summary {
  id: string
  title: string | null
  /** Null in Ungrouped. */
  workspaceId: string | null
  workspaceTitle: string | null
  lastActivityAt: number | null
  /** Of the whole tree on disk. */
  bytes: number
  subagents: number
}

export interface Artifact {
  kind: 'log-directory' | 'legacy-log' | 'projection-cache'
  path: string
}

export interface ArchivedRow extends Summary {
  state: 'stored' | 'missing' | 'damaged'
  /** Both are its index in DSH's archive list. */
  archivedRank: number
  archivedOrder: number
  /** Whether DSH has it loaded. */
  resident: boolean
  /** Null when no session of the tree is loaded, so that nothing was asked. */
  activity: Activity[] | null
  mtimeMs: number | null
  artifacts: Artifact[]
  /** Give it to `purge`, which then refuses if the conversation has changed since this listing. */
  revision: string
}

/** `GET archived`. When streamed, the rows come ahead as items, many in each, and `sessions` is empty. */
export interface ArchivedResult {
  sessionsRoot: string | null
  /** Why this DSH cannot restore, or cannot remove, a conversation. */
  limits: { restore: string | null; remove: string | null; reason?: Reason | undefined }
  sessions: ArchivedRow[]
}

export interface TrashRow extends Summary {
  /** Tells apart two trashed conversations of one id. */
  itemId: string
  /** Only a `stored` item is ever restored, purged or expired. */
  state: 'stored' | 'unknown-format' | 'unreadable'
  trashedAt: number | null
  path: string
}

export interface Retention {
  /** Null keeps the trash for ever. */
  expireAfterDays: number | null
}

/** `GET trashed`. */
export interface TrashedResult extends Retention {
  sessions: TrashRow[]
}

/** `POST restore`, `trash`, `untrash` and `purge`. They stream progress. */
export interface BulkRequest extends DeleteRequest {
  /** `untrash` and `purge`: only these items of the trash. */
  itemIds?: string[]
  /** `purge`: where to delete. By default the trash, or the archive for an id that is not in the trash. */
  from?: 'archive' | 'trash'
}

export interface Done {
  /** `trash` and `untrash`. */
  itemId?: string
  /** `untrash`: where it is now. Null in Ungrouped. */
  workspaceId?: string | null
}

export interface BulkResult {
  results: ItemResult<Done>[]
}

export type Phase = 'purge' | 'forget' | 'both'

/** `POST delete`. */
export interface DeleteResult {
  sessionId: string
  phase: Phase
  removed: (Artifact & { via: 'filesystem' | 'storage-domain' })[]
  detachedFrom: string[]
  archived: boolean
  resident: boolean
}

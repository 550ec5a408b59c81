import { change, declareRoutes, DELETE_ROUTES, get, post } from '@dsh-housekeeping/core/wire'
import type {
  Activity,
  Aftermath,
  CommonCode,
  DeleteRequest,
  ItemResult,
  Nothing,
  WithOriginals,
} from '@dsh-housekeeping/core/wire'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { READING_ROUTES } from './reading/protocol.ts'
import { script } from './script-path.ts'

export const PLUGIN = 'session-archive'

export const ROUTES = declareRoutes({
  active: get<Nothing, { sessions: StoredRow[] }, StoredRow[]>(script('active')),
  archived: get<Nothing, ArchivedResult, ArchivedRow[]>(script('archived')),
  trashed: get<Nothing, TrashedResult>(script('trashed')),
  rows: post<{ sessionIds: string[] }, RowsResult>(),
  sizes: get<Nothing, SizesResult>(),
  storage: get<{ top?: number }, StorageReport>(script('storage')),
  'image-preview': get<{ attachmentId: string }, { base64: string }>(),
  free: change<{ attachmentIds: string[] }, FreeResult>(script('free')),
  'idle-rule': get<Nothing, IdleRule>(script('idle-rule')),
  idle: get<{ days: number }, IdlePreview>(script('idle')),
  'auto-archive': change<Pick<IdleRule, 'afterDays'>, BulkResult>(script('auto-archive')),
  delete: change<DeleteOne, DeleteResult>(script('delete')),
  archive: change<BulkRequest, BulkResult>(script('archive')),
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

export const MAX_DAYS = 36_500

export type Shelf = 'active' | 'archive' | 'trash'

export type ArchiveCode =
  | CommonCode
  | 'not-archived'
  | 'not-in-trash'
  | 'not-purged'
  | 'log-missing'
  | 'id-taken'
  | 'trash-unreadable'
  | 'no-preview'
  | 'archive-failed'

/** What a row of any list has. */
export interface Summary {
  id: string
  title: string | null
  /** Null in Ungrouped. */
  workspaceId: string | null
  workspaceTitle: string | null
  lastActivityAt: number | null
  /** Of the whole tree's logs on disk. `GET storage` has the attachments. */
  bytes: number
  subagents: number
  /** Side conversations of DSH 0.2. */
  sides: number
  /** Nothing was ever sent in it. */
  blank: boolean
}

export interface Artifact {
  kind: 'log-directory' | 'legacy-log' | 'projection-cache'
  path: string
}

export interface StoredRow extends Summary {
  state: 'stored' | 'missing' | 'damaged'
  pinned: boolean
  /** Whether DSH has it loaded. */
  resident: boolean
  /** Null when no session of the tree is loaded, so that nothing was asked. */
  activity: Activity[] | null
  /** Give it to `purge`, which then refuses if the conversation has changed since this listing. */
  revision: string
}

export interface ArchivedRow extends StoredRow {
  /** Both are its index in DSH's archive list. */
  archivedRank: number
  archivedOrder: number
  mtimeMs: number | null
  artifacts: Artifact[]
}

/** The conversations that some sessions belong to, for a page that keeps up with them. */
export type RowsResult = Record<'active' | 'archive', StoredRow[]>

/** `GET archived`. When this or `GET active` is streamed, the rows come ahead as items, many in each, and `sessions` is empty. */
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

/** `POST archive`, `restore`, `trash`, `untrash` and `purge`. They stream progress. */
export interface BulkRequest extends DeleteRequest {
  /** `untrash` and `purge`: only these items of the trash. */
  itemIds?: string[]
  /**
   * `purge`: where to delete. By default the trash, or the archive for an id that is not in the trash. `trash` and
   * `purge` take a conversation that is not archived only with `active`.
   */
  from?: Shelf
}

/** `purge` gives the aftermath. */
export interface Done extends Aftermath {
  /** `trash` and `untrash`. */
  itemId?: string
  /** `untrash`: where it is now. Null in Ungrouped. */
  workspaceId?: string | null
  archived?: boolean
}

export interface BulkResult {
  results: ItemResult<Done>[]
}

export type Phase = 'purge' | 'forget' | 'both'

/** `POST delete`. */
export interface DeleteOne {
  sessionId: string
  phase?: Phase
  withOriginals?: WithOriginals
}

export interface DeleteResult extends Aftermath {
  sessionId: string
  phase: Phase
  removed: (Artifact & { via: 'filesystem' | 'storage-domain' })[]
  detachedFrom: string[]
  archived: boolean
  resident: boolean
}

/** `GET idle-rule`. */
export interface IdleRule {
  /** Null while the rule is off. */
  afterDays: number | null
  /** What each run took and is still archived, newest first. `restore` undoes one. */
  runs: { at: number; sessionIds: string[] }[]
}

export type Spared = 'pinned' | 'open' | 'running' | 'worktree'

/** `GET idle`: what the rule would take now. */
export interface IdlePreview {
  sessions: StoredRow[]
  spared: (StoredRow & { spared: Spared })[]
}

/** Of the conversations that have attachments. */
export interface SizesResult {
  sessions: { id: string; itemId?: string; attachmentBytes: number }[]
}

export type StorageKind = 'logs' | 'attachments' | 'trash' | 'backups' | 'caches' | 'other'

interface Use extends Pick<Summary, 'workspaceId' | 'workspaceTitle'> {
  logBytes: number
  attachmentBytes: number
  /** The two together. */
  bytes: number
}

export interface WorkspaceUse extends Use {
  conversations: number
}

export interface ConversationUse extends Use, Pick<Summary, 'id' | 'title'> {
  in: Shelf
  itemId?: string | undefined
}

export interface UnusedAttachment {
  attachmentId: string
  kind: 'image' | 'file'
  bytes: number
  createdAt: number
  /** Of a file. */
  names: string[]
}

/** `GET storage`. Each list has the largest first. */
export interface StorageReport {
  home: string
  /** The sum of `kinds`. */
  bytes: number
  kinds: Record<StorageKind, number>
  workspaces: WorkspaceUse[]
  /** With `top`, only that many. */
  conversations: ConversationUse[]
  unused: UnusedAttachment[]
  /** Why none can be called unused. */
  unsure?: Reason
}

/** `POST free`. An id that is not stored is in neither list. */
export interface FreeResult {
  freed: string[]
  bytes: number
  kept: { attachmentId: string; because: 'used' | 'arriving' | 'unsure' | 'stuck' }[]
}

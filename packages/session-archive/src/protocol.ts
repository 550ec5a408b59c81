import { change, declareRoutes, DELETE_ROUTES, get } from '@dsh-housekeeping/core/wire'
import type { Activity, CommonCode, DeleteRequest, ItemResult, Nothing } from '@dsh-housekeeping/core/wire'
import type { Reason } from '@dsh-housekeeping/core/wording'

export const PLUGIN = 'session-archive'

const script = (name: string) => `/dsh-session-archive/${name}`

export const ROUTES = declareRoutes({
  archived: get<Nothing, ArchivedResult, ArchivedRow[]>(script('archived')),
  trashed: get<Nothing, TrashedResult>(script('trashed')),
  search: get<{ q: string; in?: 'archive' | 'trash' }, SearchResult, Hit>(script('search')),
  transcript: get<SourceQuery & { sessionId?: string; page?: number }, TranscriptResult>(script('transcript')),
  subagents: get<SourceQuery, SubagentsResult>(script('subagents')),
  delete: change<{ sessionId: string; phase?: Phase }, DeleteResult>(script('delete')),
  restore: change<BulkRequest, BulkResult>(script('restore')),
  trash: change<BulkRequest, BulkResult>(script('trash')),
  untrash: change<BulkRequest, BulkResult>(script('untrash')),
  purge: change<BulkRequest, BulkResult>(script('purge')),
  retention: change<Retention, Retention>(script('retention')),
  ...DELETE_ROUTES,
})

/** An archived conversation, or with `itemId` one in the trash. */
export interface SourceQuery {
  id: string
  itemId?: string
}

/** The code of a fault that is no refusal. */
export const FAILURE_CODE = 'archive-failed'

export const MAX_QUERY_LENGTH = 200
export const MESSAGES_PER_PAGE = 40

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

export interface Hit {
  id: string
  itemId?: string
  title: string | null
  /** Empty when only the title matches. */
  snippets: string[]
  /** For each snippet, the session of the tree that holds it and the message's index there. */
  places: { sessionId: string; index: number }[]
}

/** `GET search`. When streamed, each hit comes ahead as an item, and `sessions` is empty. */
export interface SearchResult {
  sessions: Hit[]
  /** Conversations that could be searched only in part. */
  unreadable: string[]
}

export interface Message {
  role: 'user' | 'assistant'
  time: number | null
  text: string
  /** Characters of a very long message that `text` leaves out. */
  omitted?: number
  attachments: number
  /** Names of the tools that it calls. */
  tools: string[]
}

/** `GET transcript`. */
export interface TranscriptResult {
  messages: Message[]
  total: number
  /** The log breaks off after these messages. */
  damaged: boolean
}

/** `GET subagents`. */
export interface SubagentsResult {
  subagents: { id: string; title: string | null }[]
}

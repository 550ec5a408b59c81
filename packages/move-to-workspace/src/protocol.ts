import { change, declareRoutes, DELETE_ROUTES, get, post } from '@dsh-housekeeping/core/wire'
import type { CommonCode, ItemResult, Nothing } from '@dsh-housekeeping/core/wire'
import type { Reason } from '@dsh-housekeeping/core/wording'

export const PLUGIN = 'move-to-workspace'

export const ROUTES = declareRoutes({
  overview: get<Nothing, Overview>(),
  preview: post<{ sessionId: string }, PreviewResult>(),
  move: change<MoveRequest, MoveResult>('/move-to-workspace'),
  'move-many': change<MoveManyRequest, BatchResult<Moved>>('/move-to-workspace/many'),
  history: get<Nothing, HistoryResult>('/move-to-workspace/history'),
  undo: change<UndoRequest, UndoResult>('/move-to-workspace/undo'),
  'organize-plan': post<Nothing, { plan: OrganizePlan }>(),
  organize: change<{ mode: 'plan' } | OrganizeApplyRequest, { plan: OrganizePlan } | OrganizeResult>('/organize'),
  suggest: post<{ from: string }, SuggestResult>('/move-to-workspace/suggest'),
  reconnect: change<ReconnectRequest, ReconnectResult>('/move-to-workspace/reconnect'),
  delete: change<{ sessionId: string }, DeleteResult>('/delete-session'),
  ...DELETE_ROUTES,
})

export type MoveCode =
  | CommonCode
  | 'no-origin'
  | 'already-archived'
  | 'blank-session'
  | 'same-workspace'
  | 'source-changed'
  | 'move-failed'

export type UndoCode = CommonCode | 'undo-unknown' | 'original-missing' | 'copy-changed' | 'moved-since' | 'undo-failed'

export type OrganizeCode = CommonCode | 'organize-failed'

export type ReconnectCode =
  | CommonCode
  | 'folder-present'
  | 'missing-folder'
  | 'nothing-to-reconnect'
  | 'reconnect-incomplete'
  | 'reconnect-failed'

export interface BatchResult<Done = object> {
  sessions: ItemResult<Done>[]
}

/** `GET overview`. */
export interface Overview {
  /** Why this host cannot keep an id. Absent where it can. */
  limits: { keepId?: Reason | undefined }
  /** Workspaces whose folder is gone. */
  missing: MissingFolder[]
}

export interface MissingFolder {
  workspaceId: string
  title: string
  path: string
  /** An empty folder has been made in its place. */
  recreated?: true
}

/** `POST preview {sessionId}`: whether the conversation can move at all, and what would travel. */
export interface PreviewResult {
  /** The recorded folder, resolved. A workspace at this path takes the conversation in place. */
  folder: string
  /** The workspace that holds it now; null in Ungrouped. */
  workspaceId: string | null
  subagents: number
  /** Size of the tree on disk. */
  bytes: number
  pinned: boolean
}

/** `POST move`. Streams the stages `copying` and `attaching`. */
export interface MoveRequest {
  sessionId: string
  workspaceId: string
  /** Relocates the conversation itself instead of copying it and archiving the original. */
  keepId?: boolean | undefined
}

export interface MoveResult {
  /** The copy's id, or the same id when it was kept or attached in place. */
  sessionId: string
  workspaceId: string
  copied: boolean
  /** Present when the move can be undone. */
  moveId?: string
}

/** `POST move-many`. Streams the stage `working`. */
export interface MoveManyRequest extends Omit<MoveRequest, 'sessionId'> {
  sessionIds: string[]
}

/** Beside it, `sessionId` is the id that was asked for. */
export interface Moved {
  workspaceId: string
  copied: boolean
  /** The id under which it continues. */
  movedId: string
  moveId?: string
  alreadyInPlace?: true
}

/** `GET history`, newest first. */
export interface HistoryResult {
  moves: PastMove[]
}

export interface PastMove {
  moveId: string
  movedAt: number
  /** The id that it had before, and the one under which it continues. */
  sessionId: string
  movedId: string
  /** Workspace ids; null is Ungrouped. */
  from: string | null
  to: string
}

/** `POST undo`. */
export interface UndoRequest {
  moveId: string
}

export interface UndoResult {
  /** The original, back in its place. */
  sessionId: string
  /** The copy had been given this title, which the original does not have. */
  renamedTo?: string
}

/** `POST organize`. With `{ mode: 'plan' }` instead, it gives an `OrganizePlan`. */
export interface OrganizeApplyRequest {
  mode: 'apply'
  targets: { path: string; sessionIds: string[] }[]
  keepId?: boolean | undefined
}

export interface WorkspaceName {
  id: string
  title: string
}

export interface PlannedSession {
  sessionId: string
  title: string
  cwd: string
  mode: 'move' | 'attach'
  currentWorkspace: WorkspaceName | null
}

export interface PlannedTarget {
  path: string
  realPath: string
  title: string
  workspaceId: string | null
  action: 'create' | 'reuse'
  sessions: PlannedSession[]
}

export interface Stay {
  sessionId: string
  title: string
  workspace?: WorkspaceName
  reason: 'no-folder' | 'already-grouped' | 'no-project-match' | 'generic-folder'
  /** The folders that its title names, when there are several. */
  candidates?: string[]
}

export interface OrganizePlan {
  targets: PlannedTarget[]
  stays: Stay[]
  summary: Record<'considered' | 'moves' | 'targets' | 'create' | 'reuse' | 'stays', number>
  generatedAt: string
}

export type AppliedWorkspace = { path: string } & (
  | { ok: true; workspaceId: string; title: string; created: boolean }
  | { ok: false; error: string }
)

export interface OrganizeResult {
  workspaces: AppliedWorkspace[]
  sessions: (ItemResult<Moved> & { workspaceId: string | null })[]
}

/** `POST suggest {from}`: what Reconnect would move, and where the folder may have gone, likeliest first. */
export interface SuggestResult {
  conversations: number
  /** How many of the files that they touched were looked for. */
  files: number
  suggestions: Suggestion[]
}

export interface Suggestion {
  path: string
  /** How many of those files it holds. */
  matches: number
  /** Set on one that stands out enough to be preselected. */
  likely?: true
}

/** `POST reconnect`. Streams the stage `working`. */
export interface ReconnectRequest {
  from: string
  to: string
}

export interface ReconnectResult extends BatchResult {
  workspaceId: string
  path: string
  title: string
}

export interface DeleteResult {
  sessionId: string
  removedLog: boolean
  logDirectory: string | null
}

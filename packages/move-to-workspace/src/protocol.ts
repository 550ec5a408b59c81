import type { Activity, CommonCode } from '@dsh-housekeeping/core/wire'

export const PLUGIN = 'move-to-workspace'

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

export type DeleteCode = CommonCode | 'session-live' | 'delete-failed'

/** The most conversations that one request can name. */
export const MAX_BATCH = 10_000

/** `POST cancel` stops the request that carries the same `taskId`. That one still answers, with what had been done. */
export interface Cancellable {
  taskId?: string | undefined
}

/** Why one conversation of many was passed over. `error` is the message. */
export interface ItemFailure {
  ok: false
  code: string
  error: string
  activity?: Activity[]
}

export type Outcome<Done = object> = { sessionId: string } & (({ ok: true } & Done) | ItemFailure)

export interface BatchResult<Done = object> {
  sessions: Outcome<Done>[]
}

/** `GET overview`. */
export interface Overview {
  /** Why this host cannot keep an id, or cannot delete. Absent where it can. */
  limits: { keepId?: string; remove?: string }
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
export interface MoveRequest extends Cancellable {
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
export interface OrganizeApplyRequest extends Cancellable {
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
  sessions: (Outcome<Moved> & { workspaceId: string | null })[]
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
export interface ReconnectRequest extends Cancellable {
  from: string
  to: string
}

export interface ReconnectResult extends BatchResult {
  workspaceId: string
  path: string
  title: string
}

/** `POST delete {sessionId}`. `POST delete-many {sessionIds}` gives one for each. */
export interface DeleteResult {
  sessionId: string
  removedLog: boolean
  logDirectory: string | null
}

/** `POST subagents`: what a delete of these conversations would take along. */
export interface SubagentSummary {
  count: number
  /** Of the first few that have one. */
  titles: string[]
}

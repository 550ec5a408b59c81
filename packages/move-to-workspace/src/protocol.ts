import { change, declareRoutes, DELETE_ROUTES, get, post } from '@dsh-housekeeping/core/wire'
import type {
  Activity,
  Aftermath,
  CommonCode,
  Failure,
  ItemResult,
  Nothing,
  WithOriginals,
} from '@dsh-housekeeping/core/wire'
import type { Reason } from '@dsh-housekeeping/core/wording'

export const PLUGIN = 'move-to-workspace'
export const COMMAND = 'move'

export const ROUTES = declareRoutes({
  overview: get<Nothing, Overview>(),
  preview: post<{ sessionId: string }, PreviewResult>(),
  move: change<MoveRequest, MoveResult>('/move-to-workspace'),
  'move-many': change<MoveManyRequest, BatchResult<Moved>>('/move-to-workspace/many'),
  folder: post<{ path: string }, { path: string }>(),
  queue: change<MoveRequest, QueuedMove>('/move-to-workspace/queue'),
  queued: get<Nothing, { moves: QueuedMove[] }>('/move-to-workspace/queued'),
  unqueue: change<{ sessionId: string }, { cancelled: boolean }>('/move-to-workspace/unqueue'),
  history: get<Nothing, HistoryResult>('/move-to-workspace/history'),
  undo: change<UndoRequest, UndoResult>('/move-to-workspace/undo'),
  'organize-plan': post<Nothing, { plan: OrganizePlan }>(),
  organize: change<{ mode: 'plan' } | OrganizeApplyRequest, { plan: OrganizePlan } | OrganizeResult>('/organize'),
  suggest: post<{ from: string }, SuggestResult>('/move-to-workspace/suggest'),
  reconnect: change<ReconnectRequest, ReconnectResult>('/move-to-workspace/reconnect'),
  'reconnect-plan': post<{ from?: string | undefined; to?: string | undefined }, ReconnectPlan>(
    '/move-to-workspace/reconnect/plan',
  ),
  'reconnect-many': change<ReconnectManyRequest, ReconnectManyResult>('/move-to-workspace/reconnect/many'),
  'undo-reconnect': change<{ reconnectId: string }, UndoReconnectResult>('/move-to-workspace/reconnect/undo'),
  delete: change<{ sessionId: string; withOriginals?: WithOriginals | undefined }, DeleteResult>('/delete-session'),
  ...DELETE_ROUTES,
})

export type MoveCode =
  | CommonCode
  | 'no-origin'
  | 'already-archived'
  | 'blank-session'
  | 'same-workspace'
  | 'source-changed'
  | 'missing-folder'
  | 'moved-meanwhile'
  | 'move-failed'

export type UndoCode = CommonCode | 'undo-unknown' | 'original-missing' | 'copy-changed' | 'moved-since' | 'undo-failed'

export type OrganizeCode = CommonCode | 'organize-failed'

export type ReconnectCode =
  | CommonCode
  | 'folder-present'
  | 'folder-taken'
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
  /** A new folder has been made in its place. */
  recreated?: true
}

/** `POST preview {sessionId}`: whether the conversation can move, now or once it is idle, and what would travel. */
export interface PreviewResult {
  /** The recorded folder, resolved. A workspace at this path takes the conversation in place. */
  folder: string
  /** The workspace that holds it now; null in Ungrouped. */
  workspaceId: string | null
  subagents: number
  /** Size of the tree on disk. */
  bytes: number
  pinned: boolean
  /** The work that it has to finish first. */
  activity: Activity[]
  /** Why this conversation cannot keep its id. */
  keepIdLimit?: Reason | undefined
}

/** Where to: one of the two. A folder that is no workspace becomes one with the move. */
export interface Place {
  workspaceId?: string | undefined
  path?: string | undefined
}

/** `POST move`, which streams the stages `copying` and `attaching`, and `POST queue`. */
export interface MoveRequest extends Place {
  sessionId: string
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

/** A move that waits for its conversation to be idle, has failed, or has just happened. */
export interface QueuedMove extends Place {
  sessionId: string
  path: string
  failure?: Failure | undefined
  moved?: MoveResult
  movedAt?: number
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
  reconnects: PastReconnect[]
}

export interface PastReconnect {
  reconnectId: string
  movedAt: number
  title: string
  /** Folders. */
  from: string
  to: string
  /** `to` was another workspace already. */
  merges: boolean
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
  /** The workspace that it left has been removed since. */
  ungrouped?: true
}

/** `POST organize`. With `{ mode: 'plan' }` instead, it gives an `OrganizePlan`. */
export interface OrganizeApplyRequest {
  mode: 'apply'
  targets: { path: string; sessionIds: string[] }[]
  keepId?: boolean | undefined
  /** By id, the `cwd` that the plan showed. A conversation that has another one by now stays where it is. */
  expected?: Record<string, string> | undefined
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
  /** All that speaks for it is one common word of its title. */
  guess?: true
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
  /** It is this workspace's folder already, so choosing it merges the two. */
  workspace?: WorkspaceName
}

/** `POST reconnect`. Streams the stage `working`. */
export interface ReconnectRequest {
  from: string
  to: string
  /** Changes the folder although `from` still holds files. */
  evenIfPresent?: boolean | undefined
}

export interface ReconnectResult extends BatchResult {
  reconnectId: string
  /** Null only among many, for a folder that had no workspace. */
  workspaceId: string | null
  path: string
  title: string
  /** `to` was a workspace already. It has kept its title and its place. */
  merges: boolean
}

/** `POST reconnect-plan`: the two parents, each as given or guessed, and every folder under the old one. */
export interface ReconnectPlan {
  from?: string | undefined
  to?: string | undefined
  folders: PlannedFolder[]
}

export interface PlannedFolder {
  from: string
  to: string
  title: string
  /** `not-found`: there is no `to`. `in-use`: `from` still holds files. `merges`: `to` is another workspace. */
  state: 'ready' | 'not-found' | 'in-use' | 'merges'
  mergesWith?: string
}

/** `POST reconnect-many`, with the old parent and the new. Streams the stage `folders`. */
export interface ReconnectManyRequest {
  from: string
  to: string
  /** The old folders to take, also if they are in use or merge. Without it, such folders are refused. */
  only?: string[] | undefined
}

export interface ReconnectManyResult {
  folders: (Pick<PlannedFolder, 'from' | 'to' | 'title'> & ({ ok: true; reconnectId: string } | Failure))[]
}

export interface UndoReconnectResult {
  title: string
  path: string
  /** Conversations that came to the new folder afterwards. They stay there, with its workspace. */
  stayed: number
}

export interface DeleteResult extends Aftermath {
  sessionId: string
  removedLog: boolean
  logDirectory: string | null
}

// What the routes take and give. The browser half imports this file, so it imports nothing of the host's.
import { change, declareRoutes, get, post, type Nothing } from '@dsh-housekeeping/core/wire'
import type { Reason } from '@dsh-housekeeping/core/wording'

export const PLUGIN = 'session-migrator'

export const ROUTES = declareRoutes({
  'import-file': change<Blob, object>('/api/session.import'),
  preview: post<Blob, Preview>(),
  import: change<ImportRequest, ImportResult>(),
  'restore-preview': post<{ from: string }, Preview>(),
  remap: post<{ uploadId: string; map: FolderMap }, Preview>(),
  restore: change<RestoreRequest, RestoreResult>(),
  'command-outcome': post<{ text: string }, CommandOutcome & { hostStartedAt: number }>(),
  'undo-plan': get<{ importId: string }, UndoPlan>(),
  discard: post<{ uploadId: string }, object>(),
  'last-import': get<Nothing, LastImport>(),
  undo: change<{ importId: string }, Undone>(),
})

export type ImportCode =
  | 'source-not-found'
  | 'no-sessions'
  | 'invalid-archive'
  | 'unsafe-path'
  | 'duplicate-entry'
  | 'corrupt-entry'
  | 'limit-exceeded'
  | 'invalid-manifest'
  | 'entry-missing'
  | 'hash-mismatch'
  | 'invalid-log'
  | 'newer-format'
  | 'unknown-event'
  | 'duplicate-id'
  | 'cyclic-lineage'
  | 'orphan-session'
  | 'attachment-missing'
  | 'upload-expired'
  | 'import-failed'
  | 'import-incomplete'
export type UndoCode = 'undo-unknown' | 'copy-changed' | 'undo-failed'

export interface Problem {
  code: string
  message: string
  reason?: Reason
}

/**
 * The body of `preview` that carries several files: one line of JSON, `ListedFile[]`, then their bytes in that order.
 * A browser can send this without reading or packing the files.
 */
export const FILE_LIST_TYPE = 'application/x-dsh-file-list'
export interface ListedFile {
  path: string
  size: number
}

/** Something that is not carried over as it was. */
export type Adjustment =
  | 'permissions'
  | 'agent-preset'
  | 'queued-messages'
  | 'schedules'
  | 'goal'
  | 'torn-tail'
  | 'mended'

export interface MissingAttachment {
  name: string
  /** The host's objection, when the file is there but DSH does not take it. */
  reason?: string
  /** The same as a code with values. */
  cause?: Reason
}

/**
 * How a conversation stands to this DSH. `newer` has messages that are not here, `older` lacks some that are, and
 * `diverged` is both. `deleted` includes the trash. `repeated`: another conversation of the input has all of it.
 */
export const STATES = ['new', 'newer', 'diverged', 'same', 'older', 'deleted', 'repeated'] as const
export type State = (typeof STATES)[number]

/** What was done to a conversation on the other computer, and carries over. */
export type CarriedChange = 'renamed' | 'moved' | 'archived' | 'unarchived' | 'pinned' | 'unpinned'

/** A folder of the input, or a parent of several, to where it is here. Null leaves that one folder out. */
export type FolderMap = Record<string, string | null>

/** Whatever does not come across as it was. */
export interface Losses {
  missing: MissingAttachment[]
  missingSubagents: number
  adjustments: Adjustment[]
  /** Types of event that this DSH does not know. The conversation comes only with `skipUnknown`. */
  unknownEvents: string[]
}

export interface ConversationPreview extends Losses {
  /** Names the conversation in an `ImportRequest`. */
  key: string
  id: string
  title?: string | undefined
  /** The folder that it worked in; empty when it had none. */
  folder: string
  grouped: boolean
  /** The computer that it comes from, where the input says. */
  computer?: string | undefined
  createdAt: number
  updatedAt: number
  turns: number
  bytes: number
  subagents: number
  attachments: number
  fork: boolean
  archived: boolean
  state: State
  changes: CarriedChange[]
  /** Whether it comes, or is brought up to date, by default. */
  wanted: boolean
  /** Its folder was not found here. So it cannot be added yet. */
  waiting: boolean
  /** It was moved to this folder, which was not found here. */
  movedTo?: string | undefined
  /** The computer on which it was deleted, when that is not this one. */
  deletedOn?: string | undefined
  /** Why it cannot be imported. */
  problem?: Problem
}

export interface FolderPreview {
  path: string
  /** Of its workspace there. */
  title?: string | undefined
  /** Where it is here, if it was found. */
  target?: string | undefined
  /** Absent while `target` is no workspace. */
  workspaceId?: string | undefined
}

/** What comes besides conversations. */
export interface Extras {
  /** The folders of workspaces that have no conversation. */
  emptyWorkspaces: string[]
  renamedWorkspaces: { from: string; to: string }[]
  groups: string[]
}

export interface Preview {
  uploadId: string
  conversations: ConversationPreview[]
  folders: FolderPreview[]
  extras: Extras
  /** Files of the upload, and conversations of an export, that could not be read at all. */
  unreadable: Problem[]
}

export interface ImportRequest {
  uploadId: string
  conversations: {
    key: string
    /** For one that is added. Without it, the conversation goes where its folder is. */
    workspaceId?: string | undefined
    /** Adds one that is here already as a copy. Naming a workspace implies it. */
    copy?: boolean | undefined
  }[]
  map?: FolderMap | undefined
  skipUnknown?: boolean | undefined
  /** Brings the preview's `extras` too. */
  extras?: boolean | undefined
}

export interface ImportedConversation extends Losses {
  key: string
  sessionId: string
  originalSessionId: string
  title?: string | undefined
  /** Absent when it is Ungrouped. */
  workspaceId?: string | undefined
  archived: boolean
  cloned: boolean
  subagents: number
  /** It was here already, and keeps its id. */
  updated: boolean
  changes: CarriedChange[]
}

export interface Outcome {
  /** For `undo`. Absent where nothing changed, or the store cannot give a conversation back. */
  importId?: string
  conversations: ImportedConversation[]
  /** Those that were chosen and did not come. */
  failed: (Problem & { key: string })[]
  /** The titles of the workspaces that were made. */
  workspaces: string[]
  renamedWorkspaces: Extras['renamedWorkspaces']
  groups: string[]
  /** What else could not be done. */
  remarks: Reason[]
}

/** The fields that name one session or workspace are those of the first conversation, if there is one. */
export interface ImportResult extends Outcome {
  rootSessionId?: string | undefined
  originalRootSessionId?: string | undefined
  sessionIds: string[]
  workspaceId?: string | undefined
  workspacePath?: string | undefined
  attachmentCount: number
  cloned: boolean
  idMap: Record<string, string>
}

export interface RestoreRequest {
  /** A backup folder or an export, on the computer that runs DSH. */
  from: string
  map?: Record<string, string> | undefined
  /** Only these, whether or not they were deleted. */
  sessionIds?: string[] | undefined
  dryRun?: boolean | undefined
  skipUnknown?: boolean | undefined
}

export interface RestoredConversation
  extends Pick<ConversationPreview, 'id' | 'title' | 'computer' | 'folder' | 'state' | 'changes'>, Partial<Losses> {
  /** On a dry run, what would become of it. `waiting`: for its folder. */
  outcome: 'added' | 'updated' | 'unchanged' | 'waiting' | 'failed'
  /** Its id here. */
  sessionId?: string | undefined
  problem?: Problem | undefined
}

export interface RestoreResult
  extends Omit<Outcome, 'conversations' | 'failed'>, Pick<Preview, 'folders' | 'unreadable'> {
  conversations: RestoredConversation[]
}

/** What an Undo would do. */
export interface UndoPlan {
  conversations: { sessionId: string; title?: string | undefined; removed: boolean }[]
  /** The titles of the workspaces that go. */
  workspaces: string[]
  /** Whether the import added workspace groups, which stay. */
  keepsGroups: boolean
}

/** What `/session-import` did, for a page that says it in its own language. */
export interface Undone {
  sessionIds: string[]
  /** Why a workspace or an attachment that came with it is still there. */
  left?: Reason | undefined
}

export interface CommandOutcome {
  result?: ImportResult
  problem?: Problem
}

export interface LastImport {
  last?: { importId: string; at: number; conversations: number }
}

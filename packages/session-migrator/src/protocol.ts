// What the routes take and give. The browser half imports this file, so it imports nothing of the host's.
import { change, declareRoutes, get, post, type Nothing } from '@dsh-housekeeping/core/wire'
import type { Reason } from '@dsh-housekeeping/core/wording'

export const PLUGIN = 'session-migrator'

export const ROUTES = declareRoutes({
  'import-file': change<Blob, object>('/api/session.import'),
  preview: post<Blob, Preview>(),
  import: change<ImportRequest, ImportResult>(),
  discard: post<{ uploadId: string }, object>(),
  'last-import': get<Nothing, LastImport>(),
  undo: change<{ importId: string }, { sessionIds: string[] }>(),
  export: post<ExportRequest, ExportPlan>(),
  download: get<{ exportId: string; part: number }, object>(),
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
export type UndoCode = 'undo-unknown' | 'copy-changed' | 'undo-failed'
export type ExportCode = 'nothing-to-export' | 'export-expired' | 'export-failed'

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
export type Adjustment = 'permissions' | 'agent-preset' | 'queued-messages' | 'schedules' | 'goal' | 'torn-tail'

export interface MissingAttachment {
  name: string
  /** The host's objection, when the file is there but DSH does not take it. */
  reason?: string
  /** The same as a code with values. */
  cause?: Reason
}

export interface ConversationPreview {
  /** Names the conversation in an `ImportRequest`. */
  key: string
  id: string
  title?: string
  /** The folder that it worked in; empty when it had none. */
  folder: string
  createdAt: number
  updatedAt: number
  turns: number
  bytes: number
  subagents: number
  attachments: number
  fork: boolean
  archived: boolean
  /** `stored`: this DSH has all of it. `repeated`: an earlier conversation of this upload is the same. */
  alreadyHere?: 'stored' | 'repeated'
  missing: MissingAttachment[]
  adjustments: Adjustment[]
  /** Why it cannot be imported. */
  problem?: Problem
}

export interface FolderPreview {
  path: string
  /** The likeliest workspace, if any is likely. */
  workspaceId?: string
  /** This machine has a folder at that path, which is no workspace yet. */
  existsHere: boolean
}

export interface Preview {
  uploadId: string
  conversations: ConversationPreview[]
  folders: FolderPreview[]
  /** Files of the upload, and conversations of an export, that could not be read at all. */
  unreadable: Problem[]
}

export interface ImportRequest {
  uploadId: string
  conversations: { key: string; workspaceId: string }[]
}

export interface ImportedConversation {
  key: string
  sessionId: string
  originalSessionId: string
  title?: string
  workspaceId: string
  archived: boolean
  cloned: boolean
  subagents: number
  missing: MissingAttachment[]
  adjustments: Adjustment[]
}

/** The fields before `importId` that name one session or workspace are those of the first conversation. */
export interface ImportResult {
  rootSessionId: string
  originalRootSessionId: string
  sessionIds: string[]
  workspaceId: string
  workspacePath: string
  attachmentCount: number
  cloned: boolean
  idMap: Record<string, string>
  /** For `undo`. Absent where the store cannot give a conversation back. */
  importId?: string
  conversations: ImportedConversation[]
}

export interface LastImport {
  last?: { importId: string; at: number; conversations: number }
}

/** Everything, when both are absent. */
export interface ExportRequest {
  sessionIds?: string[] | undefined
  workspaceId?: string | undefined
}

export interface ExportPlan {
  exportId: string
  /** `bytes` is the size before compression. */
  parts: { name: string; conversations: number; bytes: number }[]
  leftOut: (Problem & { sessionId: string })[]
  /** Exported as they are, though the import would refuse them. */
  flawed: ExportPlan['leftOut']
  /** Attachments that this DSH no longer has. */
  missingAttachments: number
}

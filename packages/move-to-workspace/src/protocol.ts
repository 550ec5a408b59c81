import type { CommonCode } from '@dsh-housekeeping/core/http/wire'

export const PLUGIN = 'move-to-workspace'

export type MoveCode =
  | CommonCode
  | 'no-origin'
  | 'already-archived'
  | 'blank-session'
  | 'same-workspace'
  | 'source-changed'
  | 'move-failed'

export type UndoCode = CommonCode | 'undo-unknown' | 'original-missing' | 'copy-changed' | 'undo-failed'

/** `POST preview`: whether the conversation can move at all, and what would travel. */
export interface PreviewRequest {
  sessionId: string
}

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
}

export interface MoveResult {
  /** The copy's id, or the same id when attached in place. */
  sessionId: string
  workspaceId: string
  copied: boolean
  /** Present when the move can be undone. */
  moveId?: string
}

/** `POST undo`. */
export interface UndoRequest {
  moveId: string
}

export interface UndoResult {
  /** The original, back in its place. */
  sessionId: string
}

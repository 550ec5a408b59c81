import type { Reason } from '../wording/index.ts'

/** Codes that any route or operation can answer with. */
export type CommonCode =
  | 'invalid-body'
  | 'unauthorized'
  | 'forbidden'
  | 'method-not-allowed'
  | 'body-too-large'
  | 'unsupported-media-type'
  | 'cancelled'
  | 'outcome-unknown'
  | 'home-busy'
  | 'cleanup-pending'
  | 'host-unsupported'
  | 'session-not-found'
  | 'session-active'
  | 'session-on-screen'
  | 'session-changed'
  | 'session-unreadable'
  | 'delete-failed'
  | 'subagent-session'
  | 'workspace-not-found'
  | 'workspace-missing'

/** Work that keeps a conversation from being changed. */
export interface Activity {
  kind: 'turn' | 'subagent' | 'job' | 'schedule'
  items: { id: string; label?: string }[]
}

export interface Failure<Code extends string = string> {
  ok: false
  code: Code
  message: string
  reason?: Reason
  /** With `session-active`. */
  activity?: Activity[]
}

export type Reply<Result, Code extends string = string> = ({ ok: true } & Result) | Failure<Code | CommonCode>

/** What became of one conversation of many. `error` repeats the message. */
export type ItemResult<Done = object> = { sessionId: string } & (({ ok: true } & Done) | (Failure & { error: string }))

export interface Progress {
  stage: string
  percent: number
  completed?: number
  total?: number
}

export type StreamLine<Result, Item = never> =
  | ({ type: 'progress' } & Progress)
  | { type: 'item'; item: Item }
  | { type: 'result'; result: Result }
  | ({ type: 'error'; error: string } & Failure)

// What travels between a plugin's two halves. The browser imports this file, so it imports only types.
import type { Reason } from '../wording/index.ts'

/** Where the browser half finds a plugin's routes, relative to the document. */
export const apiBase = (plugin: string): string => `api/dsh-housekeeping/${plugin}`

/** A request that accepts this type gets `StreamLine`s, and cancels the work by disconnecting. */
export const NDJSON = 'application/x-ndjson'

/** Codes that any route or operation can answer with. */
export type CommonCode =
  | 'invalid-body'
  | 'unauthorized'
  | 'forbidden'
  | 'method-not-allowed'
  | 'body-too-large'
  | 'unsupported-media-type'
  | 'cancelled'
  | 'home-busy'
  | 'cleanup-pending'
  | 'host-unsupported'
  | 'session-not-found'
  | 'session-active'
  | 'session-unreadable'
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

/**
 * How a host half reaches every tab of DSH 0.1, which forwards only a closed list of events. Its own page ignores this
 * one unless it made the request. UI kits of all versions listen for these names.
 */
export const TAB_NOTICE = {
  event: 'cordis/inspect-query-resolved',
  /** Fetch the session list again. */
  listAgain: 'dsh-housekeeping:list-again',
  /** Show this `NewRow` until the list has been fetched, which takes a second in a large home. */
  newRow: 'dsh-housekeeping:new-row',
}

export interface NewRow {
  summary: { sessionId: string; updatedAt: number; running: false; blank: boolean; cwd?: string }
  title: string
  asOfSeq: number
}

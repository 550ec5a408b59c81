import { get } from '@dsh-housekeeping/core/wire'
import { script } from '../script-path.ts'

export const READING_ROUTES = {
  search: get<{ q: string; in?: 'archive' | 'trash' }, SearchResult, Hit>(script('search')),
  transcript: get<SourceQuery & { sessionId?: string; page?: number }, TranscriptResult>(script('transcript')),
  subagents: get<SourceQuery, SubagentsResult>(script('subagents')),
}

export const MAX_QUERY_LENGTH = 200
export const MESSAGES_PER_PAGE = 40

/** An archived conversation, or with `itemId` one in the trash. */
export interface SourceQuery {
  id: string
  itemId?: string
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

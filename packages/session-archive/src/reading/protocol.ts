import { get } from '@dsh-housekeeping/core/wire'
import { script } from '../script-path.ts'

export const READING_ROUTES = {
  search: get<{ q: string; in?: Scope }, SearchResult, Hit>(script('search')),
  transcript: get<TranscriptQuery, TranscriptResult>(script('transcript')),
  subagents: get<SourceQuery, SubagentsResult>(script('subagents')),
  /** The bytes of an image that a transcript shows. Its `html` has the address. */
  image: get<{ ref: string }, object>(),
}

export const MAX_QUERY_LENGTH = 200
export const MESSAGES_PER_PAGE = 40

/** A conversation in the store, or with `itemId` one in the trash. */
export interface SourceQuery {
  id: string
  itemId?: string
}

export interface TranscriptQuery extends SourceQuery {
  /** A subagent's. */
  sessionId?: string
  page?: number
  /** Of the labels and times in `html`. */
  language?: 'en' | 'zh'
}

export type Location = 'active' | 'archive' | 'trash'

export type Scope = Location | 'all'

export interface Hit {
  id: string
  itemId?: string
  in: Location
  title: string | null
  /** Of the messages that have most of the words. Empty when only the title matches. */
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
  /** `agent`: what the model asked of a subagent. */
  role: 'user' | 'agent' | 'assistant'
  time: number | null
  text: string
  /** Characters of a very long message that `text` leaves out. */
  omitted?: number
  attachments: number
  /** Names of the tools that it calls. */
  tools: string[]
  /** It waits behind a running turn. */
  queued?: true
}

/** `GET transcript`. */
export interface TranscriptResult {
  messages: Message[]
  /** The same messages as the reader shows them, with the styles for that. */
  html: string
  total: number
  /** The log breaks off, or has a row that is too large to read. */
  damaged: boolean
}

/** `GET subagents`. `side`: a side conversation of DSH 0.2. */
export interface SubagentsResult {
  subagents: { id: string; title: string | null; side?: true | undefined }[]
}

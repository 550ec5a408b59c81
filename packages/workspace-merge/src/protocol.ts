// What the two halves share. The browser imports this file, so it imports nothing of the host's.
import { change, declareRoutes, get, post, type Nothing } from '@dsh-housekeeping/core/wire'
import type { Reason } from '@dsh-housekeeping/core/wording'

export const PLUGIN = 'workspace-merge'

export const ROUTES = declareRoutes({
  groups: get<Nothing, GroupList>(),
  save: change<SaveRequest, GroupList>(),
  remove: change<{ name: string; revision: string }, GroupList>(),
  grant: change<{ name: string; revision: string; allowed: boolean }, GroupList>(),
  active: get<{ sessionId: string; cwd: string }, GroupList>(),
  import: post<{ path: string }, ImportResult>(),
})

export const MAX_ROOTS = 32

export interface Root {
  id: string
  path: string
  label?: string | undefined
  readOnly?: boolean | undefined
}

export interface Group {
  name: string
  description?: string | undefined
  roots: Root[]
}

/** A short id for a folder, from its name, that is not among `taken`. */
export function suggestId(nameOrPath: string, taken: readonly string[]): string {
  const name = nameOrPath.split(/[\\/]/).findLast(Boolean) ?? ''
  const words = name
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}_]+/gu)
  const stem = words?.join('-').slice(0, 40).toWellFormed() ?? 'root'
  let id = stem
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`
  return id
}

export interface ListedGroup extends Group {
  /** It changes with the group, so that a page never acts on an edit that it has not seen. */
  revision: string
  /** The ids of the roots that may be written without asking. */
  granted: string[]
}

export interface GroupList {
  file: string
  /** What `~` stands for. */
  home: string
  groups: ListedGroup[]
  /** Roots that are not folders at present. */
  missing: string[]
}

export interface SaveRequest {
  group: Group
  /** The group that was opened for editing. Absent for a new one. */
  replaces?: { name: string; revision: string } | undefined
}

export interface ImportResult {
  group: Group
  /** Folders on other machines. */
  skipped: string[]
}

/** Each status, and whether it is what the caller was after. */
export const STATUS_TONES = {
  listed: 'good',
  read: 'good',
  matched: 'good',
  identical: 'good',
  changed: 'good',
  created: 'good',
  written: 'good',
  deleted: 'good',
  renamed: 'good',
  reverted: 'good',
  baseline: 'plain',
  empty: 'plain',
  'no-match': 'plain',
  unchanged: 'plain',
  'would-change': 'plain',
  'would-create': 'plain',
  'would-delete': 'plain',
  'would-rename': 'plain',
  'read-only': 'plain',
  differs: 'warn',
  missing: 'warn',
  'missing-root': 'warn',
  'not-found': 'warn',
  ambiguous: 'warn',
  unreadable: 'warn',
  skipped: 'warn',
  'rolled-back': 'warn',
  left: 'warn',
  invalid: 'bad',
  denied: 'bad',
  stale: 'bad',
  failed: 'bad',
} as const

export type Status = keyof typeof STATUS_TONES

export type FileStatus = 'differs' | 'missing' | 'extra' | 'unreadable' | 'endings-differ' | 'identical'

export interface RootResult {
  root: string
  path: string
  /** The path within the root, in a call whose files differ from root to root. */
  file?: string | undefined
  status: Status
  detail?: Reason | undefined
  /** What was left out, and how to get it. */
  cut?: Reason[] | undefined
  /** Unified hunks. */
  diff?: string | undefined
  content?: string
  firstLine?: number
  nextOffset?: number | undefined
  entries?: string[]
  matches?: { path: string; line: number; text: string }[]
  files?: { path: string; status: FileStatus }[]
}

/** What a card needs besides the value that programs get. */
interface CardPart extends Pick<RootResult, 'detail' | 'cut'> {
  /** Where the content, listing or matches start and end in the call's text, so that the log holds them once. */
  body?: [number, number] | undefined
}

type InEnglish<Result> = Omit<Result, 'detail' | 'cut'> & { detail?: string | undefined; cut?: string | undefined }

export interface RootsValue {
  summary: string
  group: string
  results: InEnglish<RootResult>[]
  card: CardPart[]
}

export type CardResult = Pick<RootResult, 'root' | 'path' | 'file' | 'status' | 'diff' | 'files'> & CardPart

/** Stored with each call in the conversation's log, for its card. */
export type CardMeta =
  | { version: 1; group: string; results: InEnglish<CardResult>[] }
  | { version: 2; group: string; textLength: number; results: CardResult[] }

export const ROOT_TOOLS = [
  'ws_ls',
  'ws_read',
  'ws_grep',
  'ws_diff',
  'ws_edit',
  'ws_write',
  'ws_apply',
  'ws_undo',
] as const

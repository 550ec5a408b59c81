// What the two halves share. The browser imports this file, so it imports nothing of the host's.
import { change, declareRoutes, get, post, type Nothing } from '@dsh-housekeeping/core/wire'

export const PLUGIN = 'workspace-merge'

export const ROUTES = declareRoutes({
  groups: get<Nothing, GroupList>(),
  save: change<SaveRequest, GroupList>(),
  remove: change<{ name: string; revision: string }, GroupList>(),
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

export interface GroupList {
  file: string
  /** What `~` stands for. */
  home: string
  /** `revision` changes with the group, so that a page never saves over an edit that it has not seen. */
  groups: (Group & { revision: string })[]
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

export type RouteCode =
  | 'group-file-broken'
  | 'group-changed'
  | 'group-exists'
  | 'invalid-group'
  | 'workspace-file-broken'
  | 'workspace-file-missing'
  | 'workspace-file-ambiguous'

/** Each status, and whether it is what the caller was after. */
export const STATUS_TONES = {
  listed: 'good',
  read: 'good',
  matched: 'good',
  identical: 'good',
  changed: 'good',
  created: 'good',
  written: 'good',
  reverted: 'good',
  baseline: 'plain',
  empty: 'plain',
  'no-match': 'plain',
  unchanged: 'plain',
  'would-change': 'plain',
  'would-create': 'plain',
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
  status: Status
  detail?: string | undefined
  /** What was left out, and how to get it. */
  cut?: string | undefined
  /** Unified hunks. */
  diff?: string | undefined
  content?: string
  firstLine?: number
  nextOffset?: number | undefined
  entries?: string[]
  matches?: { path: string; line: number; text: string }[]
  files?: { path: string; status: FileStatus }[]
}

export interface RootsValue {
  summary: string
  group: string
  results: RootResult[]
}

/** Stored with each call in the conversation's log, for its card. */
export interface CardMeta {
  version: 1
  group: string
  results: Pick<RootResult, 'root' | 'path' | 'status' | 'detail' | 'cut' | 'diff' | 'files'>[]
}

export const ROOT_TOOLS = ['ws_ls', 'ws_read', 'ws_grep', 'ws_diff', 'ws_edit', 'ws_write', 'ws_undo'] as const

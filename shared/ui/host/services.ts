// DSH 0.2's slots are followed at 014d02b9, 0bf0afd7 and 1018cdd6, and its sessions at 01f8ec78 and 4b01a4af.
// The parts of DSH's browser services that we use. A member that only one generation has is optional.
import type { NewRow } from '@dsh-housekeeping/core/wire'
import type { ComponentType } from 'react'
import type { Store } from '../store.ts'

export interface SessionRow {
  id: string
  /** Absent until the host knows it; `displayTitle` then holds the folder's name. */
  title?: string
  displayTitle: string
  cwd?: string
  parentId?: string
  origin?: 'subagent' | 'side'
  blank: boolean
  running: boolean
  updatedAt: number
  /** 0.2. */
  retainedBy?: { mainView?: number }
}

/** A row that the sidebar shows: no subagent or side conversation, and not still empty. */
export const isConversation = ({ blank, origin }: SessionRow): boolean => !blank && origin === undefined

export interface SessionList {
  ids: readonly string[]
  byId: Readonly<Record<string, SessionRow | undefined>>
  phase: string
  /** 0.1. */
  current?: string
}

export interface Workspace {
  workspaceId: string
  title: string
  path: string
  sessionIds: readonly string[]
}

export interface WorkspaceList {
  items: readonly Workspace[]
  archivedSessionIds: readonly string[]
  phase: string
}

export interface FolderEntry {
  name: string
  path: string
  hidden: boolean
}

export interface FolderListing {
  path: string
  home: string
  /** From the root down to this folder. */
  crumbs: FolderEntry[]
  entries: FolderEntry[]
  truncated: boolean
}

/** On `workspaces` in 0.1 and on `uiWorkspace` in 0.2. */
export interface FolderService {
  pickDirectory(): Promise<string | null>
  listDirectory(path?: string, signal?: AbortSignal): Promise<FolderListing>
}

type RenameReply = { ok: true } | { ok: false; error: { message: string } }

/** The page's own object for one conversation. */
export interface SessionBinding {
  ctx: unknown
  session: {
    rename(title: string): Promise<RenameReply>
    getSnapshot?(): { subagent: unknown }
    // Private.
    removed?: boolean
    projections?: { clear?(): void }
    resync?(): Promise<void>
  }
}

interface Composer {
  /** Attachments are `imageIds` on 0.1. */
  state: Store<{ draft?: string; imageIds?: readonly string[]; attachmentIds?: readonly string[] }>
  setDraft?(text: string): void
  addImages?(ids: readonly string[]): boolean
  removeImage?(id: string): void
}

export interface ConversationService {
  input?: { for(scope: unknown): Composer }
  /** 0.2. */
  rebindDraftFiles?(sessionId: string, attachmentIds: readonly string[], uploadImages: boolean): void
}

export interface SessionsService {
  list: Store<SessionList>
  refresh?(): Promise<void>
  /** 0.1. */
  open?(id: string): void
  /** 0.1 makes one for any listed conversation; 0.2 has one only while it is in use. */
  binding?(id: string): SessionBinding | undefined
  /** 0.2. */
  using?<T>(id: string, options: { source: string }, run: (held: { binding: SessionBinding }) => Promise<T>): Promise<T>
  /** Private. */
  manager?: {
    projectionStores?: unknown
    /** The conversations that this tab has opened. */
    sessions?: unknown
    projectionStore?(id: string): { apply(key: string, value: unknown, seq: number): void }
    mergeSummary?(summary: NewRow['summary']): void
  }
}

/** DSH 0.1 would build one, with its composer, for any listed conversation. */
export function bindingInUse(sessions: SessionsService, id: string): SessionBinding | undefined {
  const opened = sessions.manager?.sessions
  return opened instanceof Map && !opened.has(id) ? undefined : sessions.binding?.(id)
}

export interface WorkspacesService extends Partial<FolderService> {
  list: Store<WorkspaceList>
  create(input: { path: string }): Promise<Workspace>
}

export interface UiWorkspaceService extends FolderService {
  openSession(id: string): void
}

/** Private: what the sidebar stores in the browser. A group's key is its workspace's id. */
export interface SidebarView extends Store<{
  orderBy: string
  groupExpansion: Record<string, boolean | undefined>
  sessionOrderByAccount?: Record<string, readonly string[] | undefined>
  /** 0.1. A row whose time is missing here, or has grown, goes to the top. */
  sessionUpdatedAtByAccount?: Record<string, Record<string, number> | undefined>
}> {
  actions: {
    setGroupExpanded?(key: string, expanded: boolean): void
    /** 0.1. */
    syncSessionOrderAccount?(key: string, order: string[], updatedAt: Record<string, number>): void
    /** 0.2, which sorts afresh unless the order is manual. */
    syncSessionOrders?(orders: Record<string, string[]>): void
  }
}

export interface AddedRow {
  sessionId: string
  projections?: { kind?: string; values: object }
}

type Dispose = () => void

export interface ClientContext {
  effect(start: () => Dispose): unknown
  inject(services: string[], run: (scope: ClientContext) => void): unknown
  get(name: 'uiWorkspace'): UiWorkspaceService | undefined
  get(name: 'conversation'): ConversationService | undefined
  remote: {
    /** 0.2. */
    $on(event: 'api-session/removed', listener: (sessionId: string) => void): Dispose
    $on(event: 'api-session/added', listener: (row: AddedRow) => void): Dispose
    $on(event: string, listener: (payload?: { requestId?: unknown; row?: NewRow }) => void): Dispose
  }
  /** 0.2. */
  contextMenus: {
    register(contribution: {
      id: string
      target: 'workspace'
      order: number
      resolve(target: { workspaceId: string }): { id: string; label: string; run(): void }[]
    }): Dispose
  }
  sessions: SessionsService
  workspaces: WorkspacesService
  slots: {
    inject(name: string, register: () => Dispose): unknown
    register<Props>(options: Record<string, unknown>, component: ComponentType<Props>): Dispose
    entries?(name: string): readonly { store?: { create(): SidebarView } }[]
    subscribe?(name: string, listener: () => void): Dispose
    /** Private: the instance that the page draws from. */
    resolveStore?(handle: unknown): SidebarView
  }
  locale: {
    register(namespace: string, dictionaries: Record<string, Record<string, string>>): Dispose
    bind(namespace: string): (key: string, params?: Record<string, string | number>) => string
  }
}

// DSH 0.2's storage domain is followed at c3f90287.
// The host's workspace registry, as far as we use it.
import type { Header } from '../session-log/header.ts'
import { requireService, storageTable, unwrap, type HostContext } from './context.ts'

/** The host's own object. Change its members only through `Registry.place`. */
export interface Workspace {
  readonly id: string
  readonly path: string
  readonly title: string
  /** An ISO date. */
  readonly createdAt: string
  /** Only members whose recorded folder resolves to `path`. */
  readonly sessionIds: readonly string[]
  status(): Promise<'ok' | 'missing-dir'>
  setTitle(title: string): Promise<void>
}

export interface WorkspaceEntity extends Workspace {
  attachSession(id: string): Promise<void>
  detachSession(id: string): Promise<void>
  insertSessionBefore(id: string, beforeId?: string): Promise<void>
  /** Private: the one write that the three above go through. */
  mutate?(change: (row: WorkspaceRow) => WorkspaceRow): Promise<void>
}

export interface WorkspaceRow {
  sessionIds: readonly string[]
}

export interface RegistryService {
  archivedSessionIds: readonly string[]
  list(): WorkspaceEntity[]
  get(id: string): WorkspaceEntity | undefined
  create(path: string, title?: string): Promise<WorkspaceEntity>
  delete(id: string): Promise<unknown>
  insertBefore(id: string, beforeId?: string): Promise<unknown>
  archiveSession(id: string): Promise<void>
  // DSH 0.2.
  pinnedSessionIds?: readonly string[]
  // Private: the stored state.
  state?: { defaultWorkspaceId?: string }
  // Private: `create`, without its look at the folder.
  enqueueOperation?<Result>(operation: () => Promise<Result>): Promise<Result>
  createCanonical?(path: string, title?: string): Promise<WorkspaceEntity>
  // Private: the header cache.
  indexHeader?(header: Header): Promise<void>
  headers?: Map<string, Header>
  sessionPaths?: Map<string, string>
  invalidSessionPaths?: Map<string, string>
  missingSessionPaths?: Set<string>
}

/** Archive marks and pins, beyond the `archiveSession` that every host has. */
export interface Marks {
  /** Marks those that it can in one write. */
  archiveAtOnce?(ids: readonly string[]): Promise<void>
  unarchive(ids: ReadonlySet<string>): Promise<void>
  pin?(id: string): Promise<unknown>
  unpin?(id: string): Promise<unknown>
  /** Writes the registry as it is. */
  rewrite?(): Promise<void>
}

export function connectRegistry(ctx: HostContext) {
  const service = requireService<RegistryService>(ctx, 'workspaceRegistry')
  const fields = unwrap(service)
  const rows = storageTable<WorkspaceRow>(ctx, 'workspace', 'workspaces')
  return {
    service,
    /** For reading fields, which through the proxy costs microseconds each. */
    fields,
    rows,
    knownHeader: (id: string) => (fields.headers instanceof Map ? fields.headers.get(id) : undefined),
    storedMembers: (workspace: Workspace) => rows?.get(workspace.id)?.sessionIds ?? workspace.sessionIds,
    /** Every workspace that may store the id. A hidden id still counts as owned, and two owners stop DSH from starting. */
    claimants: (sessionId: string) =>
      service.list().filter(({ id }) => rows?.get(id)?.sessionIds.includes(sessionId) ?? true),
  }
}

export type RegistryAccess = ReturnType<typeof connectRegistry>

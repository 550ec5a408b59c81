import { Refusal } from '../base/refusal.ts'
import { anchorFor, inRestoringOrder, positionIn, withMember, type Placement } from '../registry/placement.ts'
import type { Header } from '../session-log/header.ts'
import { requireService, storageTable, unsupported, unwrap, type HostContext, type StorageTable } from './context.ts'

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

interface WorkspaceEntity extends Workspace {
  attachSession(id: string): Promise<void>
  detachSession(id: string): Promise<void>
  insertSessionBefore(id: string, beforeId?: string): Promise<void>
  /** Private: the one write that the three above go through. */
  mutate?(change: (row: WorkspaceRow) => WorkspaceRow): Promise<void>
}

interface WorkspaceRow {
  sessionIds: readonly string[]
}

interface RegistryState {
  archivedSessionIds: readonly string[]
}

interface RegistryService extends RegistryState {
  list(): WorkspaceEntity[]
  get(id: string): WorkspaceEntity | undefined
  create(path: string, title?: string): Promise<WorkspaceEntity>
  delete(id: string): Promise<unknown>
  insertBefore(id: string, beforeId?: string): Promise<unknown>
  archiveSession(id: string): Promise<void>
  // DSH 0.2.
  unarchiveSession?(id: string): Promise<unknown>
  pinnedSessionIds?: readonly string[]
  pinSession?(id: string): Promise<unknown>
  unpinSession?(id: string): Promise<unknown>
  // Private: the write queue, through which 0.1 can unarchive.
  enqueueOperation?(operation: () => Promise<void>): Promise<void>
  requireState?(): RegistryState
  setState?(state: RegistryState): Promise<void>
  // Private: the stored state.
  state?: { defaultWorkspaceId?: string }
  // Private: the header cache.
  indexHeader?(header: Header): Promise<void>
  headers?: Map<string, Header>
  sessionPaths?: Map<string, string>
  invalidSessionPaths?: Map<string, string>
  missingSessionPaths?: Set<string>
}

export interface PlaceOptions {
  /** Putting things back: a workspace, folder or log that has gone since is passed over instead of failing. */
  restoring?: boolean
}

export class Registry {
  readonly #rows: StorageTable<WorkspaceRow> | undefined
  readonly #service: RegistryService
  /** For reading fields, which through the proxy costs microseconds each. */
  readonly #fields: RegistryService

  constructor(ctx: HostContext) {
    this.#rows = storageTable(ctx, 'workspace', 'workspaces')
    this.#service = requireService(ctx, 'workspaceRegistry')
    this.#fields = unwrap(this.#service)
  }

  get canUnarchive(): boolean {
    const registry = this.#fields
    return !!registry.unarchiveSession || !!(registry.enqueueOperation && registry.requireState && registry.setState)
  }

  /** Without this, the host keeps judging a known id by the folder it first saw. */
  get canReindex(): boolean {
    return typeof this.#fields.indexHeader === 'function'
  }

  /** DSH 0.2: where a conversation starts when no workspace is chosen. */
  get defaultWorkspaceId(): string | undefined {
    return this.#service.state?.defaultWorkspaceId
  }

  get archivedIds(): readonly string[] {
    return this.#fields.archivedSessionIds
  }

  get pinnedIds(): readonly string[] {
    return this.#fields.pinnedSessionIds ?? []
  }

  workspaces(): Workspace[] {
    return this.#service.list()
  }

  /** A workspace that can receive conversations. Refuses an unknown one, and one whose folder is gone. */
  async destination(id: string): Promise<Workspace> {
    const workspace = this.#service.get(id)
    if (!workspace) throw new Refusal(404, 'workspace-not-found', `There is no workspace ${id}. Choose another one.`)
    if ((await workspace.status()) !== 'ok') {
      throw new Refusal(
        409,
        'workspace-missing',
        `The folder ${workspace.path} does not exist. Bring it back or choose another workspace.`,
      )
    }
    return workspace
  }

  /** Reuses the workspace of a folder that is registered already. */
  createWorkspace(path: string, title?: string): Promise<Workspace> {
    return this.#service.create(path, title)
  }

  async removeWorkspace(id: string): Promise<void> {
    await this.#service.delete(id)
  }

  async orderWorkspace(id: string, beforeId: string | undefined): Promise<void> {
    await this.#service.insertBefore(id, beforeId)
  }

  /** The workspace in which the sidebar shows a session. */
  ownerOf(sessionId: string): Workspace | undefined {
    return this.#claimants(sessionId).find((workspace) => workspace.sessionIds.includes(sessionId))
  }

  /** A workspace's members as stored, with those that the host hides because their folder does not resolve. */
  storedMembers(workspace: Workspace): readonly string[] {
    return this.#rows?.get(workspace.id)?.sessionIds ?? workspace.sessionIds
  }

  /** The present value of each field that `placement` would set, were the sessions in `gone` not there. */
  before(placement: Placement, gone?: ReadonlySet<string>): Placement {
    const { sessionId } = placement
    const before: Placement = { sessionId }
    if (placement.workspaceId !== undefined) {
      const owner = this.ownerOf(sessionId)
      before.workspaceId = owner?.id ?? null
      if (owner)
        before.position = positionIn(
          owner.sessionIds.filter((id) => !gone?.has(id)),
          sessionId,
        )
    }
    if (placement.archived !== undefined) before.archived = this.archivedIds.includes(sessionId)
    if (placement.pinned !== undefined) before.pinned = this.pinnedIds.includes(sessionId)
    return before
  }

  /** Idempotent. A session is archived before it joins a workspace and unarchived after, so no row flickers. */
  async place(placements: readonly Placement[], options: PlaceOptions = {}): Promise<void> {
    const registry = this.#service
    const unlessGone = (error: unknown) => {
      if (!options.restoring || (error as Error).name !== 'WorkspaceUnknownSessionError') throw error
    }
    const archiving = placements.filter(({ archived }) => archived).map(({ sessionId }) => sessionId)
    await this.#archiveAtOnce(archiving)
    for (const id of archiving) if (!this.archivedIds.includes(id)) await registry.archiveSession(id).catch(unlessGone)
    await this.#detachAtOnce(placements.filter(({ workspaceId }) => workspaceId !== undefined))
    const ordered = inRestoringOrder(placements)
    const attached = await this.#attachAtOnce(ordered)
    for (const placement of ordered) {
      const { sessionId, workspaceId, pinned } = placement
      if (workspaceId !== undefined && !attached.has(placement)) await this.#assign(placement, options)
      if (pinned === false && this.pinnedIds.includes(sessionId)) await registry.unpinSession?.(sessionId)
    }
    await this.#unarchive(placements.filter(({ archived }) => archived === false).map(({ sessionId }) => sessionId))
    for (const { sessionId, pinned } of placements) {
      if (pinned && !this.archivedIds.includes(sessionId)) await registry.pinSession?.(sessionId).catch(unlessGone)
    }
  }

  /** A write that fails after its rename is taken back in memory only. This makes the file say the same again. */
  async rewrite(): Promise<void> {
    const [first] = this.#service.list()
    const rows = this.#rows as { update?(id: string, change: (row: object) => object): Promise<unknown> } | undefined
    if (first) await rows?.update?.(first.id, (row) => ({ ...row }))
    else if (!this.#service.unarchiveSession && this.canUnarchive) await this.#changeArchived((stored) => stored)
  }

  knownHeader(id: string): Header | undefined {
    const { headers } = this.#fields
    return headers instanceof Map ? headers.get(id) : undefined
  }

  /** Tells the registry of a log that we published. Otherwise attaching a new id lists the whole store. */
  async remember(header: Header): Promise<void> {
    await this.#service.indexHeader?.(header)
  }

  /** The host never evicts a header, which would stop a deleted id from being used again. */
  forget(id: string): void {
    const { headers, sessionPaths, invalidSessionPaths, missingSessionPaths } = this.#fields
    for (const cache of [headers, sessionPaths, invalidSessionPaths, missingSessionPaths]) {
      if (cache instanceof Map || cache instanceof Set) cache.delete(id)
    }
  }

  /** Every workspace that may store the id. A hidden id still counts as owned, and two owners stop DSH from starting. */
  #claimants(sessionId: string): WorkspaceEntity[] {
    const rows = this.#rows
    return this.#service.list().filter(({ id }) => rows?.get(id)?.sessionIds.includes(sessionId) ?? true)
  }

  /** Each write of the registry is synced and pushed to every tab, so many sessions leave a workspace in one. */
  async #detachAtOnce(placements: readonly Placement[]): Promise<void> {
    if (placements.length < 2) return
    const targets = new Map(placements.map(({ sessionId, workspaceId }) => [sessionId, workspaceId]))
    for (const workspace of this.#service.list()) {
      const stays = (id: string) => !targets.has(id) || targets.get(id) === workspace.id
      if (this.storedMembers(workspace).every(stays)) continue
      await workspace.mutate?.((row) => ({ ...row, sessionIds: row.sessionIds.filter(stays) }))
    }
  }

  /** The same for sessions that no row stores and whose folder the host has resolved. Returns what it has placed. */
  async #attachAtOnce(placements: readonly Placement[]): Promise<Set<Placement>> {
    const placed = new Set<Placement>()
    const { sessionPaths } = this.#service
    if (!(sessionPaths instanceof Map)) return placed
    for (const [workspaceId, joining] of Map.groupBy(placements, (placement) => placement.workspaceId)) {
      const target = workspaceId && joining.length > 1 ? this.#service.get(workspaceId) : undefined
      if (!target?.mutate || !this.#rows || (await target.status()) !== 'ok') continue
      const stored = new Set(this.workspaces().flatMap((workspace) => this.storedMembers(workspace)))
      if (joining.some(({ sessionId }) => stored.has(sessionId) || sessionPaths.get(sessionId) !== target.path))
        continue
      await target.mutate((row) => {
        const members = [...row.sessionIds]
        for (const { sessionId, position } of joining) {
          const anchor = position ? anchorFor(members, position) : members[0]
          if (!members.includes(sessionId))
            members.splice(anchor === undefined ? members.length : members.indexOf(anchor), 0, sessionId)
        }
        return { ...row, sessionIds: members }
      })
      for (const placement of joining) placed.add(placement)
    }
    return placed
  }

  async #assign({ sessionId, workspaceId, position }: Placement, { restoring }: PlaceOptions): Promise<void> {
    for (const owner of this.#claimants(sessionId)) if (owner.id !== workspaceId) await owner.detachSession(sessionId)
    if (!workspaceId) return
    const target = this.#service.get(workspaceId)
    if (restoring && (await target?.status()) !== 'ok') {
      // The host attaches nothing while it cannot reach the folder, though it may go on showing the members.
      return target?.mutate?.((row) => ({ ...row, sessionIds: withMember(row.sessionIds, sessionId, position) }))
    }
    if (!target) throw new Error(`the workspace ${workspaceId} was removed`)
    // Attaching an id that the row stores but hides only prunes it; the second call attaches.
    for (let attempt = 0; attempt < 2 && !target.sessionIds.includes(sessionId); attempt++) {
      await target.attachSession(sessionId)
    }
    if (!position) return
    const others = target.sessionIds.filter((id) => id !== sessionId)
    await target.insertSessionBefore(sessionId, anchorFor(others, position))
  }

  async #unarchive(ids: readonly string[]): Promise<void> {
    const registry = this.#service
    const archived = new Set(this.archivedIds)
    const leaving = new Set(ids.filter((id) => archived.has(id)))
    if (leaving.size === 0) return
    if (!this.canUnarchive)
      throw unsupported('This version of DSH offers no way to unarchive. Update the plugin or DSH.')
    if (registry.unarchiveSession) {
      for (const id of leaving) await registry.unarchiveSession(id)
      return
    }
    await this.#changeArchived((stored) => stored.filter((id) => !leaving.has(id)))
  }

  /** Only on DSH 0.1, where archiving is no more than a mark. */
  async #archiveAtOnce(ids: readonly string[]): Promise<void> {
    const known = ids.filter((id) => this.knownHeader(id))
    if (known.length < 2 || this.#service.unarchiveSession || !this.canUnarchive) return
    await this.#changeArchived((stored) => [...new Set([...stored, ...known])])
  }

  #changeArchived(change: (stored: readonly string[]) => readonly string[]): Promise<void> {
    const registry = this.#service
    return registry.enqueueOperation!(() => {
      const state = registry.requireState!()
      return registry.setState!({ ...state, archivedSessionIds: change(state.archivedSessionIds) })
    })
  }
}

import { isAbsolute } from 'node:path'
import { Refusal } from '../base/refusal.ts'
import { resolveFolder } from '../registry/folders.ts'
import { positionIn, type Placement } from '../registry/placement.ts'
import type { Header } from '../session-log/header.ts'
import { because } from '../wording/index.ts'
import type { HostContext } from './context.ts'
import type { Generation } from './generation.ts'
import { keepingHidden } from './hidden-members.ts'
import { Placer, type PlaceOptions } from './placer.ts'
import { connectRegistry, type RegistryAccess, type Workspace } from './registry-service.ts'

export type { Workspace }

export class Registry {
  readonly canUnarchive: boolean
  /** Refuses while another DSH holds the registry. A change asks before its first step, so `place` does not. */
  readonly assertUnshared: () => Promise<void>
  readonly #access: RegistryAccess
  readonly #placer: Placer

  constructor(ctx: HostContext, generation: Generation, assertUnshared: () => Promise<void>) {
    this.assertUnshared = assertUnshared
    this.#access = connectRegistry(ctx)
    const marks = generation.marks(this.#access)
    this.canUnarchive = marks !== undefined
    this.#placer = new Placer(this.#access, marks)
  }

  /** Without this, the host keeps judging a known id by the folder it first saw. */
  get canReindex(): boolean {
    return typeof this.#access.fields.indexHeader === 'function'
  }

  /** DSH 0.2: where a conversation starts when no workspace is chosen. */
  get defaultWorkspaceId(): string | undefined {
    return this.#access.service.state?.defaultWorkspaceId
  }

  /** Only DSH 0.2 has pins. */
  get canPin(): boolean {
    return this.#access.fields.pinnedSessionIds !== undefined
  }

  get archivedIds(): readonly string[] {
    return this.#access.fields.archivedSessionIds
  }

  get pinnedIds(): readonly string[] {
    return this.#access.fields.pinnedSessionIds ?? []
  }

  workspaces(): Workspace[] {
    return this.#access.service.list()
  }

  /** A workspace that can receive conversations. Refuses an unknown one, and one whose folder is gone. */
  async destination(id: string): Promise<Workspace> {
    const workspace = this.#access.service.get(id)
    if (!workspace) throw new Refusal(404, 'workspace-not-found', because('no-such-workspace', { id }))
    if ((await workspace.status()) !== 'ok') {
      throw new Refusal(409, 'workspace-missing', because('workspace-folder-gone', { path: workspace.path }))
    }
    return workspace
  }

  /** Reuses the workspace of a folder that is registered already. */
  async createWorkspace(path: string, title?: string): Promise<Workspace> {
    await this.assertUnshared()
    return this.#access.service.create(path, title)
  }

  /** Brings back a workspace that had this real path, also if its folder is gone. */
  async restoreWorkspace(path: string, title: string): Promise<Workspace> {
    const { service } = this.#access
    const known = this.workspaces().find((workspace) => workspace.path === path)
    if (known) return known
    if (isAbsolute(path) && (await resolveFolder(path)) === path) return this.createWorkspace(path, title)
    if (!service.enqueueOperation || this.#access.fields.createCanonical?.length !== 2)
      throw new Refusal(409, 'workspace-missing', because('folder-needed-back', { path }))
    await this.assertUnshared()
    return service.enqueueOperation(() => service.createCanonical!(path, title))
  }

  async renameWorkspace(workspace: Workspace, title: string): Promise<void> {
    await this.assertUnshared()
    await keepingHidden(this.#access, workspace, () => workspace.setTitle(title))
  }

  async removeWorkspace(id: string): Promise<void> {
    await this.assertUnshared()
    await this.#access.service.delete(id)
  }

  async orderWorkspace(id: string, beforeId: string | undefined): Promise<void> {
    await this.assertUnshared()
    await this.#access.service.insertBefore(id, beforeId)
  }

  /** The workspace in which the sidebar shows a session. */
  ownerOf(sessionId: string): Workspace | undefined {
    return this.#access.claimants(sessionId).find((workspace) => workspace.sessionIds.includes(sessionId))
  }

  /** A workspace's members as stored, with those that the host hides because their folder does not resolve. */
  storedMembers(workspace: Workspace): readonly string[] {
    return this.#access.storedMembers(workspace)
  }

  /** The present value of each field that `placement` would set, were the sessions in `gone` not there. */
  before(placement: Placement, gone?: ReadonlySet<string>): Placement {
    const { sessionId } = placement
    const before: Placement = { sessionId }
    if (placement.workspaceId !== undefined) {
      const owner = this.#access.claimants(sessionId).find((row) => this.storedMembers(row).includes(sessionId))
      before.workspaceId = owner?.id ?? null
      if (owner)
        before.position = positionIn(
          this.storedMembers(owner).filter((id) => !gone?.has(id)),
          sessionId,
        )
    }
    if (placement.archived !== undefined) before.archived = this.archivedIds.includes(sessionId)
    if (placement.pinned !== undefined) before.pinned = this.pinnedIds.includes(sessionId)
    return before
  }

  place(placements: readonly Placement[], options?: PlaceOptions): Promise<void> {
    return this.#placer.place(placements, options)
  }

  rewrite(): Promise<void> {
    return this.#placer.rewrite()
  }

  knownHeader(id: string): Header | undefined {
    return this.#access.knownHeader(id)
  }

  /** Tells the registry of a log that we published. Otherwise attaching a new id lists the whole store. */
  async remember(header: Header): Promise<void> {
    await this.#access.service.indexHeader?.(header)
  }

  /** The host never evicts a header, which would stop a deleted id from being used again. */
  forget(id: string): void {
    const { headers, sessionPaths, invalidSessionPaths, missingSessionPaths } = this.#access.fields
    for (const cache of [headers, sessionPaths, invalidSessionPaths, missingSessionPaths]) {
      if (cache instanceof Map || cache instanceof Set) cache.delete(id)
    }
  }
}

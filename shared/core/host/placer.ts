import { anchorFor, inRestoringOrder, withMember, type Placement } from '../registry/placement.ts'
import { because } from '../wording/index.ts'
import { unsupported } from './context.ts'
import { keepingHidden } from './hidden-members.ts'
import type { Marks, RegistryAccess, WorkspaceEntity } from './registry-service.ts'

export interface PlaceOptions {
  /** Putting things back: a workspace, folder or log that has gone since is passed over instead of failing. */
  restoring?: boolean | undefined
}

/** Sets membership, pins and archive marks, in as few writes as the host allows. */
export class Placer {
  readonly #access: RegistryAccess
  readonly #marks: Marks | undefined

  constructor(access: RegistryAccess, marks: Marks | undefined) {
    this.#marks = marks
    this.#access = access
  }

  /** Idempotent. A session is archived before it joins a workspace and unarchived after, so no row flickers. */
  async place(placements: readonly Placement[], options: PlaceOptions = {}): Promise<void> {
    const registry = this.#access.service
    const unlessGone = (error: unknown) => {
      if (!options.restoring || (error as Error).name !== 'WorkspaceUnknownSessionError') throw error
    }
    const archiving = placements.filter(({ archived }) => archived).map(({ sessionId }) => sessionId)
    await this.#marks?.archiveAtOnce?.(archiving)
    for (const id of archiving)
      if (!this.#access.fields.archivedSessionIds.includes(id)) await registry.archiveSession(id).catch(unlessGone)
    await this.#detachAtOnce(placements.filter(({ workspaceId }) => workspaceId !== undefined))
    const ordered = inRestoringOrder(placements)
    const attached = await this.#attachAtOnce(ordered, options)
    for (const placement of ordered) {
      const { sessionId, workspaceId, pinned } = placement
      if (workspaceId !== undefined && !attached.has(placement)) await this.#assign(placement, options)
      if (pinned === false && this.#access.fields.pinnedSessionIds?.includes(sessionId))
        await this.#marks?.unpin?.(sessionId)
    }
    await this.#unarchive(placements.filter(({ archived }) => archived === false).map(({ sessionId }) => sessionId))
    for (const { sessionId, pinned } of placements) {
      if (pinned && !this.#access.fields.archivedSessionIds.includes(sessionId))
        await this.#marks?.pin?.(sessionId).catch(unlessGone)
    }
  }

  /** A write that fails after its rename is taken back in memory only. This makes the file say the same again. */
  async rewrite(): Promise<void> {
    const [first] = this.#access.service.list()
    const rows = this.#access.rows as
      | { update?(id: string, change: (row: object) => object): Promise<unknown> }
      | undefined
    if (first) await rows?.update?.(first.id, (row) => ({ ...row }))
    else await this.#marks?.rewrite?.()
  }

  /** Each write of the registry is synced and pushed to every tab, so many sessions leave a workspace in one. */
  async #detachAtOnce(placements: readonly Placement[]): Promise<void> {
    if (placements.length < 2) return
    const targets = new Map(placements.map(({ sessionId, workspaceId }) => [sessionId, workspaceId]))
    for (const workspace of this.#access.service.list()) {
      const stays = (id: string) => !targets.has(id) || targets.get(id) === workspace.id
      if (this.#access.storedMembers(workspace).every(stays)) continue
      await this.#setMembers(workspace, (members) => members.filter(stays))
    }
  }

  /** The same for sessions that no row stores and whose folder the host has resolved. Returns what it has placed. */
  async #attachAtOnce(placements: readonly Placement[], { restoring }: PlaceOptions): Promise<Set<Placement>> {
    const placed = new Set<Placement>()
    const { sessionPaths } = this.#access.service
    if (!(sessionPaths instanceof Map)) return placed
    for (const [workspaceId, joining] of Map.groupBy(placements, (placement) => placement.workspaceId)) {
      const target = workspaceId && joining.length > 1 ? this.#access.service.get(workspaceId) : undefined
      if (!target?.mutate || !this.#access.rows) continue
      const isGone = (await target.status()) !== 'ok'
      if (isGone && !restoring) continue
      const stored = new Set(this.#access.service.list().flatMap((workspace) => this.#access.storedMembers(workspace)))
      if (
        joining.some(
          ({ sessionId }) => stored.has(sessionId) || (!isGone && sessionPaths.get(sessionId) !== target.path),
        )
      )
        continue
      await this.#setMembers(
        target,
        (stored) => {
          const members = [...stored]
          for (const { sessionId, position } of joining) {
            const anchor = position ? anchorFor(members, position) : members[0]
            if (!members.includes(sessionId))
              members.splice(anchor === undefined ? members.length : members.indexOf(anchor), 0, sessionId)
          }
          return members
        },
        joining.map(({ sessionId }) => sessionId),
      )
      for (const placement of joining) placed.add(placement)
    }
    return placed
  }

  async #assign({ sessionId, workspaceId, position }: Placement, { restoring }: PlaceOptions): Promise<void> {
    const access = this.#access
    for (const owner of access.claimants(sessionId))
      if (owner.id !== workspaceId) await keepingHidden(access, owner, () => owner.detachSession(sessionId))
    if (!workspaceId) return
    const target = access.service.get(workspaceId)
    if (!target) {
      if (restoring) return
      throw new Error(`the workspace ${workspaceId} was removed`)
    }
    const { sessionPaths } = access.fields
    const wasHidden = sessionPaths instanceof Map && sessionPaths.get(sessionId) !== target.path
    // The host attaches nothing whose folder it cannot reach, though it may go on storing and showing such members.
    if (restoring && (wasHidden || (await target.status()) !== 'ok'))
      return this.#setMembers(target, (members) => withMember(members, sessionId, position), [sessionId])
    if (!target.sessionIds.includes(sessionId)) {
      // The host checks the folder only of an id that the row does not store.
      await keepingHidden(access, target, () => target.detachSession(sessionId))
      await keepingHidden(access, target, () => target.attachSession(sessionId))
    }
    if (!position) return
    const others = access.storedMembers(target).filter((id) => id !== sessionId)
    await keepingHidden(access, target, () => target.insertSessionBefore(sessionId, anchorFor(others, position)))
  }

  #setMembers(
    workspace: WorkspaceEntity,
    change: (members: readonly string[]) => readonly string[],
    joining?: readonly string[],
  ): Promise<void> {
    const write = () => workspace.mutate?.((row) => ({ ...row, sessionIds: change(row.sessionIds) }))
    return keepingHidden(this.#access, workspace, write, joining)
  }

  async #unarchive(ids: readonly string[]): Promise<void> {
    const archived = new Set(this.#access.fields.archivedSessionIds)
    const leaving = new Set(ids.filter((id) => archived.has(id)))
    if (leaving.size === 0) return
    if (!this.#marks) throw unsupported(because('no-unarchive'))
    await this.#marks.unarchive(leaving)
  }
}

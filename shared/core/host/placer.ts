import { anchorFor, inRestoringOrder, withMember, type Placement } from '../registry/placement.ts'
import { because } from '../wording/index.ts'
import { unsupported } from './context.ts'
import type { Marks, RegistryAccess } from './registry-service.ts'

export interface PlaceOptions {
  /** Putting things back: a workspace, folder or log that has gone since is passed over instead of failing. */
  restoring?: boolean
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
    const attached = await this.#attachAtOnce(ordered)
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
      await workspace.mutate?.((row) => ({ ...row, sessionIds: row.sessionIds.filter(stays) }))
    }
  }

  /** The same for sessions that no row stores and whose folder the host has resolved. Returns what it has placed. */
  async #attachAtOnce(placements: readonly Placement[]): Promise<Set<Placement>> {
    const placed = new Set<Placement>()
    const { sessionPaths } = this.#access.service
    if (!(sessionPaths instanceof Map)) return placed
    for (const [workspaceId, joining] of Map.groupBy(placements, (placement) => placement.workspaceId)) {
      const target = workspaceId && joining.length > 1 ? this.#access.service.get(workspaceId) : undefined
      if (!target?.mutate || !this.#access.rows || (await target.status()) !== 'ok') continue
      const stored = new Set(this.#access.service.list().flatMap((workspace) => this.#access.storedMembers(workspace)))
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
    for (const owner of this.#access.claimants(sessionId))
      if (owner.id !== workspaceId) await owner.detachSession(sessionId)
    if (!workspaceId) return
    const target = this.#access.service.get(workspaceId)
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
    const archived = new Set(this.#access.fields.archivedSessionIds)
    const leaving = new Set(ids.filter((id) => archived.has(id)))
    if (leaving.size === 0) return
    if (!this.#marks) throw unsupported(because('no-unarchive'))
    await this.#marks.unarchive(leaving)
  }
}

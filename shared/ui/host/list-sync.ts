// DSH 0.1 pushes registry changes to every tab, but says nothing when a log is written or removed.
import type { Host } from './adapter.ts'
import type { SessionList, Workspace, WorkspaceList } from './services.ts'

const owners = ({ items }: WorkspaceList) =>
  new Map<string, Workspace>(items.flatMap((workspace) => workspace.sessionIds.map((id) => [id, workspace] as const)))

/** The conversations whose rows cannot be right after this change of the registry. */
export function staleRows(before: WorkspaceList, after: WorkspaceList, { byId }: SessionList): string[] {
  const [ownerBefore, ownerAfter] = [owners(before), owners(after)]
  const [archivedBefore, archivedAfter] = [new Set(before.archivedSessionIds), new Set(after.archivedSessionIds)]
  const ids = new Set([...ownerBefore.keys(), ...ownerAfter.keys(), ...archivedBefore, ...archivedAfter])
  return [...ids].filter((id) => {
    const [row, owner, previous] = [byId[id], ownerAfter.get(id), ownerBefore.get(id)]
    const moved = owner?.workspaceId !== previous?.workspaceId
    if (!moved && archivedBefore.has(id) === archivedAfter.has(id)) return false
    if (!row) return owner !== undefined || (archivedAfter.has(id) && !archivedBefore.has(id))
    // A row that has just surfaced in Ungrouped may have lost its log.
    if (!owner) return moved || !archivedAfter.has(id)
    return moved && (previous !== undefined || (!row.blank && (row.cwd !== owner.path || row.title === undefined)))
  })
}

// Every plugin in the page watches, and the first in this set acts. Kits of all versions rely on this name and shape.
const WATCHERS = Symbol.for('dsh-housekeeping.list-sync')

/** Each refresh makes the host list its whole store, so a run of changes is waited out. */
const QUIET_MS = 200

/**
 * Refreshes this tab's session list when a registry change leaves it wrong, or when `onAsked` calls its listener.
 * Returns the disposer.
 */
export function keepListInStep(
  host: Pick<Host, 'sessions' | 'workspaces' | 'refreshSessions'>,
  onAsked?: (listener: () => void) => void,
): () => void {
  const watchers = ((globalThis as { [WATCHERS]?: Set<unknown> })[WATCHERS] ??= new Set())
  let seen = host.workspaces.getSnapshot()
  let refreshing = false
  let again = false
  let changedAt = 0

  async function refresh(expected: string[]) {
    again = true
    changedAt = performance.now()
    if (refreshing) return
    refreshing = true
    try {
      while (again) {
        again = false
        await host.refreshSessions()
        // The host answers with a fetch of its own if one is under way, and that may predate the change.
        const { byId } = host.sessions.getSnapshot()
        if (expected.splice(0).some((id) => !byId[id])) again = true
        for (let wait; again && (wait = changedAt + QUIET_MS - performance.now()) > 0;) {
          await new Promise((resolve) => setTimeout(resolve, wait))
        }
      }
    } finally {
      refreshing = false
    }
  }

  function check() {
    const [before, after, list] = [seen, host.workspaces.getSnapshot(), host.sessions.getSnapshot()]
    // A change that comes before the first session list is judged again once that is in. That list may also never
    // come: the host fails a listing that meets a log while it is being renamed.
    if (before.phase !== 'ready' || list.phase === 'ready') seen = after
    if (before.phase !== 'ready' || watchers.values().next().value !== check) return
    if (before.items === after.items && before.archivedSessionIds === after.archivedSessionIds) return
    const stale = staleRows(before, after, list)
    if (stale.length > 0) refresh(stale.filter((id) => !list.byId[id])).catch(console.warn)
  }

  watchers.add(check)
  onAsked?.(() => {
    if (watchers.values().next().value !== check) return
    refresh([]).catch(console.warn)
  })
  const unsubscribe = host.workspaces.subscribe(check)
  return () => {
    unsubscribe()
    watchers.delete(check)
  }
}

import type { Store } from '../store.ts'
import { createDrafts, type Drafts } from './drafts.ts'
import { watchRowDrags } from './row-drag.ts'
import type { RowTarget } from './row-menu-dom.ts'
import type { ClientContext, FolderListing, SessionList, Workspace, WorkspaceList } from './services.ts'
import { addWorkspaceMenuItem, type WorkspaceMenuItem } from './workspace-menu.ts'

/** DSH's page, the same on either generation. */
export interface Host {
  sessions: Store<SessionList>
  workspaces: Store<WorkspaceList>
  /** The conversation that is shown; for a subagent, its parents too. */
  onScreenIds: () => string[]
  /** True also while one of its subagents is shown. */
  isOnScreen: (sessionId: string) => boolean
  refreshSessions: () => Promise<void>
  /** Fetches the list if it lacks this conversation or its title. Resolves to whether it is listed. */
  ensureListed: (sessionId: string) => Promise<boolean>
  /** Resolves to false when the host does not know the conversation. */
  openSession: (sessionId: string) => Promise<boolean>
  /** Rejects with the host's reason. */
  renameSession: (sessionId: string, title: string) => Promise<void>
  /** Registers an existing folder, or returns the workspace that it already is. */
  createWorkspace: (path: string) => Promise<Workspace>
  /** Null when the user cancels. Rejects where the host has no native chooser. */
  pickFolder: () => Promise<string | null>
  /** Rejects where the host does not allow browsing. */
  listFolder: (path?: string, signal?: AbortSignal) => Promise<FolderListing>
  drafts: Drafts
  // What these start ends with the plugin.
  effect: (start: () => () => void) => void
  addWorkspaceMenuItem: (item: WorkspaceMenuItem) => void
  /** A conversation's row was dragged onto another workspace. */
  onRowDrop: (listener: (target: RowTarget, workspaceId: string) => void) => void
}

const detach = <T>(store: Store<T>): Store<T> => ({
  getSnapshot: () => store.getSnapshot(),
  subscribe: (listener) => store.subscribe(listener),
})

export function createHost(ctx: ClientContext): Host {
  const { sessions, workspaces } = ctx
  const row = (id: string | undefined) => (id === undefined ? undefined : sessions.list.getSnapshot().byId[id])
  const refreshSessions = async () => sessions.refresh?.()

  // `uiWorkspace` often arrives after the plugins do, so it is looked up on each use.
  function folders() {
    const service = workspaces.pickDirectory ? workspaces : ctx.get('uiWorkspace')
    if (!service) throw new Error('This DSH has no folder picker')
    return service as Required<typeof service>
  }

  /** Ends early when the host pushes the row. */
  async function refreshFor(id: string) {
    let unsubscribe = () => {}
    const pushed = new Promise<void>((resolve) => {
      unsubscribe = sessions.list.subscribe(() => row(id)?.title !== undefined && resolve())
    })
    await Promise.race([refreshSessions(), pushed]).finally(unsubscribe)
  }

  async function ensureListed(id: string) {
    // The first call may only join a fetch that began before the conversation existed.
    if (row(id)?.title === undefined) await refreshFor(id)
    if (!row(id)) await refreshFor(id)
    return row(id) !== undefined
  }

  function onScreenIds() {
    const { current, byId } = sessions.list.getSnapshot()
    const lineage = new Set(current ? [current] : Object.keys(byId).filter((key) => byId[key]?.retainedBy?.mainView))
    for (const shown of lineage) {
      const { origin, parentId } = byId[shown] ?? {}
      if (origin === 'subagent' && parentId) lineage.add(parentId)
    }
    return [...lineage]
  }

  return {
    sessions: detach(sessions.list),
    workspaces: detach(workspaces.list),
    refreshSessions,
    ensureListed,
    onScreenIds,
    isOnScreen: (id) => onScreenIds().includes(id),
    async openSession(id) {
      if (!row(id) && !(await ensureListed(id))) return false
      const navigation = ctx.get('uiWorkspace')
      if (navigation?.openSession) navigation.openSession(id)
      else if (sessions.open) sessions.open(id)
      else return false
      return true
    },
    async renameSession(id, title) {
      const outcome = await (sessions.using
        ? sessions.using(id, { source: 'workspaceOperation' }, ({ binding }) => binding.session.rename(title))
        : sessions.binding?.(id)?.session.rename(title))
      if (!outcome?.ok) throw new Error(outcome?.error.message ?? `There is no conversation ${id}`)
    },
    createWorkspace: (path) => workspaces.create({ path }),
    pickFolder: async () => folders().pickDirectory(),
    listFolder: async (path, signal) => folders().listDirectory(path, signal),
    drafts: createDrafts(ctx),
    effect: (start) => void ctx.effect(start),
    addWorkspaceMenuItem: (item) => addWorkspaceMenuItem(ctx, item),
    onRowDrop: (listener) => void ctx.effect(() => watchRowDrags(listener)),
  }
}

// Follows packages/workspace/workspace/src/index.ts @032cd273.
import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { bus, createQueue, defineService, hostError, serviceOf } from '../service.ts'
import type { Header } from '../types.ts'
import { canonicalDirectory, createHeaderIndex } from './header-index.ts'
import { sessionPersistence } from './persistence.ts'
import {
  checkConsistent,
  inconsistent,
  type RegistryState,
  workspaceDomain,
  type WorkspaceRecord,
} from './registry-state.ts'
import { sessions } from './sessions.ts'
import { storageDomain } from './storage-domain.ts'
import { createWorkspace, placeBefore, type Workspace } from './workspace.ts'

export interface Activity {
  kind: 'turn' | 'subagent' | 'job' | 'schedule'
  items?: { id: string; label?: string }[]
}

export const activityOf = (ctx: Context, sessionId: string) =>
  bus(ctx).waterfall('workspace/session-activity', { sessionId }, async (): Promise<Activity[]> => [])

function newRecord(path: string, title = basename(path) || path): WorkspaceRecord {
  const now = new Date().toISOString()
  return { path, title, sessionIds: [], createdAt: now, updatedAt: now }
}

const except = (ids: string[], id: string) => ids.filter((other) => other !== id)

export const workspaceRegistry = defineService(
  'workspaceRegistry',
  [storageDomain, sessionPersistence, sessions],
  async (ctx) => {
    const persistence = serviceOf(ctx, sessionPersistence)
    const live = serviceOf(ctx, sessions)
    const domain = await serviceOf(ctx, storageDomain).open<RegistryState>(workspaceDomain)
    ctx.effect(() => () => domain.close())
    const table = domain.table<WorkspaceRecord>('workspaces')
    const index = createHeaderIndex()
    const entities = new Map<string, Workspace>()
    const enqueueOperation = createQueue()
    const storedHeaders = async () => (await persistence.list()).map((snapshot) => snapshot.header)
    // The registry keeps its own copy, so a write straight to the domain is overwritten by its next one.
    let state = domain.global.get()

    async function change(fields: Partial<RegistryState>) {
      const next = { ...state, ...fields }
      await domain.global.set(next)
      state = next
    }

    async function findHeader(id: string) {
      const loaded = live.get(id)
      if (loaded) index.headers.set(id, loaded.header)
      if (!index.headers.has(id)) await index.indexHeaders(await storedHeaders())
      return index.headers.get(id)
    }

    async function requireKnown(sessionId: string, verb: string) {
      if (live.get(sessionId) || (await findHeader(sessionId))) return
      throw hostError('WorkspaceUnknownSessionError', `cannot ${verb} session '${sessionId}': no such session`, {
        sessionId,
      })
    }

    function adopt(id: string, record: WorkspaceRecord) {
      const workspace = createWorkspace(id, record, { table, index, findHeader })
      entities.set(id, workspace)
      return workspace
    }

    async function groupByFolder(headers: Header[]) {
      const owned = new Set([...table.entries()].flatMap(([, row]) => row.sessionIds))
      const unowned = headers.filter(({ id }) => !owned.has(id)).toSorted((a, b) => b.createdAt - a.createdAt)
      for (const [path, group] of Map.groupBy(unowned, ({ id }) => index.sessionPaths.get(id))) {
        if (path === undefined) continue
        const [id, row] = [...table.entries()].find(([, other]) => other.path === path) ?? [
          randomUUID(),
          newRecord(path),
        ]
        await table.put(id, { ...row, sessionIds: [...group.map((header) => header.id), ...row.sessionIds] })
      }
      await change({ initialized: true, workspaceIds: [...table.keys()] })
    }

    async function finishInterrupted() {
      const interrupted = state.pendingMutation?.workspaceId
      if (interrupted === undefined) return
      if (state.workspaceIds.includes(interrupted)) {
        throw inconsistent(`pending workspace '${interrupted}' is still present in registry order`)
      }
      await table.delete(interrupted)
      await change({ pendingMutation: undefined })
    }

    await finishInterrupted()
    checkConsistent(state, new Map(table.entries()))
    if (!state.initialized || table.size > 0) await index.replaceHeaderIndex(await storedHeaders())
    if (!state.initialized) await groupByFolder([...index.headers.values()])
    for (const [id, record] of table.entries()) adopt(id, record)

    const atPath = (path: string) => [...entities.values()].find((workspace) => workspace.path === path)

    async function createCanonical(path: string, title?: string) {
      const existing = atPath(path)
      if (existing) return existing
      const [id, record] = [randomUUID(), newRecord(path, title)]
      await finishInterrupted()
      await change({ pendingMutation: { operation: 'create', workspaceId: id } })
      await table.put(id, record)
      await change({ pendingMutation: undefined, workspaceIds: [id, ...state.workspaceIds] })
      return adopt(id, record)
    }

    return {
      ...index,
      table,
      entities,
      enqueueOperation,
      indexLiveSessions: () => index.indexHeaders(live.list().map((session) => session.header)),
      get state() {
        return state
      },
      get archivedSessionIds(): readonly string[] {
        return state.archivedSessionIds
      },
      get pinnedSessionIds(): readonly string[] {
        return state.pinnedSessionIds
      },
      get: (id: string) => entities.get(id),
      list: () => state.workspaceIds.flatMap((id) => entities.get(id) ?? []),
      resolveByPath: async (path: string) => atPath(await canonicalDirectory(path)),
      async create(given: string, title?: string) {
        const path = await canonicalDirectory(given)
        return enqueueOperation(() => createCanonical(path, title))
      },
      createCanonical,
      delete: (workspaceId: string) =>
        enqueueOperation(async () => {
          if (!entities.has(workspaceId)) return false
          const workspaceIds = except(state.workspaceIds, workspaceId)
          await change({ workspaceIds, pendingMutation: { operation: 'delete', workspaceId } })
          entities.delete(workspaceId)
          await table.delete(workspaceId)
          await change({ pendingMutation: undefined })
          return true
        }),
      insertBefore: (id: string, beforeId?: string) =>
        enqueueOperation(async () => {
          const unknown = [id, beforeId ?? id].find((other) => !entities.has(other))
          if (unknown !== undefined)
            throw hostError('WorkspaceOrderInvalidError', `cannot reorder unknown workspace '${unknown}'`)
          await change({ workspaceIds: placeBefore(state.workspaceIds, id, beforeId) })
          return state.workspaceIds
        }),
      archiveSession: (sessionId: string, { stopActivity = false } = {}) =>
        enqueueOperation(async () => {
          if (state.archivedSessionIds.includes(sessionId)) return
          await requireKnown(sessionId, 'archive')
          const activity = stopActivity ? [] : await activityOf(ctx, sessionId)
          if (activity.length > 0) {
            const message = `cannot archive session '${sessionId}': the session is active`
            throw hostError('WorkspaceActiveSessionError', message, { sessionId, activity })
          }
          await change({
            archivedSessionIds: [...state.archivedSessionIds, sessionId],
            pinnedSessionIds: except(state.pinnedSessionIds, sessionId),
          })
          if (stopActivity) await Promise.allSettled([bus(ctx).parallel('workspace/session-stop', { sessionId })])
        }),
      unarchiveSession: (id: string) =>
        enqueueOperation(async () => {
          if (state.archivedSessionIds.includes(id))
            await change({ archivedSessionIds: except(state.archivedSessionIds, id) })
        }),
      pinSession: (id: string) =>
        enqueueOperation(async () => {
          if (state.pinnedSessionIds.includes(id)) return
          if (state.archivedSessionIds.includes(id)) {
            throw hostError('WorkspaceArchivedSessionPinError', `cannot pin session '${id}': the session is archived`)
          }
          await requireKnown(id, 'pin')
          await change({ pinnedSessionIds: [id, ...state.pinnedSessionIds] })
        }),
      unpinSession: (id: string) =>
        enqueueOperation(async () => {
          if (state.pinnedSessionIds.includes(id))
            await change({ pinnedSessionIds: except(state.pinnedSessionIds, id) })
        }),
    }
  },
)

// Follows packages/workspace/workspace/src/entity.ts @032cd273.
import { isDeepStrictEqual } from 'node:util'
import { hostError } from '../service.ts'
import type { Header } from '../types.ts'
import { canonicalDirectory, type HeaderIndex } from './header-index.ts'
import type { WorkspaceRecord } from './registry-state.ts'
import type { Table } from './storage-domain.ts'

interface Surroundings {
  table: Table<WorkspaceRecord>
  index: HeaderIndex
  findHeader(id: string): Promise<Header | undefined>
}

const UNCHANGED = new Error('unchanged')

export function placeBefore(ids: string[], id: string, beforeId?: string) {
  if (id === beforeId) return ids
  const others = ids.filter((other) => other !== id)
  return others.toSpliced(beforeId === undefined ? others.length : others.indexOf(beforeId), 0, id)
}

export function createWorkspace(id: string, record: WorkspaceRecord, around: Surroundings) {
  const { table, index } = around
  const { path, createdAt } = record
  const isMember = (session: string) =>
    index.sessionPaths.get(session) === path || index.missingSessionPaths.has(session)

  /** Every write, even one that changes nothing else, drops the ids that `sessionIds` hides. */
  async function mutate(change: (current: WorkspaceRecord) => Partial<WorkspaceRecord>) {
    try {
      record = await table.update(id, (current) => {
        const next = { ...current, ...change(current) }
        next.sessionIds = next.sessionIds.filter(isMember)
        if (isDeepStrictEqual(next, current)) throw UNCHANGED
        return { ...next, updatedAt: new Date().toISOString() }
      })
    } catch (error) {
      if (error !== UNCHANGED) throw error
    }
  }

  async function validate(session: string) {
    const header = await around.findHeader(session)
    if (!header) throw new Error(`cannot validate session '${session}': session persistence holds no such session`)
    const resolved = await canonicalDirectory(header.cwd ?? '').catch(() => undefined)
    if (resolved !== path) {
      const reason = resolved === undefined ? 'does not resolve' : `resolves to '${resolved}'`
      throw new Error(`cannot attach session '${session}' to workspace '${path}': its cwd ${reason}`)
    }
    index.sessionPaths.set(session, path)
    index.missingSessionPaths.delete(session)
    index.invalidSessionPaths.delete(session)
  }

  return {
    id,
    path,
    createdAt,
    get record() {
      return record
    },
    get title() {
      return record.title
    },
    get updatedAt() {
      return record.updatedAt
    },
    get sessionIds(): readonly string[] {
      return record.sessionIds.filter(isMember)
    },
    status: () =>
      canonicalDirectory(path).then(
        () => 'ok' as const,
        () => 'missing-dir' as const,
      ),
    mutate,
    setTitle: (title: string) => mutate(() => ({ title })),
    // No other workspace is consulted, so a session can end up with two owners.
    async attachSession(session: string) {
      if (!record.sessionIds.includes(session)) await validate(session)
      await mutate(({ sessionIds }) => (sessionIds.includes(session) ? {} : { sessionIds: [session, ...sessionIds] }))
    },
    detachSession: (session: string) =>
      mutate(({ sessionIds }) => ({ sessionIds: sessionIds.filter((other) => other !== session) })),
    insertSessionBefore: (session: string, beforeId?: string) =>
      mutate(({ sessionIds }) => {
        if (!sessionIds.includes(session) || !sessionIds.includes(beforeId ?? session)) {
          throw hostError(
            'WorkspaceMoveInvalidError',
            `cannot move session '${session}': it or its anchor is not accounted`,
          )
        }
        return { sessionIds: placeBefore(sessionIds, session, beforeId) }
      }),
  }
}

export type Workspace = ReturnType<typeof createWorkspace>

// Follows packages/session-query/session-query/src/cold-read.ts @f9c5dd23, and its callers in
// packages/api/session-controller/src/list.ts @d3e8828a and agent.ts @032cd273.
import { field } from '../json.ts'
import { closeInterruptedTurn } from '../log/turns.ts'
import { defineService, hostError, serviceOf } from '../service.ts'
import type { Header, Snapshot, StoredLog } from '../types.ts'
import { sessionPersistence } from './persistence.ts'
import { sessionProjectionCache } from './projection-cache.ts'
import { createSession, logOf, sessions } from './sessions.ts'

interface SessionRecord extends Pick<Snapshot, 'header' | 'formatStatus'> {
  live: boolean
  persisted: boolean
}

export const sessionQuery = defineService(
  'sessionQuery',
  [sessionPersistence, sessions, sessionProjectionCache],
  (ctx) => {
    const persistence = serviceOf(ctx, sessionPersistence)
    const live = serviceOf(ctx, sessions)
    const cache = serviceOf(ctx, sessionProjectionCache)

    async function read(id: string): Promise<StoredLog> {
      const session = live.get(id)
      if (session) return logOf(session)
      const handle = await persistence.open(id, 'read').catch((cause: unknown) => {
        const reason =
          field(cause, 'name') === 'SessionPersistenceNotFoundError' ? 'SESSION_NOT_FOUND' : 'PERSISTENCE_FAILED'
        throw hostError('SessionQueryError', String(cause), { code: `SESSION_QUERY_${reason}`, cause })
      })
      const { events } = await handle.read().finally(() => handle.close())
      const { header, inheritedEventCount } = handle
      return { header, inheritedEventCount, events: [...events, ...closeInterruptedTurn(events)] }
    }

    return {
      async readSession(id: string): Promise<Omit<StoredLog, 'header'> & { session: Header }> {
        const { header, ...rest } = await read(id)
        return { session: header, ...rest }
      },
      async observeSession(id: string) {
        const source = live.get(id) ? 'live' : 'prepared'
        const log = await read(id)
        const projections = cache.hydratePrepared(createSession(ctx, log), log.events)
        return { ...log, source, projections, [Symbol.dispose]() {} }
      },
      async listSessions() {
        const records = new Map<string, SessionRecord>()
        for (const { header, formatStatus } of await persistence.list()) {
          records.set(header.id, { header, live: false, persisted: true, ...(formatStatus && { formatStatus }) })
        }
        for (const { id, header } of live.list()) records.set(id, { header, live: true, persisted: records.has(id) })
        return [...records.values()].toSorted((a, b) => b.header.createdAt - a.header.createdAt)
      },
    }
  },
)

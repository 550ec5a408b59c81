// Follows packages/api/session-controller/src/index.ts and list.ts @d3e8828a, and agent.ts @032cd273.
import { field } from '../json.ts'
import type { Values } from '../log/projections.ts'
import { bus, defineService, hostError, serviceOf } from '../service.ts'
import type { Header, SessionEvent, Snapshot } from '../types.ts'
import { type Agent, agents } from './agents.ts'
import { sessionProjectionCache } from './projection-cache.ts'
import { sessionQuery } from './query.ts'
import { workspaceRegistry } from './registry.ts'
import { type Session, sessions } from './sessions.ts'

export interface Summary {
  sessionId: string
  updatedAt: number
  agentAvailable: boolean
  running: boolean
  blank: boolean
  formatStatus?: Snapshot['formatStatus']
  parentSessionId?: string
  origin?: Header['origin']
  cwd?: string
  projections?: { kind: 'cached' | 'sequenced'; asOfSeq: number; values: Partial<Values> }
}

function summarize(header: Header, projections: Summary['projections']): Summary {
  const metadata = projections?.values.sessionListMetadata
  return {
    sessionId: header.id,
    updatedAt: Math.max(header.createdAt, metadata?.lastPromptAt ?? 0),
    agentAvailable: false,
    running: false,
    blank: metadata?.blank ?? false,
    ...(header.parentSession && { parentSessionId: header.parentSession }),
    ...(header.origin && { origin: header.origin }),
    ...(header.cwd && { cwd: header.cwd }),
    ...(projections && { projections }),
  }
}

function resumeFailureCode(error: unknown) {
  if (field(error, 'code') === 'SESSION_QUERY_SESSION_NOT_FOUND') return 'session/not-found'
  return field(error, 'name') === 'SessionAlreadyOwnedError' ? 'session/writer-held' : 'gateway/internal'
}

const needs = [agents, sessions, sessionQuery, sessionProjectionCache, workspaceRegistry]

export const sessionController = defineService('sessionController', needs, (ctx) => {
  const loop = serviceOf(ctx, agents)
  const live = serviceOf(ctx, sessions)
  const query = serviceOf(ctx, sessionQuery)
  const cache = serviceOf(ctx, sessionProjectionCache)
  const events = bus(ctx)
  const resumes = new Map<string, Promise<{ agent: Agent }>>()

  const listState = {
    summaryFor: (session: Session): Summary => ({
      ...summarize(session.header, { kind: 'sequenced', ...cache.hydratePrepared(session, session.snapshotEvents()) }),
      formatStatus: 'current',
      agentAvailable: loop.get(session.id) !== undefined,
      running: loop.get(session.id)?.status === 'running',
    }),
    summarizeCold({ header, formatStatus }: Pick<Snapshot, 'header' | 'formatStatus'>): Summary {
      const cached = cache.cachedSnapshot(header) ?? cache.cachedPredecessorTitle(header)
      return { ...summarize(header, cached && { kind: 'cached', ...cached }), ...(formatStatus && { formatStatus }) }
    },
  }

  const announce = (session: Session) => events.emit('api-session/added', listState.summaryFor(session))
  events.on('session/created', announce)
  events.on('agent/created', ({ agent }: { agent: Agent }) => announce(agent.session))
  events.on('agent/disposed', ({ agent }: { agent: Agent }) => announce(agent.session))
  // A mere unload takes the row out of every open tab.
  events.on('session/disposed', (session: Session) => events.emit('api-session/removed', session.id))
  events.on('agent/status', ({ agent }: { agent: Agent }) =>
    events.emit('api-session/status', agent.id, agent.status === 'running'),
  )
  events.on('session/event', (session: Session, { type, data, time }: SessionEvent) => {
    if (type === 'user/message' && field(data.source, 'kind') === 'user')
      events.emit('api-session/activity', session.id, time)
  })

  function resume(id: string) {
    const resuming = resumes.get(id) ?? loop.resume({ resumeSessionId: id }).finally(() => resumes.delete(id))
    resumes.set(id, resuming)
    return resuming
  }

  return {
    listState,
    async list() {
      const items = (await query.listSessions()).flatMap((record) => {
        const session = live.get(record.header.id)
        if (session) return listState.summaryFor(session)
        return record.header.cwd === undefined ? [] : listState.summarizeCold(record)
      })
      return { items: items.toSorted((a, b) => b.updatedAt - a.updatedAt) }
    },
    async resolveAgent(id: string): Promise<{ agent: Agent } | { error: Error }> {
      const refuse = (code: string, message: string) => ({ error: hostError('RemoteError', message, { code }) })
      try {
        const { header } = live.get(id) ?? (await query.observeSession(id))
        if (header.cwd === undefined) return refuse('session/not-found', `session "${id}" not found`)
        if (header.origin === 'subagent')
          return refuse('session/agent-busy', `session "${id}" is owned by subagent routing`)
        return { agent: loop.get(id) ?? (await resume(id)).agent }
      } catch (error) {
        return refuse(resumeFailureCode(error), `resume failed for session "${id}": ${String(error)}`)
      }
    },
  }
})

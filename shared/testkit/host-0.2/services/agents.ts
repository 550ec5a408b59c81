// Loading and unloading. Follows `prepare` and `resumeWith` in packages/core/agent-loop/src/index.ts
// @0e5c4765. The only ways to unload are the returned handle and the labelled effect on the caller's fiber.
import type { Context } from '@deepseek-ai/cordis'
import { project } from '../log/projections.ts'
import { closeInterruptedTurn } from '../log/turns.ts'
import { bus, type Called, createQueue, defineService, serviceOf } from '../service.ts'
import { type Handle, sessionPersistence } from './persistence.ts'
import { sessionProjectionCache } from './projection-cache.ts'
import { createSession, logOf, type Session, sessions } from './sessions.ts'

export interface Agent {
  id: string
  session: Session
  status: 'idle' | 'running'
  phase: { kind: 'idle' | 'running' }
  inbox: { hasPending: boolean }
  loopCtx: Context
}

// The cache is a dependency only so that it outlives the agents and records their unloading.
export const agents = defineService(
  'agents',
  [sessionPersistence, sessions, sessionProjectionCache],
  (ctx, { flavour }) => {
    const persistence = serviceOf(ctx, sessionPersistence)
    const live = serviceOf(ctx, sessions)
    const loaded = new Map<string, Agent>()

    async function restore(handle: Handle) {
      const { events } = await handle.read()
      const session = createSession(ctx, { ...handle, events: [...events, ...closeInterruptedTurn(events)] })
      project(logOf(session), flavour)
      // Merely opening a conversation adds to its log.
      if (session.snapshotEvents().at(-1)?.type !== 'session/end-seed') session.append('session/end-seed', {})
      await handle.append(session.snapshotEvents(events.length))
      return session
    }

    function publish(owner: Context, handle: Handle, session: Session) {
      const { id } = session
      const agent: Agent = {
        id,
        session,
        status: 'idle',
        phase: { kind: 'idle' },
        inbox: { hasPending: false },
        loopCtx: ctx,
      }
      const queue = createQueue()
      let storedCount = session.seq
      // Events reach the disk only on a flush, so a reader that skips it sees a short log.
      const drain = () =>
        queue(async () => {
          const unwritten = session.snapshotEvents(storedCount)
          if (unwritten.length > 0) await handle.append(unwritten)
          storedCount += unwritten.length
        })
      const stopDraining = bus(ctx).on('session/flush', (flushed: Session) =>
        flushed === session ? drain() : undefined,
      )
      const leave = live.enter(session)
      loaded.set(id, agent)

      async function unload() {
        try {
          await drain()
        } finally {
          await handle.close()
          stopDraining()
          loaded.delete(id)
          bus(ctx).emit('agent/disposed', { agent })
          leave()
        }
      }
      let unloading: Promise<void> | undefined
      const teardown = () => (unloading ??= unload())
      const leaveScope = ctx.effect(() => teardown, `agentLoop.scope(${id})`)
      const dispose = owner.effect(
        () => () => teardown().finally(() => void leaveScope()),
        `agentLoop.lifecycle(${id})`,
      )
      live.announce(session)
      bus(ctx).emit('agent/created', { agent })
      return { agent, dispose }
    }

    return {
      get: (id: string) => loaded.get(id),
      list: () => [...loaded.values()],
      async resume({ resumeSessionId }: { resumeSessionId: string }) {
        const owner = (this as unknown as Called).ctx
        const handle = await persistence.open(resumeSessionId, 'write')
        try {
          return publish(owner, handle, await restore(handle))
        } catch (error) {
          await handle.close()
          throw error
        }
      },
    }
  },
)

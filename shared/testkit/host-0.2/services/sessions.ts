// Loaded sessions, as packages/api/session-controller/src/index.ts @d3e8828a uses them. There is no `events` member.
import type { Context } from '@deepseek-ai/cordis'
import { deepFreeze, losslessCopy } from '../json.ts'
import { bus, defineService } from '../service.ts'
import type { EventDraft, SessionEvent, StoredLog } from '../types.ts'

export function createSession(ctx: Context, { header, inheritedEventCount, events }: StoredLog) {
  const log = [...events]
  const session = {
    id: header.id,
    header,
    inheritedEventCount,
    get seq() {
      return log.length
    },
    snapshotEvents: (from = 0): readonly SessionEvent[] => log.slice(from),
    append(type: string, data: EventDraft['data'], envelope?: Omit<EventDraft, 'type' | 'data'>): SessionEvent {
      const event = deepFreeze(losslessCopy({ type, seq: log.length, time: Date.now(), data, ...envelope }, type))
      log.push(event)
      bus(ctx).emit('session/event', session, event)
      return event
    },
  }
  return session
}

export type Session = ReturnType<typeof createSession>

export const logOf = (session: Session): StoredLog => ({
  header: session.header,
  inheritedEventCount: session.inheritedEventCount,
  events: session.snapshotEvents(),
})

export const sessions = defineService('sessions', [], (ctx) => {
  const loaded = new Map<string, Session>()
  return {
    get: (id: string) => loaded.get(id),
    list: () => [...loaded.values()],
    async flush(session: Session) {
      if (loaded.get(session.id) !== session) throw new Error(`session "${session.id}" is not live in this store`)
      await bus(ctx).parallel('session/flush', session)
    },
    enter(session: Session) {
      loaded.set(session.id, session)
      return () => {
        loaded.delete(session.id)
        bus(ctx).emit('session/disposed', session)
      }
    },
    announce: (session: Session) => bus(ctx).emit('session/created', session),
  }
})

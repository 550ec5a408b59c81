import { valueAt, type Header, type Row } from '@dsh-housekeeping/core/session-log'
import type { Adjustment } from '../protocol.ts'
import type { NewEvent } from './permission-cap.ts'

/** Follows what a log would start by itself once it is loaded, and gives the events with which DSH calls that off. */
export class PendingWork {
  readonly #seedLength: number
  readonly #inheritsQueue: boolean
  readonly #queued = new Map<unknown, number>([
    ['next-step', 0],
    ['next-turn', 0],
  ])
  readonly #teamMessages = new Map<string, object>()
  /** Whether each schedule repeats. */
  readonly #schedules = new Map<unknown, boolean>()
  #hasActiveGoal = false

  constructor(header: Header, inheritsQueue: boolean) {
    this.#seedLength = Number(header.seedLength ?? 0)
    this.#inheritsQueue = inheritsQueue
  }

  get adjustments(): Adjustment[] {
    const hasQueue = this.#teamMessages.size > 0 || [...this.#queued.values()].some((count) => count > 0)
    return [
      ...(hasQueue ? (['queued-messages'] as const) : []),
      ...(this.#schedules.size > 0 ? (['schedules'] as const) : []),
      // It needs no event: DSH never works on a stored goal until the user resumes it.
      ...(this.#hasActiveGoal ? (['goal'] as const) : []),
    ]
  }

  follow({ type, seq = 0, data }: Row): void {
    const isOwn = seq >= this.#seedLength
    switch (type) {
      case 'agent/inbox/spliced':
        if (isOwn || this.#inheritsQueue) this.#splice(data)
        break
      case 'schedule/change':
        if (isOwn) this.#changeSchedule(data)
        break
      case 'session/end-seed':
        if (valueAt(data, 'inherited') === true) this.#schedules.clear()
        break
      case 'team/message/queued': {
        const [version, teamId] = [valueAt(data, 'version'), valueAt(data, 'teamId')]
        const [messageId, targetId] = [valueAt(data, 'message', 'id'), valueAt(data, 'message', 'targetId')]
        this.#teamMessages.set(JSON.stringify([teamId, messageId]), { version, teamId, messageId, targetId })
        break
      }
      case 'team/message/delivered':
        this.#teamMessages.delete(JSON.stringify([valueAt(data, 'teamId'), valueAt(data, 'messageId')]))
        break
      case 'goal/change':
        this.#hasActiveGoal = valueAt(data, 'goal', 'phase') === 'active'
        break
      default:
    }
  }

  closingEvents(): NewEvent[] {
    const queues = [...this.#queued].filter(([, count]) => count > 0)
    return [
      ...queues.map(([target, removedCount]) => ({
        type: 'agent/inbox/spliced',
        data: { target, start: 0, removedCount, inserted: [], outcome: 'canceled' },
      })),
      ...[...this.#teamMessages.values()].map((data) => ({ type: 'team/message/delivered', data })),
      ...[...this.#schedules.keys()].map((id) => ({
        type: 'schedule/change',
        data: { version: 1, operation: 'delete', id },
      })),
    ]
  }

  #splice(data: unknown): void {
    // DSH uses the target as a property name, so whatever turns into that name counts.
    const target = [valueAt(data, 'target')].flat(Infinity).join()
    const [count, inserted, removed] = [
      this.#queued.get(target),
      valueAt(data, 'inserted'),
      valueAt(data, 'removedCount'),
    ]
    if (count === undefined) return
    const kept = Math.max(0, count - (Number.isSafeInteger(removed) ? (removed as number) : 0))
    this.#queued.set(target, kept + (Array.isArray(inserted) || typeof inserted === 'string' ? inserted.length : 0))
  }

  #changeSchedule(data: unknown): void {
    const [operation, id] = [valueAt(data, 'operation'), valueAt(data, 'id')]
    if (operation === 'create') {
      this.#schedules.set(valueAt(data, 'schedule', 'id'), valueAt(data, 'schedule', 'kind') === 'every')
    } else if (operation === 'delete' || !this.#schedules.get(id)) this.#schedules.delete(id)
  }
}

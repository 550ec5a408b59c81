import { isCount, valueAt } from '../session-log/rows.ts'

export const QUEUES = ['next-turn', 'next-step'] as const
export type Queue = (typeof QUEUES)[number]

export interface Splice {
  target: Queue
  start: number
  removedCount?: number
  inserted: unknown[]
}

/** The messages that wait for the model. DSH replays every change to them before it takes a prompt. */
export class Inbox {
  readonly queues: Record<Queue, unknown[]> = { 'next-turn': [], 'next-step': [] }

  fits(data: unknown): data is Splice {
    const { target, start, removedCount, inserted } = Object(data) as Splice
    if (!QUEUES.includes(target) || !Array.isArray(inserted) || inserted.includes(null)) return false
    const removed = removedCount ?? 0
    if (!isCount(start) || !isCount(removed) || start + removed > this.queues[target].length) return false
    const waiting = QUEUES.flatMap((name) =>
      name === target ? this.queues[name].toSpliced(start, removed).concat(inserted) : this.queues[name],
    )
    return new Set(waiting.map((message) => valueAt(message, 'id'))).size === waiting.length
  }

  /** Gives the messages that leave. */
  apply({ target, start, removedCount, inserted }: Splice): unknown[] {
    const queue = this.queues[target]
    const end = start + (removedCount ?? 0)
    this.queues[target] = queue.slice(0, start).concat(inserted, queue.slice(end))
    return queue.slice(start, end)
  }
}

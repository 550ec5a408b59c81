import { valueAt, type Row } from '@dsh-housekeeping/core/session-log'

export interface Waiting {
  message: unknown
  time: number | null
}

/** Messages that have been sent and are not in the history yet. It is plain data, so that it can be saved. */
export interface Inbox {
  nextTurn: Waiting[]
  nextStep: Waiting[]
  /** A turn has taken them, and will record them when its step starts. */
  claimed: Waiting[]
}

export const emptyInbox = (): Inbox => ({ nextTurn: [], nextStep: [], claimed: [] })

export function splice(inbox: Inbox, { data }: Row, time: number | null): void {
  const name = valueAt(data, 'target') === 'next-step' ? 'nextStep' : 'nextTurn'
  const inserted = valueAt(data, 'inserted')
  const start = Number(valueAt(data, 'start')) || 0
  const end = start + (Number(valueAt(data, 'removedCount')) || 0)
  const queue = inbox[name]
  const added = Array.isArray(inserted) ? inserted.map((message: unknown) => ({ message, time })) : []
  inbox[name] = [...queue.slice(0, start), ...added, ...queue.slice(end)]
  if (valueAt(data, 'outcome') === undefined) inbox.claimed = [...inbox.claimed, ...queue.slice(start, end)]
}

export function delivered(inbox: Inbox, message: unknown): void {
  inbox.claimed = inbox.claimed.filter((waiting) => valueAt(waiting.message, 'id') !== valueAt(message, 'id'))
}

export const waitingIn = ({ claimed, nextStep, nextTurn }: Inbox): Waiting[] => [...claimed, ...nextStep, ...nextTurn]

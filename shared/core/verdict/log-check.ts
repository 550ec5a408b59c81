import type { Row } from '../session-log/rows.ts'
import type { SeqRange } from '../session-log/sequence.ts'

/** Judges one log as it streams past. Its methods throw what is wrong. */
export interface LogCheck {
  /** May freeze the row's content, so rewrite it first. */
  add(row: Row): void
  /** The same for a packed row that is known to be well formed. Absent where the format has none. */
  addPacked?: ((range: SeqRange) => void) | undefined
  finish(): void
}

export class UnknownEventType extends Error {
  override readonly name = 'UnknownEventType'
  readonly type: string

  constructor(type: string) {
    super(`unknown event type ${type}`)
    this.type = type
  }
}

/** Gives a function that is told each row's events in turn, and throws unless they are dense from 0. */
export function seqCounter(): (range: { first: unknown; count: number } | undefined) => void {
  let next = 0
  return (range) => {
    const seq = range?.first
    if (!range || seq !== next)
      throw new Error(`seq ${next} should come next, not ${typeof seq === 'number' ? seq : 'an event without one'}`)
    next += range.count
  }
}

export function assertEnvelope({ time, data, ignorable }: Row): void {
  if (!Number.isSafeInteger(time)) throw new Error('the event has no valid time')
  if (data === undefined) throw new Error('the event has no data')
  if (ignorable !== undefined && ignorable !== true) throw new Error('ignorable must be true or absent')
}

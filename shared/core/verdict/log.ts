import type { Header } from '../session-log/header.ts'
import type { Row } from '../session-log/rows.ts'
import { isPacked, seqRangeOf } from '../session-log/sequence.ts'
import { because, type Reason } from '../wording/index.ts'
import { rulesOf01 } from './dsh-0.1/rules.ts'
import { rulesOf02 } from './dsh-0.2/rules.ts'
import { KNOWN_EVENT_TYPES } from './event-types.ts'
import { messageFault, rowFault } from './row.ts'
import type { Rules, SessionModule } from './session-module.ts'

export interface Fault {
  reason: Reason
  /** The number that the event should have. */
  seq: number
  eventType?: string
}

const ANY_DSH: Rules = { knows: (type) => KNOWN_EVENT_TYPES.has(type) }

/** What a log without a fault may still be refused for. */
export function uncheckedBy(dsh: SessionModule | undefined): Reason | undefined {
  if (!dsh) return because('unchecked-no-dsh')
  return dsh.SESSION_FORMAT_VERSION === 0 ? undefined : because('unchecked-full-read')
}

/** Judges one log as it streams past. After any fault but `event-unknown`, a later one may be only its echo. */
export class LogVerdict {
  /** The seq that should come next. */
  next = 0
  /** Whether a DSH that reads this format says which event types it knows. Otherwise all that we know of pass. */
  readonly hasDsh: boolean
  readonly #header: Header
  readonly #rules: Rules

  constructor(header: Header, dsh: SessionModule | undefined) {
    this.#header = header
    this.hasDsh = dsh !== undefined && header.version <= dsh.SESSION_FORMAT_VERSION
    if (!dsh || !this.hasDsh) this.#rules = ANY_DSH
    else this.#rules = dsh.SESSION_FORMAT_VERSION === 0 ? rulesOf01(dsh) : rulesOf02(dsh, header)
  }

  /** Takes undefined for a line that is no row. May freeze the row's content, so rewrite it first. */
  add(row: Row | undefined): Fault | undefined {
    const seq = this.next
    const reason = row ? this.#judge(row) : because('row-not-event')
    return reason && { reason, seq, ...(row && { eventType: row.type }) }
  }

  finish(): Fault | undefined {
    const found = this.#rules.finish?.()
    return found && { reason: found.reason, seq: found.row.seq!, eventType: found.row.type }
  }

  #judge(row: Row): Reason | undefined {
    if (row.type === 'session') return because('row-second-log')
    const expected = this.next
    const range = seqRangeOf(row)
    if (range) this.next = range.first + range.count
    if (range && range.first !== expected) {
      return because(range.first < expected ? 'seq-repeated' : 'seq-gap', { expected, found: range.first })
    }
    const fault = rowFault(row, this.#header) ?? messageFault(row, this.#header) ?? this.#rules.add?.(row)
    if (fault || row.ignorable === true || (isPacked(row) && this.#header.version < 2)) return fault
    if (row.ignorable !== undefined) return because('event-field', { field: 'ignorable' })
    return this.#rules.knows(row.type) ? undefined : because('event-unknown', { type: row.type.slice(0, 300) })
  }
}

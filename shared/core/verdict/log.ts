import type { Header } from '../session-log/header.ts'
import type { Row } from '../session-log/rows.ts'
import { isPacked, seqRangeOf } from '../session-log/sequence.ts'
import { because, type Reason } from '../wording/index.ts'
import { rulesOf01 } from './dsh-0.1/rules.ts'
import { rulesOf02 } from './dsh-0.2/rules.ts'
import { Opening } from './opening.ts'
import { payloadFault } from './payloads.ts'
import { messageFault, rowFault } from './row.ts'
import type { Rules, SessionModule } from './session-module.ts'

export interface Fault {
  reason: Reason
  /** The number that the event should have. */
  seq: number
  eventType?: string
}

/** Whether the rules of DSH 0.1 apply, as opposed to those of a later DSH. */
export const isJudgedAs01 = ({ version }: Header, dsh: SessionModule | undefined): boolean =>
  version === 0 && !dsh?.SESSION_FORMAT_VERSION

/** What a log without a fault may still be refused for. */
export function uncheckedBy(dsh: SessionModule | undefined): Reason | undefined {
  if (!dsh) return because('unchecked-no-dsh')
  return dsh.SESSION_FORMAT_VERSION === 0 ? undefined : because('unchecked-full-read')
}

/**
 * Judges, as a log streams past, whether DSH will load it, show it and take a prompt.
 * After any fault but `event-unknown`, a later one may be only its echo.
 */
export class LogVerdict {
  /** The seq that should come next. */
  next = 0
  /** Whether a DSH that reads this format says which event types it knows. Otherwise all that we know of pass. */
  readonly hasDsh: boolean
  readonly #header: Header
  readonly #rules: Rules
  readonly #isOf01: boolean
  readonly #opening: Opening

  constructor(header: Header, dsh: SessionModule | undefined) {
    this.#header = header
    this.hasDsh = dsh !== undefined && header.version <= dsh.SESSION_FORMAT_VERSION
    const reader = this.hasDsh ? dsh : undefined
    this.#isOf01 = isJudgedAs01(header, dsh)
    this.#rules = this.#isOf01 ? rulesOf01(reader) : rulesOf02(reader, header)
    this.#opening = new Opening(header, this.#isOf01)
  }

  knows(row: Row): boolean {
    return row.ignorable === true || (isPacked(row) ? this.#header.version < 2 : this.#rules.knows(row.type))
  }

  /** What is wrong with a row wherever it stands. It is not added, but may be frozen. */
  faultIn(row: Row): Reason | undefined {
    const header = this.#header
    const fault = rowFault(row, header) ?? messageFault(row, header) ?? this.#rules.alone?.(row)
    if (!fault && row.ignorable !== undefined && row.ignorable !== true)
      return because('event-field', { field: 'ignorable' })
    return fault ?? payloadFault(row, this.#isOf01)
  }

  /** Takes undefined for a line that is no row. May freeze the row's content, so rewrite it first. */
  add(row: Row | undefined): Fault | undefined {
    const seq = this.next
    const reason = row ? this.#judge(row) : because('row-not-event')
    return reason && { reason, seq, ...(row && { eventType: row.type }) }
  }

  finish(): Fault | undefined {
    const found = this.#rules.finish?.() ?? this.#opening.finish()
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
    const fault = this.faultIn(row) ?? this.#rules.add?.(row) ?? this.#opening.add(row)
    return fault ?? (this.knows(row) ? undefined : because('event-unknown', { type: row.type.slice(0, 300) }))
  }
}

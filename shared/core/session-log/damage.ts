import { because, type Reason } from '../wording/index.ts'

/** A log's bytes are not what DSH writes. `offset` is where the bad frame starts, when that is known. */
export class LogDamage extends Error {
  override readonly name = 'LogDamage'
  readonly reason: Reason
  /** The same without the offset. */
  readonly fault: Reason
  readonly offset: number | undefined

  constructor(fault: Reason, offset?: number, cause?: unknown) {
    const reason = offset === undefined ? fault : because('at-byte', { fault, offset })
    super(reason.message, { cause })
    this.reason = reason
    this.fault = fault
    this.offset = offset
  }
}

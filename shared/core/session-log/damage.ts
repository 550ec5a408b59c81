/** A log's bytes are not what DSH writes. `offset` is where the bad frame starts, when that is known. */
export class LogDamage extends Error {
  override readonly name = 'LogDamage'
  readonly offset: number | undefined

  constructor(message: string, offset?: number, cause?: unknown) {
    super(offset === undefined ? message : `${message} at byte ${offset}`, { cause })
    this.offset = offset
  }
}

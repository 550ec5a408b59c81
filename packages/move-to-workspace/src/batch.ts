import type { Catalog } from '@dsh-housekeeping/core/host/catalog'
import { asRefusal } from '@dsh-housekeeping/core/http/route'
import type { Progress } from '@dsh-housekeeping/core/http/wire'
import type { Operation } from '@dsh-housekeeping/core/operation/operation'
import type { ItemFailure, Outcome } from './protocol.ts'

export function itemFailure(error: unknown, failureCode: string): ItemFailure {
  const { code, message, details } = asRefusal(error, failureCode)
  // A `sessionId` among the details is a copy's, and would hide the id that was asked for.
  const { sessionId: movedId, ...rest } = details
  return { ...rest, ...(movedId !== undefined && { movedId }), ok: false, code, error: message }
}

/** Moves conversations one after another on one listing of the store. A failure stops no other; a cancel stops the rest. */
export class Batch {
  readonly #operation: Operation
  readonly #total: number
  readonly #progress: (progress: Progress) => void
  #listing: { catalog: Catalog; takenAt: number } | undefined
  #completed = 0

  constructor(operation: Operation, total: number, progress: (progress: Progress) => void) {
    this.#operation = operation
    this.#total = total
    this.#progress = progress
  }

  async settle<Done extends object>(
    sessionId: string,
    work: (catalog: Catalog) => Promise<Done>,
  ): Promise<Outcome<Done>> {
    const [completed, total] = [this.#completed++, this.#total]
    this.#progress({ stage: 'working', percent: (100 * completed) / total, completed, total })
    try {
      this.#operation.signal?.throwIfAborted()
      return { ...(await work(await this.#catalogFor(sessionId))), sessionId, ok: true }
    } catch (error) {
      return { sessionId, ...itemFailure(error, 'move-failed') }
    }
  }

  /** A conversation that has worked since the listing may have started a subagent, so then the store is listed again. */
  async #catalogFor(sessionId: string): Promise<Catalog> {
    const { store } = this.#operation.host
    if (this.#listing) {
      const { catalog, takenAt } = this.#listing
      const ids = [sessionId, ...catalog.descendantIds(sessionId)]
      await store.flush(ids)
      const hasWorked = (id: string) => {
        const writtenAt = catalog.get(id)?.file?.mtimeMs ?? 0
        return writtenAt > takenAt && writtenAt <= Date.now() + 1
      }
      if (!ids.some(hasWorked)) return catalog
    }
    const takenAt = Date.now()
    this.#listing = { catalog: await store.catalog(), takenAt }
    return this.#listing.catalog
  }
}

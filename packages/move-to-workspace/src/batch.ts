import { mapConcurrently } from '@dsh-housekeeping/core/base'
import type { Catalog } from '@dsh-housekeeping/core/host'
import { asRefusal } from '@dsh-housekeeping/core/http'
import type { Progress } from '@dsh-housekeeping/core/wire'
import { changeEach, type JournalEntry, type Operation } from '@dsh-housekeeping/core/operation'
import { bytesOf } from './move/progress.ts'
import type { MoveStep } from './move/step.ts'
import type { ItemFailure, Outcome } from './protocol.ts'

export function itemFailure(error: unknown, failureCode: string): ItemFailure {
  const { code, message, details } = asRefusal(error, failureCode)
  // A `sessionId` among the details is a copy's, and would hide the id that was asked for.
  const { sessionId: movedId, ...rest } = details
  return { ...rest, ...(movedId !== undefined && { movedId }), ok: false, code, error: message }
}

function storedBytes(catalog: Catalog, id: string): number {
  try {
    return bytesOf(catalog.conversation(id))
  } catch {
    // It is refused when its turn comes.
    return 0
  }
}

/** Moves many conversations on one listing of the store. A failure stops no other; a cancel stops the rest. */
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

  /** An outcome for each id, in order. */
  async run<Done extends object>(
    sessionIds: readonly string[],
    stepOf: (sessionId: string, catalog: Catalog) => MoveStep | Promise<MoveStep>,
    describe: (entry: JournalEntry) => Done,
  ): Promise<Outcome<Done>[]> {
    const { store } = this.#operation.host
    const [before, total] = [this.#completed, this.#total]
    const { catalog } = (this.#listing ??= await this.#list())
    const settled = await changeEach(this.#operation, sessionIds, {
      catalog,
      select: async (id) => stepOf(id, await this.#catalogFor(id)),
      leaving: ({ leaving }) => leaving ?? [],
      change: (steps) => mapConcurrently(steps, (step) => step.stage()),
      // A store without files cannot take a copy back, so there one failure must not involve others.
      bytesOf: (id) => (store.files ? storedBytes(catalog, id) : Infinity),
      progress: (update) => {
        const completed = before + update.completed!
        this.#progress({ ...update, percent: (100 * completed) / total, completed, total })
      },
    })
    this.#completed += sessionIds.length
    return settled.map((one) =>
      one.ok
        ? { ...describe(one.entry), sessionId: one.id, ok: true }
        : { sessionId: one.id, ...itemFailure(one.error, 'move-failed') },
    )
  }

  async #list() {
    const takenAt = Date.now()
    return { catalog: await this.#operation.host.store.catalog(), takenAt }
  }

  /** A conversation that has worked since the listing may have started a subagent, so then the store is listed again. */
  async #catalogFor(sessionId: string): Promise<Catalog> {
    const { catalog, takenAt } = this.#listing!
    const ids = [sessionId, ...catalog.descendantIds(sessionId)]
    await this.#operation.host.store.flush(ids)
    const hasWorked = (id: string) => {
      const writtenAt = catalog.get(id)?.file?.mtimeMs ?? 0
      return writtenAt > takenAt && writtenAt <= Date.now() + 1
    }
    return ids.some(hasWorked) ? (this.#listing = await this.#list()).catalog : catalog
  }
}

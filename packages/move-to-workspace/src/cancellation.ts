/** How long a cancel waits for a request that it has overtaken. */
const EARLY_CANCEL_MS = 60_000

/** Lets a client stop its request without hanging up, and so learn what had been done by then. */
export class Cancellations {
  readonly #tasks = new Map<string, AbortController>()

  async run<Result>(taskId: string | undefined, work: (cancelled?: AbortSignal) => Promise<Result>): Promise<Result> {
    if (taskId === undefined) return work()
    try {
      return await work(this.#controllerOf(taskId).signal)
    } finally {
      this.#tasks.delete(taskId)
    }
  }

  cancel(taskId: string): void {
    this.#controllerOf(taskId).abort()
    setTimeout(() => this.#tasks.delete(taskId), EARLY_CANCEL_MS).unref()
  }

  #controllerOf(taskId: string): AbortController {
    const controller = this.#tasks.get(taskId) ?? new AbortController()
    this.#tasks.set(taskId, controller)
    return controller
  }
}

import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import type { LogFile } from '@dsh-housekeeping/core/session-log'
import { PART_LOG_BYTES } from './extraction.ts'
import { StoredText } from './stored-text.ts'

const THREADS = Math.min(2, availableParallelism() - 1)
const LOGS_PER_THREAD = 6
/** Once a search has had to read so many logs, it is likely to read enough to pay for starting a thread. */
const START_AFTER = 30

/** How many logs the helpers can have in hand. */
export const HELPED_AT_ONCE = THREADS * LOGS_PER_THREAD

type Answer = Uint8Array[] | undefined

class Helper {
  readonly #worker = new Worker(new URL('search-worker.js', import.meta.url), {
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  })
  #isReady = false
  /** Its first message says that it has started. */
  readonly #waiting: ((answer: Answer) => void)[] = [() => (this.#isReady = true)]

  constructor() {
    this.#worker.on('message', (answer: Answer) => this.#waiting.shift()?.(answer))
    // It ends after an error too. The host's thread then reads those logs, and meets the fault if it is theirs.
    this.#worker.on('error', () => {})
    this.#worker.on('exit', () => {
      for (const answer of this.#waiting.splice(0)) answer(undefined)
      this.#isReady = false
    })
  }

  get hasRoom(): boolean {
    return this.#isReady && this.#waiting.length < LOGS_PER_THREAD
  }

  ask(file: LogFile): Promise<Answer> {
    this.#worker.postMessage(file)
    return new Promise((resolve) => this.#waiting.push(resolve))
  }

  stop(): void {
    void this.#worker.terminate()
  }
}

/** Other threads for the length of one search, which share the reading of a home that search has not seen. */
export class Helpers {
  #helpers: Helper[] = []
  #asked = 0

  /** Undefined leaves the log to the caller. So is a long one, whose parts need not all be in memory at once. */
  async extract(file: LogFile): Promise<StoredText[] | undefined> {
    if (++this.#asked === START_AFTER) this.#helpers = Array.from({ length: THREADS }, () => new Helper())
    const helper = file.bytes < PART_LOG_BYTES ? this.#helpers.find(({ hasRoom }) => hasRoom) : undefined
    return (await helper?.ask(file))?.map((bytes) => StoredText.parse(Buffer.from(bytes.buffer))!)
  }

  stop(): void {
    for (const helper of this.#helpers) helper.stop()
  }
}

// Checking the frames of new logs is most of a first backup, so other threads do it while this one copies.
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import type { LogOnDisk } from './home.ts'
import type { Scan } from './scan.ts'

/** Less than this is scanned before a thread has started. */
const BYTES_PER_WORKER = 16 * 2 ** 20
const MAX_WORKERS = 3
const BATCH_BYTES = 2 ** 20
const BATCHES_AHEAD = 4

/** Gives every log once, in any order. One that comes without its scan is the caller's to scan. */
export async function* scannedAhead(logs: readonly LogOnDisk[]): AsyncGenerator<[LogOnDisk, Scan | undefined]> {
  const waiting = logs.toReversed()
  const ready: [LogOnDisk, Scan | undefined][] = []
  let wake = () => {}

  function startWorker(): Worker {
    const resourceLimits = { maxYoungGenerationSizeMb: 4 }
    const worker = new Worker(new URL('backup-worker.js', import.meta.url), { execArgv: [], resourceLimits })
    const sent: LogOnDisk[][] = []
    function send() {
      const batch: LogOnDisk[] = []
      for (let bytes = 0; bytes < BATCH_BYTES && waiting.length > 0; bytes += batch.at(-1)!.bytes)
        batch.push(waiting.pop()!)
      if (batch.length > 0 && sent.push(batch)) worker.postMessage(batch)
    }
    worker.on('message', (scans: (Scan | undefined)[]) => {
      for (const [index, log] of sent.shift()!.entries()) ready.push([log, scans[index]])
      send()
      wake()
    })
    // What a failed thread leaves is scanned here, where any fault of the log itself is then met again.
    worker.on('error', () => {})
    worker.on('exit', () => {
      waiting.push(...sent.splice(0).flat())
      wake()
    })
    for (let batch = 0; batch < BATCHES_AHEAD; batch++) send()
    return worker
  }

  const bytes = logs.reduce((sum, log) => sum + log.bytes, 0)
  const count = Math.min(MAX_WORKERS, availableParallelism() - 1, logs.length - 1, Math.floor(bytes / BYTES_PER_WORKER))
  const workers = Array.from({ length: count }, startWorker)
  try {
    for (let left = logs.length; left > 0; left--) {
      while (ready.length + waiting.length === 0) await new Promise<void>((resolve) => (wake = resolve))
      yield ready.pop() ?? [waiting.pop()!, undefined]
    }
  } finally {
    for (const worker of workers) void worker.terminate()
  }
}

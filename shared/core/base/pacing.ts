import { setImmediate } from 'node:timers/promises'

const SLICE_MS = 8

/** Await the returned function inside a long loop: it lets the host run between slices, and throws once cancelled. */
export function pacer(signal?: AbortSignal): () => Promise<void> | undefined {
  let deadline = performance.now() + SLICE_MS
  return () => {
    signal?.throwIfAborted()
    if (performance.now() < deadline) return undefined
    return setImmediate().then(() => {
      deadline = performance.now() + SLICE_MS
    })
  }
}

/** Runs `task` over `items`, a few at a time. After a failure it starts no more, waits for the rest and throws. */
export async function mapConcurrently<Item, Result>(
  items: readonly Item[],
  task: (item: Item, index: number) => Promise<Result>,
  width = 4,
): Promise<Result[]> {
  const results: Result[] = []
  const failures: unknown[] = []
  const queue = items.entries()
  const work = async () => {
    for (const [index, item] of queue) {
      if (failures.length > 0) return
      try {
        results[index] = await task(item, index)
      } catch (error) {
        failures.push(error)
      }
    }
  }
  await Promise.all(Array.from({ length: Math.min(width, items.length) }, work))
  if (failures.length > 0) throw failures[0]
  return results
}

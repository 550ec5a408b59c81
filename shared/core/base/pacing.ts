import { setImmediate } from 'node:timers/promises'

const SLICE_MS = 8

// One slice for all work, since loops that run side by side would otherwise take theirs one after another.
let sliceEnd = performance.now() + SLICE_MS
let nextSlice: Promise<void> | undefined

/** Await this inside a long loop: it lets the host run between slices, and throws once cancelled. */
export function pace(signal?: AbortSignal): Promise<void> | undefined {
  signal?.throwIfAborted()
  if (performance.now() < sliceEnd) return undefined
  return (nextSlice ??= setImmediate().then(() => {
    sliceEnd = performance.now() + SLICE_MS
    nextSlice = undefined
  }))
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

// DSH lists its store one directory at a time. If one is renamed meanwhile, the listing fails with ENOENT or a
// duplicate id, and so does the request that needed it, whichever conversation that was about.
import { processWide, whileAnyPlugin } from './process-wide.ts'

type Scan = (this: unknown, ...args: unknown[]) => Promise<unknown>

/** Runs renames in the store, or a listing that must not meet any, one at a time. */
export function aloneInStore<Result>(work: () => Promise<Result>): Promise<Result> {
  const queue = processWide('store-queue', () => ({ last: Promise.resolve<unknown>(undefined) }))
  const result = queue.last.then(work)
  queue.last = result.catch(() => {})
  return result
}

/** Should one listing come to call the other, the outer must not take a turn that the inner then waits for. */
const lasting = new WeakSet<object>()

/** Only a listing that has failed takes a turn, so a change does not wait for the many that succeed. */
function gate(backend: Record<string, Scan | undefined>, name: string): () => void {
  const scan = backend[name]
  if (typeof scan !== 'function') return () => {}
  const wasOwn = Object.hasOwn(backend, name)
  let isOn = true
  const gated: Scan = async function (...args) {
    try {
      return await scan.apply(this, args)
    } catch (error) {
      if (!isOn || lasting.has(error as object) || (error as Error).name === 'AbortError') throw error
      return aloneInStore(() => scan.apply(this, args)).catch((again: unknown) => {
        lasting.add(Object(again) as object)
        throw again
      })
    }
  }
  Reflect.set(backend, name, gated)
  return () => {
    isOn = false
    // Someone else has wrapped ours, which from now on only passes calls on.
    if (backend[name] !== gated) return
    if (wasOwn) backend[name] = scan
    else delete backend[name]
  }
}

/** Makes the listings of `sessionPersistence` survive our renames. Returns the function that takes the gate away. */
export const gateScans = (backend: object): (() => unknown) =>
  whileAnyPlugin('scan-gates', backend, () => {
    // DSH 0.1 has both, and neither calls the other.
    const removers = ['list', 'listSnapshots'].map((name) => gate(backend as Record<string, Scan>, name))
    return () => removers.forEach((remove) => remove())
  })

// Each plugin bundles its own copy of the core, perhaps of another release. What they keep here is their only common
// memory, so a name keeps its shape and meaning for good.

/** The one value of this name in the process. */
export function processWide<Value>(name: string, make: () => Value): Value {
  return ((globalThis as Record<symbol, unknown>)[Symbol.for(`dsh-housekeeping/${name}`)] ??= make()) as Value
}

/** Starts something for the first plugin that asks, and stops it when the last has called the returned function. */
export function whileAnyPlugin(name: string, subject: unknown, start: () => () => unknown): () => unknown {
  const running = processWide(name, () => new Map<unknown, { users: number; stop: () => unknown }>())
  const shared = running.get(subject) ?? { users: 0, stop: start() }
  running.set(subject, shared)
  shared.users++
  return () => {
    if (--shared.users > 0) return undefined
    running.delete(subject)
    return shared.stop()
  }
}

import { useSyncExternalStore } from 'react'

/** The shape of the host's own lists, so one hook reads theirs and ours. */
export interface Store<T> {
  getSnapshot: () => T
  subscribe: (listener: () => void) => () => void
}

export interface WritableStore<T> extends Store<T> {
  set: (value: T) => void
}

export function createStore<T>(value: T): WritableStore<T> {
  const listeners = new Set<() => void>()
  return {
    getSnapshot: () => value,
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    set(next) {
      value = next
      for (const listener of listeners) listener()
    },
  }
}

/** `select` must return a primitive or a part of the snapshot, never a fresh object. */
export function useStore<T, Part = T>(store: Store<T>, select?: (value: T) => Part): Part {
  return useSyncExternalStore(store.subscribe, () =>
    select ? select(store.getSnapshot()) : (store.getSnapshot() as unknown as Part),
  )
}

import type { Marks, RegistryAccess } from '../registry-service.ts'

interface RegistryState {
  archivedSessionIds: readonly string[]
}

/** Private: the registry's write queue. No public call unarchives. */
interface WriteQueue {
  enqueueOperation(operation: () => Promise<void>): Promise<void>
  requireState(): RegistryState
  setState(state: RegistryState): Promise<void>
}

/** Archiving is no more than a mark, so any number are set in one write. There are no pins. */
export function marks({ service, fields, knownHeader }: RegistryAccess): Marks | undefined {
  if (!['enqueueOperation', 'requireState', 'setState'].every((name) => Reflect.get(fields, name))) return undefined
  const queue = service as unknown as WriteQueue
  const change = (next: (stored: readonly string[]) => readonly string[]) =>
    queue.enqueueOperation(() => {
      const state = queue.requireState()
      return queue.setState({ ...state, archivedSessionIds: next(state.archivedSessionIds) })
    })
  return {
    async archiveAtOnce(ids) {
      const known = ids.filter(knownHeader)
      if (known.length > 1) await change((stored) => [...new Set([...stored, ...known])])
    },
    unarchive: (ids) => change((stored) => stored.filter((id) => !ids.has(id))),
    rewrite: () => change((stored) => stored),
  }
}

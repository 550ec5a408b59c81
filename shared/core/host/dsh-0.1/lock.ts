import { requireService, type HostContext } from '../context.ts'
import type { SessionLock, Unlock } from '../release.ts'

/** Private: the queue through which every read and write of one id passes, and its caches. */
interface Coordinator {
  serialize(id: string, task: () => Promise<void>): Promise<void>
  retirements: Map<string, Promise<void>>
  states: Map<string, unknown>
  preparations: { entries: Map<string, { phase: string }>; invalidate(id: string): void }
}

function coordinatorOf(backend: object): Coordinator | undefined {
  const found = (backend as { coordinator?: Partial<Coordinator> }).coordinator
  const maps = [found?.retirements, found?.states, found?.preparations?.entries]
  return typeof found?.serialize === 'function' && maps.every((map) => map instanceof Map)
    ? (found as Coordinator)
    : undefined
}

/** Takes the id's turn in the queue and keeps it. Undefined while a load is past the point where that would stop it. */
async function occupyQueue(coordinator: Coordinator, id: string): Promise<Unlock | undefined> {
  await coordinator.retirements.get(id)
  const entered = Promise.withResolvers<void>()
  const left = Promise.withResolvers<void>()
  const turn = coordinator.serialize(id, () => {
    entered.resolve()
    return left.promise
  })
  await entered.promise
  const phase = () => coordinator.preparations.entries.get(id)?.phase
  if (phase() === 'committing' || phase() === 'reserved') {
    left.resolve()
    return undefined
  }
  return () => {
    // Either cache would make the host refuse this id as taken after its log is gone.
    if (phase() === 'ready') coordinator.preparations.invalidate(id)
    if (!(coordinator.states.get(id) as { owner?: unknown } | undefined)?.owner) coordinator.states.delete(id)
    left.resolve()
    return turn
  }
}

/** It binds this process only. */
export function sessionLock(ctx: HostContext): SessionLock {
  const coordinator = coordinatorOf(requireService<object>(ctx, 'sessionPersistence'))
  return {
    works: !!coordinator,
    waitMs: 10_000,
    take: async ({ id }) => (coordinator ? occupyQueue(coordinator, id) : async () => {}),
  }
}

import { setTimeout } from 'node:timers/promises'
import { Refusal } from '../base/refusal.ts'
import type { Header } from '../session-log/header.ts'
import { isInTurn, stillActive } from './activity.ts'
import { requireService, service, unsupported, type HostContext } from './context.ts'
import { usesHandles, type HandleService } from './persistence.ts'

const LOAD_WAIT_MS = 10_000
const LOAD_POLL_MS = 10
const UNLOADABLE = ['SessionPersistenceCorruptionError', 'SessionFormatUnsupportedError']

/** While it lasts, the host has the session unloaded and cannot load it. */
export interface Hold {
  /** Whether we unloaded it, which makes every tab drop its row. */
  unloaded: boolean
  end(): Promise<void>
}

type Unlock = () => Promise<void>

/** Private, DSH 0.1: the queue through which every read and write of one id passes, and its caches. */
interface Coordinator {
  serialize(id: string, task: () => Promise<void>): Promise<void>
  retirements: Map<string, Promise<void>>
  states: Map<string, unknown>
  preparations: { entries: Map<string, { phase: string }>; invalidate(id: string): void }
}

/** Private, DSH 0.2: the write lock, without the full read that `open` makes. */
interface Leasing extends HandleService {
  acquireWriteLease?(header: Header): Promise<{ release(): Promise<void> }>
}

export const isLoaded = (ctx: HostContext, id: string): boolean =>
  service<{ get(id: string): unknown }>(ctx, 'sessions')?.get(id) !== undefined

/** No public call unloads a session. The plugin that loaded it holds a labelled disposer, on both generations. */
function findDisposer(ctx: HostContext, id: string): (() => unknown) | undefined {
  const label = `agentLoop.lifecycle(${id})`
  type Disposer = (() => unknown) & Record<symbol, { label?: string } | undefined>
  for (const runtime of ctx.registry.values()) {
    for (const fiber of runtime.fibers) {
      for (const dispose of (fiber as { _disposables?: Iterable<Disposer> })._disposables ?? []) {
        if (dispose[Symbol.for('cordis.effect')]?.label === label) return dispose
      }
    }
  }
  return undefined
}

export const canUnload = (ctx: HostContext, id: string): boolean => !isLoaded(ctx, id) || !!findDisposer(ctx, id)

export const cannotUnload = (): Refusal =>
  unsupported(
    'DSH has this conversation loaded and this version offers no way to release it. Restart DSH and try again without opening it.',
  )

async function unload(ctx: HostContext, id: string): Promise<void> {
  const dispose = findDisposer(ctx, id)
  if (!dispose) throw cannotUnload()
  // Disposing cancels a turn and drops the queue, so nothing may run between this check and the call.
  if (isInTurn(ctx, id)) throw stillActive([{ kind: 'turn', items: [{ id }] }])
  await dispose()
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

async function takeWriteLock(backend: Leasing, header: Header): Promise<Unlock> {
  if (backend.acquireWriteLease) {
    const lease = await backend.acquireWriteLease(header)
    return () => lease.release()
  }
  const handle = await backend.open(header.id, 'write').catch((error: unknown) => {
    // The host takes the lock before it reads, so nobody holds this log, and nobody can load it.
    if (!UNLOADABLE.includes((error as Error).name)) throw error
  })
  return async () => handle?.close()
}

/** Whether this host lets us stop a session from being loaded. */
export function canKeepUnloaded(ctx: HostContext): boolean {
  const backend = requireService<object>(ctx, 'sessionPersistence')
  return usesHandles(backend) || !!coordinatorOf(backend)
}

const heldElsewhere = (id: string) =>
  new Refusal(
    409,
    'session-active',
    'Another DSH window or process has this conversation open. Close it there, then try again.',
    {
      activity: [{ kind: 'turn', items: [{ id }] }],
    },
  )

/** Unloads an idle session and keeps it so. Refuses one that is in a turn, or that another process holds. */
export async function holdSession(ctx: HostContext, header: Header): Promise<Hold> {
  const { id } = header
  const backend = requireService<object>(ctx, 'sessionPersistence')
  const coordinator = coordinatorOf(backend)
  const lock = async (): Promise<Unlock | undefined> => {
    if (!usesHandles(backend)) return coordinator ? occupyQueue(coordinator, id) : async () => {}
    return takeWriteLock(backend, header).catch((error: unknown) => {
      if ((error as Error).name !== 'SessionAlreadyOwnedError') throw error
      // A tab may be loading it this instant; then the next round unloads it.
      deadline = Math.min(deadline, Date.now() + LOAD_WAIT_MS / 20)
      return undefined
    })
  }
  let deadline = Date.now() + LOAD_WAIT_MS
  let unloaded = false
  do {
    if (isLoaded(ctx, id)) {
      await unload(ctx, id)
      unloaded = true
    }
    const end = await lock()
    if (end && !isLoaded(ctx, id)) return { unloaded, end }
    await end?.()
    await setTimeout(LOAD_POLL_MS)
  } while (Date.now() < deadline)
  throw heldElsewhere(id)
}

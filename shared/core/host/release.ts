import { setTimeout } from 'node:timers/promises'
import { Refusal } from '../base/refusal.ts'
import type { Header } from '../session-log/header.ts'
import { because } from '../wording/index.ts'
import { isInTurn, stillActive } from './activity.ts'
import { service, unsupported, type HostContext } from './context.ts'

const LOAD_POLL_MS = 10

/** While it lasts, the host has the session unloaded and cannot load it. */
export interface Hold {
  /** Whether we unloaded it, which makes every tab drop its row. */
  unloaded: boolean
  end(): Promise<void>
}

export type Unlock = () => Promise<void>

/** Keeps a session from being loaded. */
export interface SessionLock {
  /** False on a host where `take` stops nothing. */
  works: boolean
  /** How long to go on trying. */
  waitMs: number
  /** Undefined while someone else has the session. */
  take(header: Header): Promise<Unlock | undefined>
  /** For a lock that goes by place: takes it at `to`, where the session that is held at `from` will be. */
  takeAhead?(header: Header, from: string, to: string): Promise<Unlock | undefined>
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

export const cannotUnload = (): Refusal => unsupported(because('no-release'))

async function unload(ctx: HostContext, id: string): Promise<void> {
  const dispose = findDisposer(ctx, id)
  if (!dispose) throw cannotUnload()
  // Disposing cancels a turn and drops the queue, so nothing may run between this check and the call.
  if (isInTurn(ctx, id)) throw stillActive([{ kind: 'turn', items: [{ id }] }])
  await dispose()
}

/** Unloads an idle session and keeps it so. Refuses one that is in a turn, or that another process holds. */
export async function holdSession(ctx: HostContext, lock: SessionLock, header: Header): Promise<Hold> {
  const { id } = header
  let deadline: number | undefined
  let unloaded = false
  do {
    if (isLoaded(ctx, id)) {
      await unload(ctx, id)
      unloaded = true
    }
    const end = await lock.take(header)
    if (end && !isLoaded(ctx, id)) return { unloaded, end }
    await end?.()
    // A tab may be loading it this instant; then the next round unloads it.
    deadline ??= performance.now() + lock.waitMs
    await setTimeout(LOAD_POLL_MS)
  } while (performance.now() < deadline)
  throw new Refusal(409, 'session-active', because('open-elsewhere'), { activity: [{ kind: 'turn', items: [{ id }] }] })
}

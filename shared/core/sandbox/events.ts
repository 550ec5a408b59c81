import type { HostContext } from '../host/context.ts'

interface Emitter {
  on(event: string, listener: (...args: never[]) => unknown, prepend: boolean): unknown
}

/** Listens until the plugin unloads. In a waterfall the host's own listener never passes on, so a veto goes `first`. */
export function listen(
  ctx: HostContext,
  event: string,
  listener: (...args: never[]) => unknown,
  { first = false } = {},
): void {
  ;(ctx as HostContext & Emitter).on(event, listener, first)
}

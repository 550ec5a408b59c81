// The calls that DSH's own page makes. No plugin needs them for its work: they show what a user would see of it.
import { randomUUID } from 'node:crypto'
import { requireService, service, type HostContext } from '../context.ts'

export interface SidebarRow {
  sessionId: string
  cwd?: string
  projections?: { values: { title?: unknown } }
}

export interface Page {
  rows(): Promise<SidebarRow[]>
  /** Loads a stored conversation, as opening it does. */
  open(id: string, cwd: string): Promise<void>
}

/** DSH 0.2. */
interface Controller {
  list(request: object, signal: AbortSignal): Promise<{ items: SidebarRow[] }>
  resolveAgent(id: string): Promise<{ error?: Error }>
}

type Rpc<Value> = (request: {
  rpcId: string
  payload: object
}) => Promise<{ result: { ok: true; value: Value } | { ok: false; error: { message: string } } }>

/** DSH 0.1. */
interface Gateway {
  sessions: { list: Rpc<{ items: SidebarRow[] }>; create: Rpc<unknown> }
}

async function valueOf<Value>(reply: ReturnType<Rpc<Value>>): Promise<Value> {
  const { result } = await reply
  if (!result.ok) throw new Error(result.error.message)
  return result.value
}

export function asPage(ctx: HostContext): Page {
  const gateway = service<Gateway>(ctx, 'apiProxy')
  if (gateway) {
    return {
      rows: async () => (await valueOf(gateway.sessions.list({ rpcId: randomUUID(), payload: {} }))).items,
      async open(sessionId, cwd) {
        await valueOf(gateway.sessions.create({ rpcId: randomUUID(), payload: { sessionId, cwd } }))
      },
    }
  }
  const controller = requireService<Controller>(ctx, 'sessionController')
  return {
    rows: async () => (await controller.list({}, new AbortController().signal)).items,
    async open(id) {
      const { error } = await controller.resolveAgent(id)
      if (error) throw error
    },
  }
}

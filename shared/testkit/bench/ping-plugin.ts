// Runs inside a benchmarked host. Its answer takes no work, so a slow one means that the host was stalled.
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { HostContext } from '../host/index.ts'

export const name = 'testkit-ping'
export const inject = ['webServer']
export const PING_PATH = '/testkit-ping'

export function apply(ctx: HostContext): void {
  // The keep-alive timer would drop the connection after a stall of several seconds, instead of answering.
  const handler = ({ socket }: IncomingMessage, response: ServerResponse) => response.end(() => socket.setTimeout(0))
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: PING_PATH, handler }))
}

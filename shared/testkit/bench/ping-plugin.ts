// Runs inside a benchmarked host. Its answer takes no work, so a slow one means that the host was stalled.
import type { ServerResponse } from 'node:http'
import type { HostContext } from '../host/index.ts'

export const name = 'testkit-ping'
export const inject = ['webServer']
export const PING_PATH = '/testkit-ping'

export function apply(ctx: HostContext): void {
  const handler = (_request: unknown, response: ServerResponse) => response.end()
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: PING_PATH, handler }))
}

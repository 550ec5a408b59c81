import type { IncomingMessage, ServerResponse } from 'node:http'
import { pipeline } from 'node:stream/promises'

/** Its signal aborts when the client goes away. The body is read only on demand, with back-pressure. */
export function toRequest(incoming: IncomingMessage, outgoing: ServerResponse): Request {
  const disconnected = new AbortController()
  outgoing.once('close', () => {
    if (!outgoing.writableFinished) disconnected.abort()
  })
  const method = incoming.method ?? 'GET'
  const headers = Object.entries(incoming.headersDistinct).map(([name, values]) => [name, values!.join(', ')])
  // Giving up on a body must leave the socket open for the refusal.
  const body = method === 'GET' || method === 'HEAD' ? null : incoming.iterator({ destroyOnReturn: false })
  const init = { method, headers, body, duplex: 'half', signal: disconnected.signal }
  // Node takes an async iterable as a body; the DOM types do not know that.
  return new Request(`http://localhost${incoming.url ?? '/'}`, init as unknown as RequestInit)
}

export async function sendResponse(
  reply: Response,
  incoming: IncomingMessage,
  outgoing: ServerResponse,
): Promise<void> {
  outgoing.writeHead(reply.status, Object.fromEntries(reply.headers))
  // It fails only when the client has gone or the body broke off; either way the socket is closed and says so.
  await pipeline(reply.body ?? [], outgoing).catch(() => {})
  // A client that is still sending sees the reply only once the rest has been taken, and dropped.
  incoming.resume()
}

// Calls the host with the login cookie of packages/client/connection/README.md @1fdd6126. Built on node:http, because
// `fetch` will not send a Host header of the caller's choosing.
import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { Readable } from 'node:stream'
import { COOKIES } from '../services/admission.ts'

export interface CallOptions extends Pick<RequestInit, 'method' | 'body'> {
  /** Defaults to the owner. */
  as?: 'owner' | 'guest' | 'anonymous'
  headers?: Record<string, string>
  /** Sent as the body of a POST. */
  json?: unknown
  signal?: AbortSignal
}

export async function call(origin: string, path: string, options: CallOptions = {}): Promise<Response> {
  const { as = 'owner', json, signal } = options
  const url = new URL(path, origin)
  if (url.origin !== origin) throw new Error(`"${path}" is not a path on this host`)
  const content = json === undefined ? new Response(options.body) : Response.json(json)
  const method = options.method ?? (content.body ? 'POST' : 'GET')
  const headers = {
    ...Object.fromEntries(content.headers),
    ...(as !== 'anonymous' && { cookie: COOKIES[as] }),
    ...options.headers,
  }
  const body = Buffer.from(await content.arrayBuffer())
  const outgoing = request(url, { method, headers, signal, agent: false }).end(body)
  // A host that refuses early closes the socket under the rest of the upload.
  outgoing.on('error', () => {})
  const [incoming] = (await once(outgoing, 'response')) as [IncomingMessage]
  const init = { status: incoming.statusCode, headers: incoming.headers as Record<string, string> }
  const bodiless = init.status === 204 || init.status === 304
  return new Response(bodiless ? null : (Readable.toWeb(incoming) as ReadableStream), init)
}

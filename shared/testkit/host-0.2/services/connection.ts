// Follows packages/client/connection/src/rpc-host.ts @1fdd6126, http-bridge.ts @ba0da1c4 and authentication.ts @37735a80.
import type { IncomingMessage, ServerResponse } from 'node:http'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { type Called, defineService, serviceOf } from '../service.ts'
import { admit, authenticate, authenticateOperator, type Caller, reject } from './admission.ts'
import { webServer } from './web-server.ts'

interface FetchRoute {
  path: string
  methods: readonly string[]
  requestBody: 'buffered' | 'streaming'
  fetch(request: Request): Promise<Response>
}

const MAX_BUFFERED_BYTES = 300 << 20

function checkRoute({ path, methods }: FetchRoute) {
  const wellFormed = /^\/api(\/[\w$.-]+)+$/.test(path) && !/\/\.\.?(\/|$)/.test(path)
  if (!wellFormed) throw new Error(`connection: invalid exact Fetch route "${path}"`)
  if (methods.length === 0) throw new Error(`connection: exact Fetch route "${path}" declares no methods`)
  if (new Set(methods).size < methods.length)
    throw new Error(`connection: exact Fetch route "${path}" repeats a method`)
}

async function bridge(route: FetchRoute, url: URL, incoming: IncomingMessage, outgoing: ServerResponse) {
  const disconnect = new AbortController()
  outgoing.on('close', () => outgoing.writableEnded || disconnect.abort())
  const streaming = route.requestBody !== 'buffered'
  if (!streaming && Number(incoming.headers['content-length']) > MAX_BUFFERED_BYTES) {
    return outgoing.writeHead(413, { connection: 'close' }).end()
  }
  // A streaming route always gets a body, which `Request` refuses for a GET.
  const body = streaming
    ? Readable.toWeb(incoming)
    : await buffer(incoming).then((bytes) => (bytes.length ? bytes : null))
  const init = { method: incoming.method, headers: incoming.headers, body, signal: disconnect.signal, duplex: 'half' }
  const response = await route.fetch(new Request(url, init as RequestInit))
  const unread = streaming && !incoming.readableEnded
  outgoing.writeHead(response.status, {
    ...Object.fromEntries(response.headers),
    ...(unread && { connection: 'close' }),
  })
  // After a disconnect the reply is drained, not cancelled.
  for await (const chunk of response.body ?? []) if (!disconnect.signal.aborted) outgoing.write(chunk)
  return outgoing.end()
}

/** Only on 0.2.3, where Cordis makes `connection.admit` throw for a caller that does not inject this. */
export const authentication = defineService('connection.authentication', [], () => ({ authenticate }))

export const connection = defineService('connection', [webServer], (ctx, { flavour }) => {
  const routes = new Map<string, FetchRoute>()

  const verify = flavour === '0.2.0' ? authenticateOperator : authenticate
  async function handler(incoming: IncomingMessage, outgoing: ServerResponse) {
    const admission = admit(incoming, verify)
    if ('rejection' in admission) return reject(outgoing, admission.rejection)
    const url = new URL(incoming.url ?? '/', 'http://dsh.internal')
    const route = routes.get(url.pathname)
    if (!route?.methods.includes(incoming.method ?? '')) return outgoing.writeHead(404).end('not found')
    const { kind = 'owner' } = admission.peer.principal ?? {}
    return kind === 'owner' ? bridge(route, url, incoming, outgoing) : reject(outgoing, 403)
  }
  ctx.effect(() => serviceOf(ctx, webServer).register({ kind: 'prefix', path: '/api', handler }))

  function requestRejection(caller: Caller) {
    const admission = admit(caller, verify)
    return 'rejection' in admission ? admission.rejection : undefined
  }

  return {
    ...(flavour === '0.2.3' ? { authentication: { authenticate } } : { requestRejection }),
    admit(this: { authentication?: { authenticate: typeof authenticate } }, caller: Caller) {
      return admit(caller, (trusted) => (this.authentication ?? { authenticate: verify }).authenticate(trusted))
    },
    get fetch() {
      const owner = (this as unknown as Called).ctx
      return {
        register(route: FetchRoute) {
          checkRoute(route)
          return owner.effect(() => {
            if (routes.has(route.path))
              throw new Error(`connection: exact Fetch route "${route.path}" is already registered`)
            routes.set(route.path, route)
            return () => routes.delete(route.path)
          })
        },
      }
    },
  }
})

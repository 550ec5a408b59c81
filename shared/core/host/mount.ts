import type { IncomingMessage, ServerResponse } from 'node:http'
import { report } from '../base/refusal.ts'
import { sendResponse, toRequest } from '../http/node-bridge.ts'
import { answer, failureResponse, type Route, type Routes } from '../http/route.ts'
import { apiBase, type Address } from '../http/wire.ts'
import { refuseCaller, type Connection, type Peer } from './admission.ts'
import { loaderSettled, requireService, type HostContext } from './context.ts'

interface WebServer {
  register(route: {
    kind: 'exact'
    path: string
    handler(request: IncomingMessage, response: ServerResponse, peer?: Peer): Promise<void>
  }): () => unknown
}

/** Stands in for the routes of a plugin that did not start. */
const failing = (error: unknown): Route => ({ failureCode: 'host-unsupported', fetch: () => Promise.reject(error) })

function register(ctx: HostContext, path: string, address: Address, load: () => Promise<Route>): () => unknown {
  const fetchRoutes = requireService<Connection>(ctx, 'connection').fetch
  if (fetchRoutes && path.startsWith('/api/')) {
    // Here the host itself checks origin, login and owner.
    const fetch = async (request: Request) => answer(address, await load(), request)
    // A streaming route is always given a body, which a GET request cannot have.
    const requestBody = address.method === 'GET' ? 'buffered' : 'streaming'
    return fetchRoutes.register({ path, methods: [address.method], requestBody, fetch })
  }
  return requireService<WebServer>(ctx, 'webServer').register({
    kind: 'exact',
    path,
    async handler(request, response, peer) {
      const refusal = refuseCaller(ctx, request, peer)
      // Made before the wait, so that it notices a client that hangs up meanwhile.
      const admitted = refusal ?? toRequest(request, response)
      const route = await load()
      const reply =
        admitted instanceof Request ? await answer(address, route, admitted) : failureResponse(route, admitted)
      await sendResponse(reply, request, response)
    },
  })
}

/** Serves each route behind the guard: at our own prefix at once, and at its script path once other plugins have had their turn. */
export function mountRoutes<Served extends Record<string, Address>>(
  pluginCtx: HostContext,
  plugin: string,
  addresses: Served,
  load: () => Promise<{ routes: Routes<Served> }>,
): void {
  pluginCtx.inject(['webServer', 'connection'], (ctx) => {
    const disposers: (() => unknown)[] = []
    let stopped = false
    const serve = (path: string, name: string, address: Address) => {
      const loadRoute = () => load().then(({ routes }) => routes[name] as Route, failing)
      try {
        if (!stopped) disposers.push(register(ctx, path, address, loadRoute))
      } catch (error) {
        report(`${plugin} does not serve ${path}`, error)
      }
    }
    ctx.effect(() => async () => {
      stopped = true
      for (const dispose of disposers) await dispose()
    })
    for (const [name, address] of Object.entries(addresses)) serve(`/${apiBase(plugin)}/${name}`, name, address)
    // Whoever registers a path second throws, and in another plugin's `apply` that would stop the host.
    void loaderSettled(ctx).then(() => {
      for (const [name, address] of Object.entries(addresses)) {
        if (address.scriptPath) serve(address.scriptPath, name, address)
      }
    })
  })
}

import type { IncomingMessage, ServerResponse } from 'node:http'
import { report } from '../base/refusal.ts'
import { sendResponse, toRequest } from '../http/node-bridge.ts'
import { answer, failureResponse, type Route } from '../http/route.ts'
import { apiBase } from '../http/wire.ts'
import { refuseCaller, type Connection, type Peer } from './admission.ts'
import { loaderSettled, requireService, type HostContext } from './context.ts'

interface WebServer {
  register(route: {
    kind: 'exact'
    path: string
    handler(request: IncomingMessage, response: ServerResponse, peer?: Peer): Promise<void>
  }): () => unknown
}

function register(ctx: HostContext, path: string, route: Route): () => unknown {
  const fetchRoutes = requireService<Connection>(ctx, 'connection').fetch
  if (fetchRoutes && path.startsWith('/api/')) {
    // Here the host itself checks origin, login and owner.
    const fetch = (request: Request) => answer(route, request)
    // A streaming route is always given a body, which a GET request cannot have.
    const requestBody = route.method === 'GET' ? 'buffered' : 'streaming'
    return fetchRoutes.register({ path, methods: [route.method], requestBody, fetch })
  }
  return requireService<WebServer>(ctx, 'webServer').register({
    kind: 'exact',
    path,
    async handler(request, response, peer) {
      const refusal = refuseCaller(ctx, request, peer)
      const reply = refusal ? failureResponse(route, refusal) : await answer(route, toRequest(request, response))
      await sendResponse(reply, request, response)
    },
  })
}

/** Serves each route behind the guard: at our own prefix at once, and at its script path once other plugins have had their turn. */
export function mountRoutes(pluginCtx: HostContext, plugin: string, routes: readonly Route[]): void {
  pluginCtx.inject(['webServer', 'connection'], (ctx) => {
    const disposers: (() => unknown)[] = []
    let stopped = false
    const serve = (path: string, route: Route) => {
      try {
        if (!stopped) disposers.push(register(ctx, path, route))
      } catch (error) {
        report(`${plugin} does not serve ${path}`, error)
      }
    }
    ctx.effect(() => async () => {
      stopped = true
      for (const dispose of disposers) await dispose()
    })
    for (const route of routes) serve(`/${apiBase(plugin)}/${route.name}`, route)
    // Whoever registers a path second throws, and in another plugin's `apply` that would stop the host.
    void loaderSettled(ctx).then(() => {
      for (const route of routes) if (route.scriptPath) serve(route.scriptPath, route)
    })
  })
}

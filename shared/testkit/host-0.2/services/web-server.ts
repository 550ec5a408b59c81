// Follows packages/host/webserver/src/index.ts @032cd273; `auth` and `peer` follow docs/subsystems/web-server.md @014d02b9.
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { defineService } from '../service.ts'
import { admit, type Peer, reject } from './admission.ts'

interface Route {
  kind: 'exact' | 'prefix'
  path: string
  auth?: 'required' | 'anonymous' | 'deny'
  handler(request: IncomingMessage, response: ServerResponse, peer?: Peer): unknown
}

const HOST = '127.0.0.1'

export const webServer = defineService('webServer', [], async (ctx, { flavour }) => {
  const routes = { exact: new Map<string, Route>(), prefix: new Map<string, Route>() }

  function match(path: string) {
    const prefixes = [...routes.prefix.values()].filter((route) => `${path}/`.startsWith(`${route.path}/`))
    return routes.exact.get(path) ?? prefixes.toSorted((a, b) => b.path.length - a.path.length)[0]
  }

  async function serve(request: IncomingMessage, response: ServerResponse) {
    const route = match(new URL(request.url ?? '/', 'http://dsh.internal').pathname)
    if (!route) return response.writeHead(404).end()
    // Before 0.2.3 a raw route is open to anyone who can reach the port.
    if (flavour !== '0.2.3') return route.handler(request, response)
    if (route.auth === 'deny') return reject(response, 403)
    const admission = admit(request)
    if ('peer' in admission) return route.handler(request, response, admission.peer)
    if (route.auth === 'anonymous' && admission.rejection === 401) return route.handler(request, response)
    return reject(response, admission.rejection)
  }

  const server = createServer((request, response) => {
    serve(request, response).catch((error: unknown) => {
      ctx.logger.warn(error)
      if (response.headersSent) response.destroy()
      else response.writeHead(400).end()
    })
  })
  await once(server.listen(0, HOST), 'listening')
  ctx.effect(() => async () => {
    const closed = once(server.close(), 'close')
    server.closeAllConnections()
    await closed
  })
  const { port } = server.address() as AddressInfo

  return {
    host: HOST,
    port,
    protocol: 'http:',
    exact: routes.exact,
    prefixes: routes.prefix,
    getOrigin: () => `http://${HOST}:${port}`,
    /** Not tied to the caller: a plugin must wrap the disposer in `ctx.effect` itself. */
    register(route: Route) {
      const table = routes[route.kind]
      if (table.has(route.path)) throw new Error(`webserver: duplicate ${route.kind} route "${route.path}"`)
      table.set(route.path, route)
      return () => void table.delete(route.path)
    },
  }
})

// Runs inside a test host, and evaluates what the test that started it sends.
import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import { inspect } from 'node:util'
import { runInThisContext } from 'node:vm'

export type ProbeRequest = { args: unknown[] } & ({ source: string } | { module: string; name: string })
export type ProbeReply = { ok: true; value: unknown } | { ok: false; message: string; code?: string; detail: string }

interface Route {
  kind: 'exact'
  path: string
  handler(request: IncomingMessage, response: ServerResponse): Promise<void>
}

interface ProbeContext {
  webServer: { register(route: Route): () => void }
  effect(setup: () => () => void): void
  get(name: string): unknown
}

type Evaluated = (ctx: unknown, ...args: unknown[]) => unknown

export const name = 'testkit-probe'
export const inject = ['webServer']

async function load(request: ProbeRequest): Promise<Evaluated> {
  if ('source' in request) {
    // Vitest renames import() in the source of a function.
    const source = request.source.replaceAll(/\bimport\(|__vite_ssr_dynamic_import__\(/g, 'importModule(')
    return runInThisContext(`(importModule) => (${source})`)((specifier: string) => import(specifier)) as Evaluated
  }
  const exported = ((await import(request.module)) as Record<string, Evaluated | undefined>)[request.name]
  if (!exported) throw new Error(`${request.module} does not export ${request.name}`)
  return exported
}

/** `path` holds a secret, so no other process or page on this machine can run code here. */
export function apply(ctx: ProbeContext, { path }: { path: string }): void {
  // Cordis throws on a service that was not injected; a test may read any.
  const open = new Proxy(ctx, {
    get: (target, key) => (typeof key === 'string' ? target.get(key) : undefined) ?? Reflect.get(target, key),
  })
  const handler: Route['handler'] = async (incoming, response) => {
    try {
      const request = (await json(incoming)) as ProbeRequest
      const value = await (await load(request))(open, ...request.args)
      response.end(JSON.stringify({ ok: true, value } satisfies ProbeReply))
    } catch (error) {
      const { message, code } = Object(error) as { message?: string; code?: string }
      const reply: ProbeReply = { ok: false, message: message ?? String(error), code, detail: inspect(error) }
      response.end(JSON.stringify(reply))
    }
  }
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path, handler }))
}

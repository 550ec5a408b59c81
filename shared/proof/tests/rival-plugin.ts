// Another author's plugin on paths that ours document. Like most, it does not expect them to be taken.
import { setImmediate } from 'node:timers/promises'

export const inject = ['webServer', 'connection']

/** It waits until the paths in `after` are served. A row that injects `rival` waits for it in turn. */
export async function apply(ctx, { paths, after }) {
  while (!after.every((path) => ctx.webServer.exact.has(path))) await setImmediate()
  for (const path of paths) {
    ctx.effect(() => ctx.webServer.register({ kind: 'exact', path, handler: (_, response) => response.end('rival') }))
  }
  ctx.provide('rival', {})
}

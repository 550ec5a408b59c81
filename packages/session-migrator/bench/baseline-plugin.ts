// The baseline: an import through the host's public services alone. Only the benchmark mounts it.
import type { IncomingMessage, ServerResponse } from 'node:http'
import { buffer } from 'node:stream/consumers'
import type { HostContext } from '@dsh-housekeeping/testkit/host/index'
import { unzipSync } from 'fflate'

export const name = 'import-baseline'
export const inject = ['webServer', 'sessionPersistence', 'sessionProjectionCache', 'workspaceRegistry', 'attachments']
export const BASELINE_PATH = '/import-baseline'

async function importZip(ctx: HostContext, request: IncomingMessage): Promise<void> {
  const { decodeStorageRecord, Session } = await ctx.get('loader').import('@deepseek-ai/dsh-session')
  const workspace = ctx.workspaceRegistry.get(new URL(request.url!, 'http://host').searchParams.get('workspaceId'))
  const roots: string[] = []
  for (const [path, data] of Object.entries(unzipSync(await buffer(request)))) {
    if (path.endsWith('.png')) await ctx.attachments.saveImage({ data, mediaType: 'image/png' })
    if (!path.endsWith('.jsonl')) continue
    const lines = new TextDecoder().decode(data).trimEnd().split('\n')
    const { type: _, ...header } = { ...JSON.parse(lines.shift()!), cwd: workspace.path }
    const events = lines.flatMap((line) => decodeStorageRecord(JSON.parse(line)))
    Session.create(header.id, events, header)
    await ctx.sessionPersistence.create(header)
    await ctx.sessionPersistence.append(header.id, events)
    await ctx.sessionProjectionCache.coldSnapshot(header.id)
    if (header.origin === undefined) roots.push(header.id)
  }
  for (const id of roots) await workspace.attachSession(id)
}

export function apply(ctx: HostContext): void {
  async function handler(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reply = await importZip(ctx, request).then(
      () => ({ ok: true }),
      (error: unknown) => ({ ok: false, message: String(error) }),
    )
    response.end(JSON.stringify(reply))
  }
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: BASELINE_PATH, handler }))
}

// The baselines of a clean-up, through the host's public services. Only the benchmark mounts this.
import { readdir, rm, stat } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import type { HostContext } from '@dsh-housekeeping/testkit/host/index'

export const name = 'clean-up-baseline'
export const inject = ['webServer', 'sessionPersistence', 'workspaceRegistry']
export const BASELINE_PREFIX = '/clean-up-baseline'

const homeOf = (ctx: HostContext): string => ctx.get('dshHomePath')()

async function filesUnder(folder: string) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true })
  const files = entries.filter((entry) => entry.isFile())
  return Promise.all(
    files.map(async ({ parentPath, name: file }) => {
      const path = join(parentPath, file)
      return { attachmentId: `sha256:${file}`, path, bytes: (await stat(path)).size }
    }),
  )
}

async function findUnused(ctx: HostContext) {
  const used = new Set<string>()
  for (const { id } of (await ctx.sessionPersistence.list()) as { id: string }[]) {
    const { content } = (await ctx.sessionPersistence.readRaw(id)) as { content: string }
    for (const [attachmentId] of content.matchAll(/sha256:[\da-f]{64}/g)) used.add(attachmentId)
  }
  const stored = await filesUnder(join(homeOf(ctx), 'attachments'))
  return stored.filter(({ attachmentId }) => !used.has(attachmentId))
}

async function storage(ctx: HostContext) {
  const bytes = (await filesUnder(homeOf(ctx))).reduce((sum, file) => sum + file.bytes, 0)
  return { bytes, unused: await findUnused(ctx) }
}

async function free(ctx: HostContext) {
  for (const { path } of await findUnused(ctx)) await rm(path)
  return {}
}

async function archive(ctx: HostContext, request: IncomingMessage) {
  const { sessionIds } = (await json(request)) as { sessionIds: string[] }
  for (const id of sessionIds) await ctx.workspaceRegistry.archiveSession(id)
  return {}
}

export function apply(ctx: HostContext): void {
  for (const [route, run] of Object.entries({ storage, free, archive })) {
    const handler = async (request: IncomingMessage, response: ServerResponse) =>
      void response.end(JSON.stringify({ ok: true, ...(await run(ctx, request)) }))
    ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: `${BASELINE_PREFIX}/${route}`, handler }))
  }
}

// The baselines: each job through the host's public services, and the least that reading every log costs. Only the benchmark mounts this.
import { rm, stat } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { dirname } from 'node:path'
import { json } from 'node:stream/consumers'
import { findLog, listSessionDirectories, pathOf, readLog } from '@dsh-housekeeping/core/session-log'
import type { HostContext } from '@dsh-housekeeping/testkit/host/index'

interface Header {
  id: string
}

export const name = 'archive-baseline'
export const inject = ['webServer', 'sessionPersistence', 'sessionProjectionCache', 'workspaceRegistry']
export const BASELINE_PREFIX = '/archive-baseline'

async function archived(ctx: HostContext) {
  const marked = new Set(ctx.workspaceRegistry.archivedSessionIds)
  const headers = ((await ctx.sessionPersistence.list()) as Header[]).filter(({ id }) => marked.has(id))
  const sessions = headers.map(async (header) => {
    const { size: bytes, mtimeMs } = await stat(ctx.sessionPersistence.locate(header).path)
    return { id: header.id, title: ctx.sessionProjectionCache.cachedSnapshot(header)?.values.title, bytes, mtimeMs }
  })
  return { sessions: await Promise.all(sessions) }
}

/** What a search that keeps nothing cannot do without, by the quickest decoder that we have. */
async function decompress(ctx: HostContext) {
  const root = dirname(dirname(dirname(ctx.sessionPersistence.locate({ id: 'any', cwd: process.cwd() }).path)))
  let bytes = 0
  for (const directory of await listSessionDirectories(root)) {
    for await (const { text } of readLog(findLog(pathOf(directory), 'zstd')!)) bytes += text.length
  }
  return { bytes }
}

/** The host finds a log's path only from a listing. It has no call to drop the mark or the title, so those stay. */
async function purge(ctx: HostContext, request: IncomingMessage) {
  const { sessionIds } = (await json(request)) as { sessionIds: string[] }
  for (const sessionId of sessionIds) {
    const header = ((await ctx.sessionPersistence.list()) as Header[]).find(({ id }) => id === sessionId)
    await rm(dirname(ctx.sessionPersistence.locate(header).path), { recursive: true })
    for (const workspace of ctx.workspaceRegistry.list()) {
      if (workspace.sessionIds.includes(sessionId)) await workspace.detachSession(sessionId)
    }
  }
  return {}
}

/** What no restore can leave out: one write of the registry. */
async function write(ctx: HostContext) {
  await ctx.workspaceRegistry.list()[0].setTitle('Renamed')
  return {}
}

export function apply(ctx: HostContext): void {
  for (const [route, run] of Object.entries({ archived, decompress, purge, write })) {
    const handler = async (request: IncomingMessage, response: ServerResponse) =>
      void response.end(JSON.stringify({ ok: true, ...(await run(ctx, request)) }))
    ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: `${BASELINE_PREFIX}/${route}`, handler }))
  }
}

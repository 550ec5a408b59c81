// The baselines: each job through the host's public services. Only the benchmark mounts this.
import { rm, stat } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { dirname } from 'node:path'
import { json } from 'node:stream/consumers'
import type { HostContext } from '@dsh-housekeeping/testkit/host/index'

interface Header {
  id: string
}

interface Said {
  content?: { type: string; text?: string }[]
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

async function search(ctx: HostContext, request: IncomingMessage) {
  const query = new URL(request.url!, 'http://localhost').searchParams.get('q')!.toLowerCase()
  const says = ({ content = [] }: Said) =>
    content.some(({ type, text }) => type === 'text' && text!.toLowerCase().includes(query))
  const sessions: Header[] = []
  for (const id of ctx.workspaceRegistry.archivedSessionIds as string[]) {
    const events: { type: string; data: Said & { message: Said } }[] = (await ctx.sessionPersistence.inspect(id)).events
    const isHit = events.some(({ type, data }) =>
      type === 'user/message' ? says(data) : type === 'assistant/message' && says(data.message),
    )
    if (isHit) sessions.push({ id })
  }
  return { sessions }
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
  for (const [route, run] of Object.entries({ archived, search, purge, write })) {
    const handler = async (request: IncomingMessage, response: ServerResponse) =>
      void response.end(JSON.stringify({ ok: true, ...(await run(ctx, request)) }))
    ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: `${BASELINE_PREFIX}/${route}`, handler }))
  }
}

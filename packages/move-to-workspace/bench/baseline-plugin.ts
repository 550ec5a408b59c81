// The baseline: a move through the host's public services alone. Only the benchmark mounts it.
import { randomUUID } from 'node:crypto'
import { rm } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import type { HostContext } from '@dsh-housekeeping/testkit/host/index'
import type { MoveRequest } from '../src/protocol.ts'

interface Lineage {
  id: string
  parentSession?: string
  origin?: string
}

export const name = 'move-baseline'
export const inject = ['webServer', 'sessionPersistence', 'sessionProjectionCache', 'workspaceRegistry']
export const BASELINE_PATH = '/move-baseline'
export const BARE_DELETE_PATH = '/bare-delete'

async function move(ctx: HostContext, { sessionId, workspaceId }: MoveRequest): Promise<string> {
  const store = ctx.sessionPersistence
  const workspace = ctx.workspaceRegistry.get(workspaceId)
  const subagents = ((await store.list()) as Lineage[]).filter(({ origin }) => origin === 'subagent')

  async function copyTree(sourceId: string, parentSession?: string): Promise<string> {
    const id = parentSession ? randomUUID() : `session-${randomUUID()}`
    const { meta, events } = await store.inspect(sourceId)
    await store.create({ ...meta, id, cwd: workspace.path, ...(parentSession && { parentSession }) })
    await store.append(id, events)
    await ctx.sessionProjectionCache.coldSnapshot(id)
    for (const child of subagents) if (child.parentSession === sourceId) await copyTree(child.id, id)
    return id
  }

  const copyId = await copyTree(sessionId)
  await workspace.attachSession(copyId)
  await ctx.workspaceRegistry.archiveSession(sessionId)
  return copyId
}

/** What no delete can leave out. It is told where everything is, checks nothing and leaves the title. */
async function bareDelete(ctx: HostContext, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { sessionId, workspaceId, directory } = (await json(request)) as MoveRequest & { directory: string }
  await Promise.all([
    rm(directory, { recursive: true }),
    ctx.workspaceRegistry.get(workspaceId).detachSession(sessionId),
  ])
  response.end('{}')
}

export function apply(ctx: HostContext): void {
  async function handler(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reply = await move(ctx, (await json(request)) as MoveRequest).then(
      (sessionId) => ({ ok: true, sessionId }),
      (error: unknown) => ({ ok: false, message: String(error) }),
    )
    response.end(JSON.stringify(reply))
  }
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: BASELINE_PATH, handler }))
  ctx.effect(() =>
    ctx.webServer.register({ kind: 'exact', path: BARE_DELETE_PATH, handler: bareDelete.bind(null, ctx) }),
  )
}

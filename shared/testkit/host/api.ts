import { randomUUID } from 'node:crypto'
import { rawFetch, type RawInit } from './http.ts'
import { waitFor } from './wait.ts'

export interface SessionEvent {
  type: string
  seq: number
  time: number
  // oxlint-disable-next-line typescript/no-explicit-any -- each event type has its own shape
  data: any
}

export interface Workspace {
  workspaceId: string
  path: string
  title: string
  sessionIds: string[]
}

export interface ListedSession {
  sessionId: string
  /** What the sidebar shows: absent when the host has no title cached. */
  title?: string
  cwd?: string
  running: boolean
  blank: boolean
  updatedAt: number
  parentSessionId?: string
  origin?: 'subagent'
  projections?: { values: { title?: string | null } }
}

export interface Subagent {
  kind: 'child' | 'diagnostic'
  id: string
  mode?: 'one-shot' | 'continuable'
  label?: string
  activity?: 'running' | 'inactive'
  hasChildren?: boolean
  reason?: string
}

export interface Turn {
  /** The last thing the assistant said. */
  text: string
  toolResults: { text: string; isError: boolean }[]
  /** `completed`, or why not. */
  reason: string
  events: SessionEvent[]
}

export interface PromptOptions {
  /** PNG files. */
  images?: readonly Uint8Array[]
}

export class RpcError extends Error {
  readonly code: string

  constructor(method: string, error: { code: string; message: string }) {
    super(`${method}: ${error.code}: ${error.message}`)
    this.code = error.code
  }
}

type RpcResult<Value> = { ok: true; value: Value } | { ok: false; error: { code: string; message: string } }
type HistoryPage = { events: { event: SessionEvent }[] }
type Block = { type: string; text?: string }

const EVERY_MESSAGE = 1_000_000
const textOf = (content: Block[]) => content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('')

function summarizeTurn(events: SessionEvent[]): Turn {
  const results = events.filter(({ type }) => type === 'tool/result').map(({ data }) => data.message.content[0])
  return {
    text: textOf(events.findLast(({ type }) => type === 'assistant/message')?.data.message.content ?? []),
    toolResults: results.map(({ content, isError }) => ({ text: textOf(content), isError: isError === true })),
    reason: events.at(-1)?.data.reason.kind,
    events,
  }
}

/** Drives a host over HTTP, as its own page does. */
export class Api {
  private readonly baseUrl: () => string

  constructor(baseUrl: () => string) {
    this.baseUrl = baseUrl
  }

  fetch(path: string, init?: RawInit): Promise<Response> {
    return rawFetch(new URL(path, this.baseUrl()), init)
  }

  post(path: string, body: unknown, headers: Record<string, string> = {}): Promise<Response> {
    return this.fetch(path, { body: JSON.stringify(body), headers: { 'content-type': 'application/json', ...headers } })
  }

  async rpc<Value = unknown>(method: string, payload: object = {}, rpcId: string = randomUUID()): Promise<Value> {
    const reply = await this.post(`/api/${method}`, { type: 'client-request', rpcId, method, payload })
    if (!reply.ok) throw new RpcError(method, { code: `http-${reply.status}`, message: await reply.text() })
    const { result } = (await reply.json()) as { result: RpcResult<Value> }
    if (!result.ok) throw new RpcError(method, result.error)
    return result.value
  }

  async createWorkspace(path: string): Promise<Workspace> {
    return (await this.rpc<{ workspace: Workspace }>('workspace.create', { path })).workspace
  }

  async workspaces(): Promise<Workspace[]> {
    return (await this.rpc<{ items: Workspace[] }>('workspace.list')).items
  }

  async archivedIds(): Promise<string[]> {
    return (await this.rpc<{ archivedSessionIds: string[] }>('workspace.list')).archivedSessionIds
  }

  /** A blank session in a workspace, or ungrouped in a folder. */
  async createSession(place: { workspaceId: string } | { cwd: string }): Promise<string> {
    const payload = 'workspaceId' in place ? { workspaceId: place.workspaceId } : { cwd: place.cwd }
    return (await this.rpc<{ sessionId: string }>('session.create', payload)).sessionId
  }

  /** A session with one finished turn and nothing running. The prompt becomes its title. */
  async converse(place: { workspaceId: string } | { cwd: string }, text: string, options?: PromptOptions) {
    const sessionId = await this.createSession(place)
    const turn = await this.prompt(sessionId, text, options)
    if (turn.reason !== 'completed') throw new Error(`The turn failed: ${JSON.stringify(turn.events.at(-1))}`)
    await this.idle(sessionId)
    return sessionId
  }

  /** Queues a prompt. Call the result's `finished` to wait for its turn. */
  async send(sessionId: string, text: string, { images = [] }: PromptOptions = {}) {
    const rpcId = randomUUID()
    const pictures = images.map((png) => ({
      type: 'image',
      mediaType: 'image/png',
      data: Buffer.from(png).toString('base64'),
    }))
    await this.rpc(
      'session.prompt',
      { sessionId, mode: 'queue', content: [...pictures, { type: 'text', text }] },
      rpcId,
    )
    const finished = () =>
      waitFor(`the turn "${text}" to end`, async () => {
        const events = await this.history(sessionId, 200)
        const queued = events.findIndex(({ data }) => data?.inserted?.[0]?.source?.rpcId === rpcId)
        const taken = events.findIndex(({ data }) => data?.source?.rpcId === rpcId)
        // A turn that fails early ends without ever recording the message.
        const start = taken >= 0 ? taken : events.findIndex(({ type }, at) => at > queued && type === 'turn/start')
        if ((queued < 0 && taken < 0) || start < 0) return undefined
        const end = events.findIndex(({ type }, at) => at > start && type === 'turn/end')
        if (end < 0 || (taken < 0 && events[end]?.data.reason.kind === 'completed')) return undefined
        return summarizeTurn(events.slice(start, end + 1))
      })
    return { finished }
  }

  async prompt(sessionId: string, text: string, options?: PromptOptions): Promise<Turn> {
    return (await this.send(sessionId, text, options)).finished()
  }

  /** Waits until neither the session nor a subagent of it runs. Background jobs are not waited for. */
  async idle(sessionId: string): Promise<void> {
    // A subagent that settles wakes its parent a moment later, so one quiet look is not enough.
    let quietLooks = 0
    await waitFor(`${sessionId} to go idle`, async () => {
      const { entries } = await this.rpc<{ entries: Subagent[] }>('subagent.list', { parentSessionId: sessionId })
      const busy = entries.some(({ activity }) => activity === 'running') || (await this.session(sessionId))?.running
      quietLooks = busy ? 0 : quietLooks + 1
      return quietLooks >= (entries.length > 0 ? 4 : 1)
    })
  }

  async sessions(): Promise<ListedSession[]> {
    const { items } = await this.rpc<{ items: ListedSession[] }>('session.list')
    return items.map((item) => ({ ...item, title: item.projections?.values.title ?? undefined }))
  }

  async session(sessionId: string): Promise<ListedSession | undefined> {
    return (await this.sessions()).find((item) => item.sessionId === sessionId)
  }

  async history(sessionId: string, maxMessages = EVERY_MESSAGE): Promise<SessionEvent[]> {
    return (await this.rpc<HistoryPage>('session.history', { sessionId, maxMessages })).events.map(({ event }) => event)
  }

  async rename(sessionId: string, title: string): Promise<void> {
    await this.rpc('session.rename', { sessionId, title })
  }

  async fork(sessionId: string): Promise<string> {
    return (await this.rpc<{ sessionId: string }>('session.fork', { sessionId })).sessionId
  }

  async archive(sessionId: string): Promise<void> {
    await this.rpc('workspace.archiveSession', { sessionId })
  }

  async cancel(sessionId: string): Promise<void> {
    await this.rpc('session.cancel', { sessionId })
  }

  async exportZip(sessionId: string): Promise<Buffer> {
    const reply = await this.fetch(
      `/api/session.export?${new URLSearchParams({ sessionId, includeDescendants: 'true' })}`,
    )
    if (!reply.ok) throw new RpcError('session.export', { code: `http-${reply.status}`, message: await reply.text() })
    return Buffer.from(await reply.arrayBuffer())
  }

  async subagents(parentSessionId: string): Promise<Subagent[]> {
    return (await this.rpc<{ entries: Subagent[] }>('subagent.list', { parentSessionId })).entries
  }

  async subagentHistory(parentSessionId: string, { id, mode }: Pick<Subagent, 'id' | 'mode'>): Promise<SessionEvent[]> {
    const address = { parentSessionId, childSessionId: id, mode, maxMessages: EVERY_MESSAGE }
    return (await this.rpc<HistoryPage>('subagent.history', address)).events.map(({ event }) => event)
  }

  async attachment(sessionId: string, attachmentId: string): Promise<Buffer> {
    const { data } = await this.rpc<{ data: string }>('session.attachment', { sessionId, attachmentId })
    return Buffer.from(data, 'base64')
  }
}

import { codeOf } from '../base/refusal.ts'
import { asRefusal, describeFailure, failureResponse, NO_STORE, type FailureStyle } from './route.ts'
import { runTask } from './tasks.ts'
import { NDJSON, TAB_HEADER, TASK_HEADER, type Progress, type StreamLine } from './wire.ts'

/** What long work is given. Without a streaming client, `progress` and `emit` do nothing. */
export interface Task<Item = never> {
  signal: AbortSignal
  streaming: boolean
  /** The browser tab that asks, if it is one. */
  tab: string | null
  progress: (progress: Progress) => void
  /** Sends one result ahead of the rest. */
  emit: (item: Item) => void
  /** Resolves once the client has taken what was sent, or the work is cancelled. Await it between large items. */
  drained: () => Promise<void>
}

export const acceptsStream = (request: Request): boolean => request.headers.get('accept')?.includes(NDJSON) ?? false

/**
 * Runs `work` and answers `{ ok: true, ...result }`, or in `StreamLine`s. The stream opens with its first line, so a
 * refusal made before any progress keeps its HTTP status.
 */
export function respond<Result extends object, Item = never>(
  route: FailureStyle,
  request: Request,
  work: (task: Task<Item>) => Promise<Result>,
  streaming = acceptsStream(request),
): Promise<Response> {
  const reply = Promise.withResolvers<Response>()
  const dropped = new AbortController()
  const encoder = new TextEncoder()
  let lines: ReadableStreamDefaultController<Uint8Array> | undefined
  let lastProgress = ''
  let room: PromiseWithResolvers<void> | undefined

  function makeRoom(): void {
    room?.resolve()
    room = undefined
  }

  function send(line: StreamLine<Result, Item>): void {
    if (!streaming || dropped.signal.aborted) return
    if (!lines) {
      const body = new ReadableStream<Uint8Array>({
        start: (controller) => void (lines = controller),
        pull: makeRoom,
        cancel: () => dropped.abort(),
      })
      reply.resolve(new Response(body, { headers: { ...NO_STORE, 'content-type': NDJSON } }))
    }
    lines?.enqueue(encoder.encode(`${JSON.stringify(line)}\n`))
  }

  function progress(update: Progress): void {
    const percent = Math.max(0, Math.min(100, Math.floor(update.percent)))
    const step = `${update.stage} ${percent}`
    if (step !== lastProgress) send({ type: 'progress', ...update, percent })
    lastProgress = step
  }

  async function start(cancelled: AbortSignal[]): Promise<Result> {
    const signal = AbortSignal.any([request.signal, dropped.signal, ...cancelled])
    const emit = (item: Item) => send({ type: 'item', item })
    async function drained() {
      if (lines && !signal.aborted && lines.desiredSize! <= 0) await (room ??= Promise.withResolvers()).promise
    }
    signal.addEventListener('abort', makeRoom)
    try {
      return await work({ signal, streaming, tab: request.headers.get(TAB_HEADER), progress, emit, drained })
    } catch (error) {
      // This also keeps the request alive: once it is collected, its signal no longer follows the socket.
      const isCutOff = request.signal.aborted && codeOf(error) === 'ECONNRESET'
      throw asRefusal(isCutOff ? request.signal.reason : error, route.failureCode)
    } finally {
      signal.removeEventListener('abort', makeRoom)
    }
  }

  async function run(): Promise<void> {
    try {
      const result = await runTask(request.headers.get(TASK_HEADER), start)
      if (streaming) send({ type: 'result', result })
      else reply.resolve(Response.json({ ok: true, ...result }, { headers: NO_STORE }))
    } catch (error) {
      if (!lines) return reply.resolve(failureResponse(route, error))
      const { failure } = describeFailure(route, error)
      send({ type: 'error', error: failure.message, ...failure })
    }
    if (!dropped.signal.aborted) lines?.close()
  }

  run().catch(reply.reject)
  return reply.promise
}

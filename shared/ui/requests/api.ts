import { apiBase, NDJSON, TAB_HEADER, TASK_HEADER, TASK_ROUTES } from '@dsh-housekeeping/core/wire'
import type { Endpoint, Reply } from '@dsh-housekeeping/core/wire'
import { failure, readReply, sendBlob, type Listeners } from './transport.ts'

export interface CallOptions<Item = never> extends Listeners<Item> {
  /** A read ends with the code `cancelled`. A change is asked to stop, and still answers with what it did. */
  signal?: AbortSignal | undefined
  /** Lets a small request outlive the page. */
  keepalive?: boolean
}

/** A plugin's own routes. A call never rejects: whatever goes wrong is a `Failure`. */
export interface Api {
  call: <Input, Result, Item = never>(
    endpoint: Endpoint<Input, Result, Item>,
    input: NoInfer<Input>,
    options?: CallOptions<NoInfer<Item>>,
  ) => Promise<Reply<Result>>
}

/** After each of these waits, a change whose connection broke asks what became of it. */
const ASK_AGAIN_MS = [0, 500, 1500, 3000]

// `randomUUID` is missing from a page that is served over plain HTTP.
const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join('-')

// The same for every plugin in the page. Kits of all versions rely on this name.
const TAB = Symbol.for('dsh-housekeeping.tab')
const tabId = () => ((globalThis as { [TAB]?: string })[TAB] ??= randomId())

export function createApi(plugin: string): Api {
  async function send<Input, Result, Item>(
    { name, method }: Endpoint<Input, Result, Item>,
    input: Input,
    options: CallOptions<Item>,
    taskId?: string,
  ): Promise<Reply<Result>> {
    const { signal, keepalive, onProgress, onItem } = options
    const url = new URL(`${apiBase(plugin)}/${name}`, document.baseURI)
    const headers = {
      accept: onProgress || onItem ? NDJSON : 'application/json',
      [TAB_HEADER]: tabId(),
      ...(taskId && { [TASK_HEADER]: taskId }),
    }
    function request(): Promise<Response> {
      if (input instanceof Blob) return sendBlob(url, input, headers, options)
      if (method === 'POST') {
        const json = { ...headers, 'content-type': 'application/json' }
        return fetch(url, { method, headers: json, body: JSON.stringify(input), keepalive, signal })
      }
      for (const [key, value] of Object.entries(input as object)) {
        if (value !== undefined) url.searchParams.set(key, String(value))
      }
      return fetch(url, { headers, signal })
    }
    try {
      return await readReply(await request(), options)
    } catch (error) {
      if (signal?.aborted) return failure('cancelled')
      return failure(error instanceof SyntaxError ? 'bad-reply' : 'connection-lost')
    }
  }

  async function change<Input, Result, Item>(
    endpoint: Endpoint<Input, Result, Item>,
    input: Input,
    { signal, ...options }: CallOptions<Item>,
  ): Promise<Reply<Result>> {
    if (signal?.aborted) return failure('cancelled')
    const taskId = randomId()
    const connection = new AbortController()
    // Hanging up stops the work too, but then the answer has to be asked for.
    const cancel = () => void send(TASK_ROUTES.cancel, { taskId }, {}).then(({ ok }) => ok || connection.abort())
    signal?.addEventListener('abort', cancel)
    let reply = await send(endpoint, input, { ...options, signal: connection.signal }, taskId)
    signal?.removeEventListener('abort', cancel)
    if (!reply.ok && connection.signal.aborted) reply = failure('connection-lost')
    for (const wait of ASK_AGAIN_MS) {
      if (reply.ok || reply.code !== 'connection-lost') break
      await new Promise((resolve) => setTimeout(resolve, wait))
      reply = (await send(TASK_ROUTES.outcome, { taskId }, {})) as Reply<Result>
    }
    return reply
  }

  return { call: (endpoint, input, options = {}) => (endpoint.changes ? change : send)(endpoint, input, options) }
}

import { apiBase, NDJSON } from '@dsh-housekeeping/core/wire'
import type { Failure, Progress, Reply, StreamLine } from '@dsh-housekeeping/core/wire'

/** Failures that the browser itself reports. */
export type RequestCode = 'connection-lost' | 'bad-reply'

export interface RequestOptions<Item = never> {
  /** Aborting cancels the work and gives the code `cancelled`. */
  signal?: AbortSignal
  query?: Record<string, string>
  /** Lets a small `post` outlive the page. */
  keepalive?: boolean
  /** Either callback asks the route to stream. */
  onProgress?: (progress: Progress) => void
  onItem?: (item: Item) => void
}

export interface UploadOptions<Item = never> extends RequestOptions<Item> {
  headers?: Record<string, string>
  onSent?: (bytes: number, total: number) => void
}

type Answer<Result> = Promise<Reply<Result>>

/** A plugin's own routes. No call rejects: whatever goes wrong is a `Failure`. */
export interface Api {
  get: <Result, Item = never>(route: string, options?: RequestOptions<Item>) => Answer<Result>
  post: <Result, Item = never>(route: string, body: unknown, options?: RequestOptions<Item>) => Answer<Result>
  upload: <Result, Item = never>(route: string, body: Blob, options?: UploadOptions<Item>) => Answer<Result>
}

export function createApi(plugin: string): Api {
  async function call<Result, Item>(
    route: string,
    options: RequestOptions<Item>,
    send: (url: URL, headers: Record<string, string>) => Promise<Response>,
  ): Answer<Result> {
    const url = new URL(`${apiBase(plugin)}/${route}`, document.baseURI)
    url.search = new URLSearchParams(options.query).toString()
    try {
      const response = await send(url, { accept: options.onProgress || options.onItem ? NDJSON : 'application/json' })
      return await readReply(response, options)
    } catch (error) {
      if (options.signal?.aborted) return failure('cancelled', 'Cancelled')
      return failure(error instanceof SyntaxError ? 'bad-reply' : 'connection-lost', String(error))
    }
  }
  return {
    get: (route, options = {}) =>
      call(route, options, (url, headers) => fetch(url, { headers, signal: options.signal })),
    post: (route, body, options = {}) =>
      call(route, options, (url, headers) =>
        fetch(url, {
          method: 'POST',
          headers: { ...headers, 'content-type': 'application/json' },
          body: JSON.stringify(body),
          keepalive: options.keepalive,
          signal: options.signal,
        }),
      ),
    upload: (route, body, options = {}) =>
      call(route, options, (url, headers) =>
        sendBlob(url, body, {
          ...options,
          headers: { 'content-type': 'application/octet-stream', ...headers, ...options.headers },
        }),
      ),
  }
}

const failure = (code: string, message: string): Failure => ({ ok: false, code, message })

/** DSH's own guard answers before ours does, and not in our JSON. */
const STATUS_CODES: Record<number, string> = { 401: 'unauthorized', 403: 'forbidden', 413: 'body-too-large' }

export async function readReply<Result, Item>(response: Response, options: RequestOptions<Item>): Answer<Result> {
  if (!response.body || !response.headers.get('content-type')?.startsWith(NDJSON)) {
    const body = response.headers.get('content-type')?.includes('json') ? await response.json() : undefined
    if (body?.ok === true || typeof body?.code === 'string') return body
    return failure(STATUS_CODES[response.status] ?? 'bad-reply', `HTTP ${response.status}`)
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader()
  let unfinished = ''
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split('\n')
    lines[0] = unfinished + lines[0]
    unfinished = lines.pop() ?? ''
    for (const text of lines.filter(Boolean)) {
      const line: StreamLine<Result, Item> = JSON.parse(text)
      if (line.type === 'result') return { ...line.result, ok: true }
      if (line.type === 'error') return line
      if (line.type === 'progress') options.onProgress?.(line)
      else options.onItem?.(line.item)
    }
  }
  return failure('connection-lost', 'The reply ended early')
}

/** `fetch` cannot report how much it has sent. */
function sendBlob(url: URL, body: Blob, { headers = {}, signal, onSent }: Omit<UploadOptions, 'onItem'>) {
  return new Promise<Response>((resolve, reject) => {
    signal?.throwIfAborted()
    const request = new XMLHttpRequest()
    const reply = new ReadableStream<string>({
      start(stream) {
        let seen = 0
        const forward = () => {
          stream.enqueue(request.responseText.slice(seen))
          seen = request.responseText.length
        }
        request.onprogress = forward
        request.onload = () => {
          forward()
          stream.close()
        }
        request.onerror = request.onabort = () => {
          const error = new Error('The upload was interrupted')
          stream.error(error)
          reject(error)
        }
      },
    })
    request.onreadystatechange = () => {
      if (request.readyState !== XMLHttpRequest.HEADERS_RECEIVED) return
      const init = {
        status: request.status,
        headers: { 'content-type': request.getResponseHeader('content-type') ?? '' },
      }
      resolve(new Response(reply.pipeThrough(new TextEncoderStream()), init))
    }
    request.upload.onprogress = (event) => onSent?.(event.loaded, event.total)
    signal?.addEventListener('abort', () => request.abort(), { once: true })
    request.open('POST', url)
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value)
    request.send(body)
  })
}

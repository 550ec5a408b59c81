import { NDJSON } from '@dsh-housekeeping/core/wire'
import type { Failure, Progress, Reply, StreamLine } from '@dsh-housekeeping/core/wire'

/** Failures that the browser itself reports. */
export type RequestCode = 'connection-lost' | 'bad-reply'

/** Either asks the route to stream. An upload's progress begins with the stage `uploading`. */
export interface Listeners<Item> {
  onProgress?: (progress: Progress) => void
  onItem?: (item: Item) => void
}

export const failure = (code: string): Failure => ({ ok: false, code, message: '' })

/** DSH's own guard answers before ours does, and not in our JSON. */
const STATUS_CODES: Record<number, string> = { 401: 'unauthorized', 403: 'forbidden', 413: 'body-too-large' }

export async function readReply<Result, Item>(response: Response, options: Listeners<Item>): Promise<Reply<Result>> {
  if (!response.body || !response.headers.get('content-type')?.startsWith(NDJSON)) {
    const body = response.headers.get('content-type')?.includes('json') ? await response.json() : undefined
    if (body?.ok === true || typeof body?.code === 'string') return body
    return failure(STATUS_CODES[response.status] ?? 'bad-reply')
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
  return failure('connection-lost')
}

/** `fetch` cannot report how much it has sent. */
export function sendBlob(
  url: URL,
  body: Blob,
  headers: Record<string, string>,
  { signal, onProgress }: Pick<Listeners<never>, 'onProgress'> & { signal?: AbortSignal | undefined },
) {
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
    request.upload.onprogress = ({ loaded, total }) =>
      onProgress?.({ stage: 'uploading', percent: (100 * loaded) / total })
    signal?.addEventListener('abort', () => request.abort(), { once: true })
    request.open('POST', url)
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value)
    request.send(body)
  })
}

import { request } from 'node:http'
import { Readable } from 'node:stream'

export interface RawInit {
  method?: string
  headers?: Record<string, string>
  body?: string | Uint8Array | AsyncIterable<Uint8Array>
  signal?: AbortSignal
}

/** Like fetch, but it sends exactly the headers given, Host and Sec-Fetch-Site included, and never times out. */
export function rawFetch(url: URL, { body, ...init }: RawInit = {}): Promise<Response> {
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { agent: false, method: body === undefined ? 'GET' : 'POST', ...init }, (reply) => {
      const status = reply.statusCode ?? 500
      const headers = Object.entries(reply.headers).map(([name, value]): [string, string] => [name, String(value)])
      const stream = [204, 205, 304].includes(status) ? null : (Readable.toWeb(reply) as ReadableStream)
      resolve(new Response(stream, { status, headers }))
    }).on('error', reject)
    if (typeof body === 'object' && Symbol.asyncIterator in body) {
      Readable.from(body)
        .on('error', (error) => outgoing.destroy(error))
        .pipe(outgoing)
    } else outgoing.end(body)
  })
}

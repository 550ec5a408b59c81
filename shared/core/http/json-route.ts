import { parseJson } from '../base/json.ts'
import * as z from '../base/schema.ts'
import { messageOf, Refusal } from '../base/refusal.ts'
import { respond, type Task } from './respond.ts'
import type { FailureStyle, Route } from './route.ts'

const DEFAULT_BODY_LIMIT = 8 * 2 ** 10

export const idSchema = z.string().check(z.minLength(1, { abort: true }), z.maxLength(512, { abort: true }))

export interface JsonRoute<Sent, Input, Result, Item> extends FailureStyle {
  /** The body of a POST, or the query parameters of a GET. */
  input: z.ZodMiniType<Input, Sent>
  /** In bytes; 8 KiB by default. */
  bodyLimit?: number
  handle: (input: Input, task: Task<Item>) => Promise<Result>
}

const invalidBody = (message: string) => new Refusal(400, 'invalid-body', message)

async function readJson(request: Request, limit: number): Promise<unknown> {
  // A form or a plain-text post needs no preflight, so another site could send one.
  if (request.headers.get('content-type')?.split(';')[0]?.trim().toLowerCase() !== 'application/json') {
    throw new Refusal(415, 'unsupported-media-type', 'Send the body as JSON, with Content-Type: application/json.')
  }
  const chunks: Uint8Array[] = []
  let bytes = 0
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    if ((bytes += chunk.length) > limit)
      throw invalidBody(`The body is larger than ${limit} bytes. Send less in one request.`)
    chunks.push(chunk)
  }
  let body: unknown
  try {
    body = parseJson(new TextDecoder().decode(Buffer.concat(chunks)))
  } catch (error) {
    throw invalidBody(`In the body, ${messageOf(error)}. Send less in one request.`)
  }
  if (body === undefined) throw invalidBody('The body is not valid JSON. Send one JSON object in UTF-8.')
  return body
}

export function jsonRoute<Sent, Input, Result extends object, Item = never>({
  input,
  bodyLimit = DEFAULT_BODY_LIMIT,
  handle,
  ...route
}: JsonRoute<Sent, Input, Result, Item>): Route<Sent, Result, Item> {
  return {
    ...route,
    async fetch(request) {
      const parsed = input.safeParse(
        request.method === 'GET'
          ? Object.fromEntries(new URL(request.url).searchParams)
          : await readJson(request, bodyLimit),
        z.STOP_AT_FIRST_FAULT,
      )
      if (parsed.success) return respond(route, request, (task: Task<Item>) => handle(parsed.data, task))
      const faults = parsed.error.issues
        .slice(0, 3)
        .map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`)
      throw invalidBody(`Correct the request and send it again. ${faults.join('; ')}`)
    },
  }
}

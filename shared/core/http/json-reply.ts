import { pace } from '../base/pacing.ts'
import { NO_STORE } from './route.ts'

const ROWS_PER_PIECE = 500

const isLongList = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > ROWS_PER_PIECE

/** Encoding 10,000 rows in one call would hold the host's thread. */
export async function* inPieces<Row>(rows: readonly Row[], signal?: AbortSignal): AsyncGenerator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_PIECE) {
    yield rows.slice(start, start + ROWS_PER_PIECE)
    await pace(signal)
  }
}

async function* encode(short: object, lists: [string, unknown[]][]): AsyncGenerator<Uint8Array> {
  let before = JSON.stringify(short).slice(0, -'}'.length)
  for (const [name, rows] of lists) {
    before += `,${JSON.stringify(name)}:[`
    for await (const piece of inPieces(rows)) {
      yield Buffer.from(before + JSON.stringify(piece).slice(1, -1))
      before = ','
    }
    before = ']'
  }
  yield Buffer.from(`${before}}`)
}

/** Answers `{ ok: true, ...result }`. Long lists among its fields are encoded as they are sent. */
export function jsonReply(result: object): Response {
  const fields: [string, unknown][] = Object.entries({ ok: true, ...result })
  const lists = fields.filter((field): field is [string, unknown[]] => isLongList(field[1]))
  const short = Object.fromEntries(fields.filter(([, value]) => !isLongList(value)))
  if (lists.length === 0) return Response.json(short, { headers: NO_STORE })
  // Node takes an async iterable as a body; the DOM types do not know that.
  const body = encode(short, lists) as unknown as ReadableStream
  return new Response(body, { headers: { ...NO_STORE, 'content-type': 'application/json' } })
}

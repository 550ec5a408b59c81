// Reads what is left of a log. The core's reader stops at the first damage; this one goes on behind it.
import { readFileSync } from 'node:fs'
import { decodeLog, LogDamage, NEWLINE, readLog, readRange, type Encoding } from '@dsh-housekeeping/core/session-log'
import { because } from '@dsh-housekeeping/core/wording'

export const FRAME_MAGIC = Buffer.from([0x28, 0xb5, 0x2f, 0xfd])
/** Bounds the work on a file that is damaged all through. What lies behind stays in the backup. */
const MAX_RESTARTS = 1000
const SMALL_LOG_BYTES = 256 * 2 ** 10

export interface Body {
  path: string
  /** As the bytes are, whatever the file's name says. */
  encoding: Encoding
  bodyStart: number
  bytes: number
  /** The header is the first line read from `bodyStart`, as when a whole log was compressed as one frame. */
  startsWithHeader?: boolean
}

export type Piece =
  /** With an `end`, these lines and all since the last damage have passed their checksums. */
  | { text: Buffer; from: number; end: number | undefined; tornLine?: Buffer }
  | { damage: LogDamage; frame: { start: number; end: number } }

/** Behind damage there is no structure to walk, so the magic number proposes a frame and decoding decides. */
async function nextFrame({ path, bytes }: Pick<Body, 'path' | 'bytes'>, from: number): Promise<number | undefined> {
  let carried = Buffer.alloc(0)
  let position = from
  for await (const chunk of readRange(path, from, bytes)) {
    const window = Buffer.concat([carried, chunk])
    const at = window.indexOf(FRAME_MAGIC)
    if (at >= 0) return position - carried.length + at
    carried = window.subarray(1 - FRAME_MAGIC.length)
    position += chunk.length
  }
  return undefined
}

export async function sniffEncoding(path: string, bytes: number, named: Encoding): Promise<Encoding> {
  for await (const start of readRange(path, 0, Math.min(bytes, 16))) {
    if (start.subarray(0, FRAME_MAGIC.length).equals(FRAME_MAGIC)) return 'zstd'
    if (/^\s*\{\s*"/.test(start.toString())) return 'plain'
  }
  return named
}

/** For a small log the trips to the thread pool cost as much as checking it. */
async function* bytesOf({ path, bytes }: Body, from: number): AsyncGenerator<Buffer> {
  if (bytes <= SMALL_LOG_BYTES) yield readFileSync(path).subarray(from, bytes)
  else yield* readRange(path, from, bytes)
}

export async function* salvage(body: Body, signal?: AbortSignal): AsyncGenerator<Piece> {
  let from: number | undefined = body.bodyStart
  for (let restarts = 0; from !== undefined && restarts < MAX_RESTARTS; restarts++) {
    let soundEnd: number = from
    try {
      for await (const { text, end, tornLine } of decodeLog(bytesOf(body, from), body.encoding, {
        start: from,
        signal,
      })) {
        // A frame whose size field is damaged swallows the frames behind it, and looks like a torn tail.
        if (tornLine && body.encoding === 'zstd' && (await hasFrameBehind(body, soundEnd))) {
          throw new LogDamage(because('frame-overlong'), soundEnd)
        }
        yield { text, from, end, ...(tornLine && { tornLine }) }
        soundEnd = end ?? soundEnd
      }
      return
    } catch (error) {
      if (!(error instanceof LogDamage)) throw error
      const start = error.offset ?? soundEnd
      from = body.encoding === 'zstd' ? await nextFrame(body, start + 1) : undefined
      yield { damage: error, frame: { start, end: from ?? body.bytes } }
    }
  }
}

async function hasFrameBehind(body: Body, tornStart: number): Promise<boolean> {
  const start = await nextFrame(body, tornStart + 1)
  if (start === undefined) return false
  try {
    for await (const { text } of readLog(body, { start })) if (text.length > 0) return true
  } catch (error) {
    if (!(error instanceof LogDamage)) throw error
  }
  return false
}

/** The lines of a batch without a BOM, a carriage return or the newline. */
export function* linesOf(text: Buffer): Generator<string> {
  for (let start = 0, end; (end = text.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
    yield text.toString('utf8', start, end).trim()
  }
}

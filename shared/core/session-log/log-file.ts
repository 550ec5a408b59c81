import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { isMissing, retryBriefly, SMALL_FILE_BYTES } from '../base/files.ts'
import { pace } from '../base/pacing.ts'
import { batchDecoder, type Batch } from './batches.ts'
import { readHeader, type Header } from './header.ts'
import { logFileName, parseLogFileName, type Encoding } from './layout.ts'

const READ_BYTES = 512 * 2 ** 10

/** A log as it stood when it was found. */
export interface LogFile {
  header: Header
  directory: string
  path: string
  encoding: Encoding
  bodyStart: number
  bytes: number
  mtimeMs: number
}

/** The log that the host would read in a session directory: the highest generation. Throws if its header is damaged. */
export function findLog(directory: string, encoding: Encoding): LogFile | undefined {
  try {
    const versions = readdirSync(directory).flatMap((name) => {
      const log = parseLogFileName(name)
      return log?.encoding === encoding ? [log.version] : []
    })
    if (versions.length === 0) return undefined
    const path = join(directory, logFileName({ version: Math.max(...versions), encoding }))
    const { size: bytes, mtimeMs } = statSync(path)
    const head = readHeader(path, encoding)
    return head && { ...head, directory, path, encoding, bytes, mtimeMs }
  } catch (error) {
    if (isMissing(error)) return undefined
    throw error
  }
}

export interface ReadOptions {
  /** Byte range, starting on a frame or line boundary. By default the body as it stood when the log was found. */
  start?: number
  end?: number
  signal?: AbortSignal | undefined
}

/** The rows after the header, in batches. Never holds the thread for long, whatever the size of the frames. */
export async function* readLog(
  log: Pick<LogFile, 'path' | 'encoding' | 'bodyStart' | 'bytes'>,
  { start = log.bodyStart, end = log.bytes, signal }: ReadOptions = {},
): AsyncGenerator<Batch> {
  yield* decodeLog(readRange(log.path, start, end), log.encoding, { start, signal })
}

/** The same for bytes from any source, such as an archive entry. The header is then the first line. */
export async function* decodeLog(
  chunks: AsyncIterable<Buffer>,
  encoding: Encoding,
  { start, signal }: ReadOptions = {},
): AsyncGenerator<Batch> {
  const decoder = batchDecoder(encoding, start)
  try {
    for await (const chunk of chunks) {
      for (const batch of decoder.push(chunk)) {
        yield batch
        await pace(signal)
      }
      await pace(signal)
    }
    yield* decoder.finish()
  } finally {
    decoder.close()
  }
}

/** Undefined unless it all came in one read. */
async function readAtOnce(
  path: string,
  start: number,
  end: number,
  room: Buffer | undefined,
): Promise<Buffer | undefined> {
  // Lets the host run between the logs of a caller that reads thousands.
  await setImmediate()
  const descriptor = openSync(path, 'r')
  try {
    const buffer = room?.subarray(0, end - start) ?? Buffer.allocUnsafe(end - start)
    return readSync(descriptor, buffer, 0, buffer.length, start) === buffer.length ? buffer : undefined
  } finally {
    closeSync(descriptor)
  }
}

/** Memory that a caller of `readRange` lends it for one small file after another. */
export const roomForSmallFiles = (): Buffer => Buffer.allocUnsafe(SMALL_FILE_BYTES)

/** Reads one chunk ahead into two buffers in turn, so a chunk is valid only until the next is asked for. */
export async function* readRange(path: string, start: number, end: number, room?: Buffer): AsyncGenerator<Buffer> {
  const isSmall = start < end && end - start <= SMALL_FILE_BYTES
  const whole = isSmall && (await retryBriefly(() => readAtOnce(path, start, end, room)))
  if (whole) return yield* [whole]
  const handle = await retryBriefly(() => open(path, 'r'))
  const buffers: Buffer[] = []
  const read = (position: number, turn: number) => {
    if (position >= end) return undefined
    const length = Math.min(READ_BYTES, end - position)
    const reading = handle.read((buffers[turn % 2] ??= Buffer.allocUnsafe(length)), 0, length, position)
    // A reader that stops early never looks at the chunk read ahead.
    reading.catch(() => {})
    return reading
  }
  try {
    for (let position = start, turn = 0, next = read(start, 0); next;) {
      const { buffer, bytesRead } = await next
      if (bytesRead === 0) throw new Error(`${path} shrank while it was being read`)
      position += bytesRead
      next = read(position, ++turn)
      yield buffer.subarray(0, bytesRead)
    }
  } finally {
    await handle.close()
  }
}

import { open, type FileHandle } from 'node:fs/promises'
import { promisify } from 'node:util'
import { constants, zstdCompress, zstdCompressSync } from 'node:zlib'
import { retryBriefly } from '../base/files.ts'
import { headerLine, type Header } from './header.ts'
import type { Encoding } from './layout.ts'
import { readRange } from './log-file.ts'

const FRAME_BYTES = 2 ** 20
/** Below this, the trips through the thread pool cost more than compressing does. */
const SMALL_FRAME_BYTES = 16 * 2 ** 10
const WRITES_IN_FLIGHT = 3
/** Syncing begins after this much, beside the writes that follow, so that little is left for the end. */
const SYNC_AHEAD_BYTES = 8 * 2 ** 20

const compress = promisify(zstdCompress)

/** One checksummed frame, as the host writes them. */
const encodeFrame = async (text: Buffer): Promise<Buffer> =>
  (text.length < SMALL_FRAME_BYTES ? zstdCompressSync : compress)(text, {
    chunkSize: Math.max(constants.Z_MIN_CHUNK, Math.min(text.length, FRAME_BYTES) >> 1),
    params: { [constants.ZSTD_c_checksumFlag]: 1 },
  })

export interface LogSink {
  /** Adds whole lines. The buffer may be reused once this resolves. */
  writeLines(text: Buffer): Promise<void>
  /** Adds frames, or lines, of a log in the same encoding, byte for byte. */
  copyBytes(path: string, start: number, end: number): Promise<void>
}

/**
 * Writes a new log and syncs it. Compressing and writing run on the thread pool while `fill` prepares what follows.
 * A failure leaves a partial file, so write only into staging.
 */
export async function writeLog(
  path: string,
  encoding: Encoding,
  header: Header,
  fill: (sink: LogSink) => Promise<void>,
  { modified }: { modified?: Date } = {},
): Promise<void> {
  const handle = await retryBriefly(() => open(path, 'wx', 0o600))
  const writer = new OrderedWriter(handle, encoding)
  try {
    await writer.writeLines(headerLine(header))
    await writer.endFrame()
    await fill(writer)
    await writer.endFrame()
    await writer.lastWrite
    await writer.lastSync
    if (modified) await handle.utimes(new Date(), modified)
    await retryBriefly(() => handle.sync())
  } finally {
    await writer.lastWrite.catch(() => {})
    await writer.lastSync.catch(() => {})
    await handle.close()
  }
}

class OrderedWriter implements LogSink {
  lastWrite: Promise<void> = Promise.resolve()
  lastSync: Promise<void> = Promise.resolve()
  readonly #handle: FileHandle
  readonly #encoding: Encoding
  readonly #inFlight: Promise<void>[] = []
  #lines: Buffer[] = []
  #lineBytes = 0
  #unsyncedBytes = 0

  constructor(handle: FileHandle, encoding: Encoding) {
    this.#handle = handle
    this.#encoding = encoding
  }

  async writeLines(text: Buffer): Promise<void> {
    this.#lines.push(Buffer.from(text))
    this.#lineBytes += text.length
    if (this.#lineBytes >= FRAME_BYTES) await this.endFrame()
  }

  async copyBytes(path: string, start: number, end: number): Promise<void> {
    if (start === end) return
    await this.endFrame()
    await this.#enqueue(async () => {
      for await (const chunk of readRange(path, start, end)) await this.#write(chunk)
    })
  }

  async endFrame(): Promise<void> {
    if (this.#lineBytes === 0) return
    const text = Buffer.concat(this.#lines)
    this.#lines = []
    this.#lineBytes = 0
    const encoded = this.#encoding === 'zstd' ? encodeFrame(text) : Promise.resolve(text)
    // After an earlier write fails, nothing awaits this one.
    encoded.catch(() => {})
    await this.#enqueue(async () => this.#write(await encoded))
  }

  async #write(bytes: Buffer): Promise<void> {
    await this.#handle.writeFile(bytes)
    if ((this.#unsyncedBytes += bytes.length) < SYNC_AHEAD_BYTES) return
    this.#unsyncedBytes = 0
    // The kernel reports a failed write to one sync only, so no result may be dropped.
    await this.lastSync
    this.lastSync = retryBriefly(() => this.#handle.datasync())
    this.lastSync.catch(() => {})
  }

  async #enqueue(write: () => Promise<void>): Promise<void> {
    this.lastWrite = this.lastWrite.then(write)
    // The failure surfaces at a later await; unhandled until then, it would end the host.
    this.lastWrite.catch(() => {})
    this.#inFlight.push(this.lastWrite)
    if (this.#inFlight.length > WRITES_IN_FLIGHT) await this.#inFlight.shift()
  }
}

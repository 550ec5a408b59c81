import { Readable } from 'node:stream'
import { promisify } from 'node:util'
import { constants, crc32, deflateRaw } from 'node:zlib'
import type JSZip from 'jszip'

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>

/** Private to jszip, which is bundled: how it gets an entry's packed bytes, and what it then writes about them. */
interface EntryInternals {
  _data: { streamInfo: object; withStreamInfo(key: string, value: unknown): unknown }
  _compressWorker(compression: unknown): unknown
}

const BLOCK_BYTES = 512 * 2 ** 10
/** The thread pool has four threads, and the host needs one for its files. */
const BLOCKS_AT_ONCE = 3

function deflateBlock(block: Buffer, isLast: boolean): Promise<Buffer> {
  const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH
  const packing = promisify(deflateRaw)(block, { level: 1, finishFlush, chunkSize: 1024 + (block.length >> 1) })
  packing.catch(() => {})
  return packing
}

/**
 * A block that ends in a flush can be followed by one that was deflated apart from it, so several are at work at once.
 * A chunk need only last until the next is asked for.
 */
async function* deflated(chunks: Chunks, bytes: number): AsyncGenerator<Buffer> {
  const packing: Promise<Buffer>[] = []
  const blocks: Buffer[] = []
  let [turn, filled] = [0, 0]
  const block = () => (blocks[turn % BLOCKS_AT_ONCE] ??= Buffer.allocUnsafe(Math.min(BLOCK_BYTES, bytes + 1)))
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length;) {
      const part = chunk.subarray(at, at + block().length - filled)
      block().set(part, filled)
      at += part.length
      if ((filled += part.length) < block().length) continue
      packing.push(deflateBlock(block(), false))
      ;[turn, filled] = [turn + 1, 0]
      if (packing.length === BLOCKS_AT_ONCE) yield packing.shift()!
    }
  }
  yield* [...packing, deflateBlock(block().subarray(0, filled), true)]
}

/**
 * Adds an entry that node:zlib packs on the thread pool; jszip's own deflate and CRC would run on the host's thread.
 * Nothing is read until the entry's turn comes. Returns its stream, to destroy if the ZIP is given up.
 */
export function addEntry(
  zip: JSZip,
  path: string,
  chunks: Chunks,
  { date, compress, bytes = BLOCK_BYTES }: { date: Date; compress: boolean; bytes?: number | undefined },
): Readable {
  const totals = { crc32: 0, uncompressedSize: 0, compressedSize: 0 }

  async function* measured() {
    for await (const chunk of chunks) {
      totals.crc32 = crc32(chunk, totals.crc32)
      totals.uncompressedSize += chunk.length
      yield chunk
    }
  }

  async function* packed() {
    for await (const chunk of compress ? deflated(measured(), bytes) : measured()) {
      totals.compressedSize += chunk.length
      yield chunk
    }
    Object.assign(entry._data.streamInfo, totals)
  }

  const source = Readable.from(packed(), { objectMode: false })
  zip.file(path, source, { date, createFolders: false, compression: compress ? 'DEFLATE' : 'STORE' })
  const entry = zip.files[path] as unknown as EntryInternals
  entry._compressWorker = (compression) => entry._data.withStreamInfo('compression', compression)
  return source
}

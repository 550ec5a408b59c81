import { pipeline, Readable } from 'node:stream'
import { crc32, createDeflateRaw } from 'node:zlib'
import type JSZip from 'jszip'

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>

/** Private to jszip, which is bundled: how it gets an entry's packed bytes, and what it then writes about them. */
interface EntryInternals {
  _data: { streamInfo: object; withStreamInfo(key: string, value: unknown): unknown }
  _compressWorker(compression: unknown): unknown
}

/**
 * Adds an entry that node:zlib packs on the thread pool; jszip's own deflate and CRC would run on the host's thread.
 * Nothing is read until the entry's turn comes. Returns its stream, to destroy if the ZIP is given up.
 */
export function addEntry(
  zip: JSZip,
  path: string,
  chunks: Chunks,
  { date, compress }: { date: Date; compress: boolean },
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
    const deflate = () => createDeflateRaw({ level: 1, chunkSize: 128 * 2 ** 10 })
    const output: Chunks = compress
      ? pipeline(Readable.from(measured(), { highWaterMark: 2 }), deflate(), () => {})
      : measured()
    for await (const chunk of output) {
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

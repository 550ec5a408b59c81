import { pipeline, Readable } from 'node:stream'
import { crc32, createInflateRaw } from 'node:zlib'
import { codeOf, messageOf, pace, Refusal } from '@dsh-housekeeping/core/base'
import type { Reason } from '@dsh-housekeeping/core/wording'
import * as yauzl from 'yauzl'
import { why } from '../wording.ts'
import type { Allowance } from './allowance.ts'
import { badInput } from './faults.ts'
import { assertDistinct, CHUNK_BYTES, readAll, safePath, type SourceFile, type LooseFile } from './files.ts'
import { identify } from './strangers.ts'

const WINDOW_BYTES = 64 * 2 ** 10

/** yauzl reads a few dozen bytes at a time, so these come from a window on the file. */
class WindowedReader extends yauzl.RandomAccessReader {
  readonly #file: LooseFile
  #window: { start: number; bytes: Buffer } = { start: 0, bytes: Buffer.alloc(0) }

  constructor(file: LooseFile) {
    super()
    this.#file = file
  }

  override read(target: Buffer, offset: number, length: number, position: number, done: (error: Error | null) => void) {
    this.#bytesAt(position, length).then((bytes) => {
      bytes.copy(target, offset)
      done(bytes.length < length ? new Error('the file ends early') : null)
    }, done)
  }

  async #bytesAt(position: number, length: number): Promise<Buffer> {
    let window = this.#window
    if (position < window.start || position + length > window.start + window.bytes.length) {
      const end = Math.min(this.#file.size, position + Math.max(length, WINDOW_BYTES))
      window = this.#window = { start: position, bytes: await readAll(this.#file.read(position, end)) }
    }
    return window.bytes.subarray(position - window.start, position - window.start + length)
  }
}

/** Our own refusals, a cancel and a failing disk say nothing about the archive. */
const isAboutArchive = (error: unknown) =>
  !(error instanceof Refusal) && (error as Error).name !== 'AbortError' && !/^E[A-Z]+$/.test(String(codeOf(error)))

/** Checks size and CRC itself: yauzl's own stream skips the CRC and is several times slower. */
async function* unpack(file: LooseFile, zip: yauzl.ZipFile, entry: yauzl.Entry, label: string): AsyncGenerator<Buffer> {
  const corrupt = (fault: Reason) => badInput('corrupt-entry', { entry: label }, fault)
  if (!entry.canDecodeFileData()) {
    const fault = entry.isEncrypted() ? why('zip-encrypted') : why('zip-method', { method: entry.compressionMethod })
    throw badInput('invalid-archive', { entry: label }, fault, why('unpack-first'))
  }
  let size = 0
  let crc = 0
  try {
    const { fileDataStart: start } = await zip.readLocalFileHeaderPromise(entry, { minimal: true })
    const stored = file.read(start, start + entry.compressedSize)
    const chunkSize = Math.max(1024, Math.min(entry.uncompressedSize, CHUNK_BYTES))
    const chunks: AsyncIterable<Buffer> = entry.isCompressed()
      ? pipeline(Readable.from(stored, { highWaterMark: 1 }), createInflateRaw({ chunkSize }), () => {})
      : stored
    for await (const chunk of chunks) {
      if ((size += chunk.length) > entry.uncompressedSize) {
        throw corrupt(why('zip-longer', { declared: entry.uncompressedSize }))
      }
      crc = crc32(chunk, crc)
      yield chunk
    }
  } catch (error) {
    throw isAboutArchive(error) ? corrupt(why('zip-garbled', { text: messageOf(error) })) : error
  }
  if (size < entry.uncompressedSize) throw corrupt(why('zip-shorter', { size, declared: entry.uncompressedSize }))
  if (crc !== entry.crc32) throw corrupt(why('zip-crc'))
}

/** Lists a ZIP. No entry is ever let past its declared size, so the declared sizes are what the limit counts. */
export async function zipEntries(file: LooseFile, allowance: Allowance, signal: AbortSignal): Promise<SourceFile[]> {
  const entries: SourceFile[] = []
  try {
    const options = { autoClose: false, decodeStrings: false, validateEntrySizes: false }
    const zip = await yauzl.fromRandomAccessReaderPromise(new WindowedReader(file), file.size, options)
    allowance.takeEntries(file.label, zip.entryCount)
    for await (const entry of zip.eachEntry()) {
      const name = yauzl.getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false)
      const label = `${file.label}/${name}`
      // Some tools list the archive's own root as a folder.
      const path = name === '/' ? '' : safePath(name, label)
      allowance.takeBytes(label, entry.uncompressedSize)
      const read = () => unpack(file, zip, entry, label)
      if (!name.endsWith('/')) entries.push({ path, label, size: entry.uncompressedSize, read })
      await pace(signal)
    }
  } catch (error) {
    if (!isAboutArchive(error)) throw error
    const other =
      (await readAll(file.read(0, Math.min(file.size, 2)))).toString() === 'PK' ? undefined : await identify(file)
    if (other) throw other
    const fault = why('not-a-zip', { text: messageOf(error).replace(/\..*/s, '') })
    throw badInput('invalid-archive', { entry: file.label }, fault, why('copy-again'))
  }
  assertDistinct(entries)
  return entries
}

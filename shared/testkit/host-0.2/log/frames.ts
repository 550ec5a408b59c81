// Follows `readZstdPrefix` in packages/session/session-persistence-jsonl/src/index.ts @d3e8828a, and RFC 8878.
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'

const MAGIC = 0xfd2fb528

export function encodeRows(rows: readonly object[], zstd: boolean): Buffer {
  const text = Buffer.from(rows.map((row) => `${JSON.stringify(row)}\n`).join(''))
  return zstd ? zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: 1 } }) : text
}

/** Where the frame at `start` ends, or undefined when the bytes stop inside it. */
function frameEnd(bytes: Buffer, start: number): number | undefined {
  if (start + 5 > bytes.length) return undefined
  if (bytes.readUInt32LE(start) !== MAGIC) throw new Error(`invalid frame magic at byte ${start}`)
  const flags = bytes.readUInt8(start + 4)
  const singleSegment = (flags >> 5) & 1
  const contentSizeBytes = flags >> 6 ? 1 << (flags >> 6) : singleSegment
  const dictionaryBytes = (1 << (flags & 3)) >> 1
  let at = start + 6 - singleSegment + dictionaryBytes + contentSizeBytes
  for (let last = false; !last;) {
    if (at + 3 > bytes.length) return undefined
    const block = bytes.readUIntLE(at, 3)
    const repeatsOneByte = ((block >> 1) & 3) === 1
    at += 3 + (repeatsOneByte ? 1 : block >> 3)
    last = (block & 1) === 1
  }
  const end = at + (flags & 4)
  return end > bytes.length ? undefined : end
}

export function firstLine(bytes: Buffer, zstd: boolean): string | undefined {
  if (!zstd) return bytes.includes('\n') ? bytes.toString('utf8', 0, bytes.indexOf('\n')) : undefined
  const end = frameEnd(bytes, 0)
  if (end === undefined) return undefined
  const text = zstdDecompressSync(bytes.subarray(0, end)).toString()
  if (!/^[^\n]*\n$/.test(text)) throw new Error('first frame is not exactly one header line')
  return text
}

const wholeLines = (text: Buffer) => text.toString().split('\n').slice(0, -1)

/** `soundBytes` is where a torn tail starts; `rescued` are the whole lines inside that tail. */
export function decodeLines(bytes: Buffer, zstd: boolean) {
  if (!zstd) return { lines: wholeLines(bytes), rescued: [], soundBytes: bytes.lastIndexOf('\n') + 1 }
  const frames: Buffer[] = []
  let soundBytes = 0
  for (let end = frameEnd(bytes, 0); end !== undefined; end = frameEnd(bytes, end)) {
    frames.push(zstdDecompressSync(bytes.subarray(soundBytes, end)))
    soundBytes = end
  }
  const text = Buffer.concat(frames)
  if (text.at(-1) !== 0x0a) throw new Error('complete frame contains a torn JSONL record')
  return { lines: wholeLines(text), rescued: rescue(bytes.subarray(soundBytes)), soundBytes }
}

function rescue(torn: Buffer) {
  try {
    return wholeLines(zstdDecompressSync(torn, { finishFlush: constants.ZSTD_e_flush }))
  } catch {
    return []
  }
}

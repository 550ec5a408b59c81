import { constants, createZstdDecompress, zstdDecompressSync } from 'node:zlib'

/** Decodes one frame after another. The caller never hands it bytes of two frames at once. */
export interface FrameDecoder {
  /** Takes the next piece of a frame. `last` says that no more of this frame will come. */
  feed(input: Buffer, start: number, end: number, last: boolean): void
  /** Writes text into `output` from `at` and returns how much. If that fills it, there may be more. Throws on damage. */
  drain(output: Buffer, at: number): number
  close(): void
}

interface StreamInternals {
  _handle?: {
    writeSync?(flush: number, input: Buffer, from: number, bytes: number, out: Buffer, at: number, room: number): void
  }
  _writeState?: unknown
}

/**
 * A log holds one small frame per write, and Node's public calls set up a decoder for each: six to fifteen times the
 * cost of reusing one. Reuse needs the stream's private handle, which DSH itself relies on.
 */
export function reusingDecoder(): FrameDecoder | undefined {
  const stream = createZstdDecompress({ chunkSize: constants.Z_MIN_CHUNK })
  const { _handle: handle, _writeState: left } = stream as StreamInternals
  stream.on('error', () => {})
  if (typeof handle?.writeSync !== 'function' || !(left instanceof Uint32Array)) {
    stream.close()
    return undefined
  }
  let input: Buffer = Buffer.alloc(0)
  let start = 0
  let end = 0
  return {
    feed(piece, pieceStart, pieceEnd) {
      input = piece
      start = pieceStart
      end = pieceEnd
    },
    drain(output, at) {
      // A failed stream has freed its handle, and calling into that would abort the process.
      if (stream.destroyed) throw stream.errored ?? new Error('the decoder is closed')
      const room = output.length - at
      handle.writeSync!(constants.ZSTD_e_continue, input, start, end - start, output, at, room)
      if (stream.errored) throw stream.errored
      start = end - left[1]!
      return room - left[0]!
    },
    close: () => stream.close(),
  }
}

/** The public path. It holds a whole frame in memory. */
export function wholeFrameDecoder(): FrameDecoder {
  let pieces: Buffer[] = []
  let complete = false
  let text: Buffer = Buffer.alloc(0)
  return {
    feed(input, start, end, last) {
      pieces.push(Buffer.from(input.subarray(start, end)))
      complete = last
    },
    drain(output, at) {
      if (complete) {
        text = zstdDecompressSync(Buffer.concat(pieces), { finishFlush: constants.ZSTD_e_flush })
        pieces = []
        complete = false
      }
      const written = text.copy(output, at)
      text = text.subarray(written)
      return written
    },
    close() {},
  }
}

export const createFrameDecoder = (): FrameDecoder => reusingDecoder() ?? wholeFrameDecoder()

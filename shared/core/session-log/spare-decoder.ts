import { createFrameDecoder, type FrameDecoder } from './zstd-decoder.ts'

// Node frees a decoder's native memory only when it is collected, so one for each of 2,000 logs costs over 50 MB.
let spare: FrameDecoder | undefined

export function borrowDecoder(): FrameDecoder {
  const decoder = spare ?? createFrameDecoder()
  spare = undefined
  return decoder
}

/** Only for a decoder that has drained its last frame without a fault. Close any other. */
export function returnDecoder(decoder: FrameDecoder): void {
  spare?.close()
  spare = decoder
}

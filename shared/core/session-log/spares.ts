// What one log was read with serves the next. Node frees native memory only when it is collected, so making these anew
// for each of 2,000 logs costs over 50 MB and a seventh of a backup's time.
import { createFrameDecoder, type FrameDecoder } from './zstd-decoder.ts'

const FIRST_CAPACITY = 64 * 2 ** 10

let spareDecoder: FrameDecoder | undefined
let spareMemory: Buffer | undefined

export function borrowDecoder(): FrameDecoder {
  const decoder = spareDecoder ?? createFrameDecoder()
  spareDecoder = undefined
  return decoder
}

/** Only for a decoder that has drained its last frame without a fault. Close any other. */
export function returnDecoder(decoder: FrameDecoder): void {
  spareDecoder?.close()
  spareDecoder = decoder
}

export function borrowMemory(): Buffer {
  const memory = spareMemory ?? Buffer.allocUnsafe(FIRST_CAPACITY)
  spareMemory = undefined
  return memory
}

/** Only once nobody looks at it any more. */
export function returnMemory(memory: Buffer): void {
  spareMemory = memory
}

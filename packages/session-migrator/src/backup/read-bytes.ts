import { readRange } from '@dsh-housekeeping/core/session-log'

/** Throws if the file ends first. A short result lies in `room`. */
export async function readBytes(path: string, start: number, length: number, room?: Buffer): Promise<Buffer> {
  let bytes: Buffer | undefined
  let filled = 0
  for await (const chunk of readRange(path, start, start + length, room)) {
    if (chunk.length === length) return chunk
    filled += chunk.copy((bytes ??= Buffer.allocUnsafe(length)), filled)
  }
  return bytes ?? Buffer.alloc(0)
}

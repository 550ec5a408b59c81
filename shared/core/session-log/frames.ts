import { because } from '../wording/index.ts'
import { LogDamage } from './damage.ts'

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd]
const DICTIONARY_ID_BYTES = [0, 1, 2, 4]
const BLOCK_HEADER_BYTES = 3
const RUN_BLOCK = 1
const RESERVED_BLOCK = 3

/**
 * Finds where zstd frames end by their structure (RFC 8878), over input cut anywhere. The magic number can occur
 * inside a frame, and some Node releases stop after the first frame without a word, so neither can be relied on.
 */
export class FrameWalker {
  /** Offset of the frame being walked, or of the next one. */
  frameStart: number
  #position: number
  #part: 'opening' | 'block' | 'closing' = 'opening'
  #skip = 0
  #field = 0
  #fieldBytes = 0
  #checksumBytes = 0

  constructor(start = 0) {
    this.frameStart = this.#position = start
  }

  get insideFrame(): boolean {
    return this.#position > this.frameStart
  }

  /** Walks from `chunk[from]`. Returns the index just past the end of the frame, or -1 if the chunk ends first. */
  advance(chunk: Uint8Array, from: number): number {
    let at = from
    for (;;) {
      const skipped = Math.min(this.#skip, chunk.length - at)
      at += skipped
      this.#skip -= skipped
      if (this.#skip === 0 && this.#part === 'closing') {
        this.#part = 'opening'
        this.frameStart = this.#position += at - from
        return at
      }
      if (at === chunk.length) {
        this.#position += at - from
        return -1
      }
      const byte = chunk[at++]!
      if (this.#part === 'opening') this.#readOpening(byte)
      else this.#readBlockHeader(byte)
    }
  }

  #readOpening(byte: number): void {
    if (this.#fieldBytes < MAGIC.length) {
      if (byte !== MAGIC[this.#fieldBytes++]) throw new LogDamage(because('frame-missing'), this.frameStart)
      return
    }
    if (byte & 0x18) throw new LogDamage(because('frame-header'), this.frameStart)
    const sizeFlag = byte >> 6
    const singleSegment = (byte >> 5) & 1
    const contentSizeBytes = sizeFlag === 0 ? singleSegment : 1 << sizeFlag
    this.#skip = 1 - singleSegment + DICTIONARY_ID_BYTES[byte & 3]! + contentSizeBytes
    this.#checksumBytes = byte & 4
    this.#fieldBytes = 0
    this.#part = 'block'
  }

  #readBlockHeader(byte: number): void {
    this.#field |= byte << (8 * this.#fieldBytes++)
    if (this.#fieldBytes < BLOCK_HEADER_BYTES) return
    const type = (this.#field >> 1) & 3
    if (type === RESERVED_BLOCK) throw new LogDamage(because('frame-block'), this.frameStart)
    this.#skip = type === RUN_BLOCK ? 1 : this.#field >> 3
    if (this.#field & 1) {
      this.#skip += this.#checksumBytes
      this.#part = 'closing'
    }
    this.#field = this.#fieldBytes = 0
  }
}

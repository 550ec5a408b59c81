import { getHeapStatistics } from 'node:v8'
import { Refusal } from '../base/refusal.ts'
import { because } from '../wording/index.ts'
import type { FrameDecoder } from './zstd-decoder.ts'
import { LogDamage } from './damage.ts'
import { FrameWalker } from './frames.ts'
import type { Encoding } from './layout.ts'
import { borrowDecoder, borrowMemory, returnDecoder, returnMemory } from './spares.ts'

export const NEWLINE = 0x0a
/** V8 cannot parse a string much longer than twice 256 MiB, and a row is on the heap several times over. */
const MAX_ROW_BYTES = 2 ** Math.min(28, Math.floor(Math.log2(getHeapStatistics().heap_size_limit / 8)))
const BATCH_BYTES = 256 * 2 ** 10

export interface Batch {
  /** Whole lines. The memory is reused, so it is valid only until the next batch is asked for. */
  text: Buffer
  /** The source offset that this batch and those before it account for. Absent in the middle of a frame. */
  end?: number
  /** On the last batch of a source that was cut short: what it holds of its last line, possibly nothing. */
  tornLine?: Buffer
}

/** Turns the bytes of a log, cut anywhere, into batches of lines. Its memory is one batch, or the longest line. */
export interface BatchDecoder {
  push(chunk: Buffer): Iterable<Batch>
  finish(): Iterable<Batch>
  close(): void
}

export function batchDecoder(encoding: Encoding, start = 0, frames?: () => FrameDecoder): BatchDecoder {
  return encoding === 'zstd' ? new ZstdBatches(start, frames?.()) : new PlainBatches(start)
}

class LineBuffer {
  #memory = borrowMemory()
  /** Opens onto the memory a batch at a time, so that a long row never has many other large ones behind it. */
  bytes = this.#memory
  length = 0
  /** No line ends before this. */
  #searched = 0

  get wholeLinesEnd(): number {
    return this.bytes.subarray(0, this.length).lastIndexOf(NEWLINE) + 1
  }

  /** How much to hand on now that the buffer is full. Zero when it has grown instead. */
  makeRoom(): number {
    if (this.length > BATCH_BYTES) {
      if (this.bytes.includes(NEWLINE, this.#searched)) return this.wholeLinesEnd
      this.#searched = this.length
    }
    if (this.length >= MAX_ROW_BYTES)
      throw new Refusal(413, 'limit-exceeded', because('row-too-long', { limit: MAX_ROW_BYTES / 2 ** 20 }))
    if (this.length === this.#memory.length) this.#memory = Buffer.concat([this.bytes], this.length * 2)
    this.bytes = this.#memory.subarray(0, this.length + BATCH_BYTES)
    return 0
  }

  *take(length: number, position: Omit<Batch, 'text'>): Generator<Batch> {
    yield { text: this.bytes.subarray(0, length), ...position }
    this.bytes.copyWithin(0, length, this.length)
    this.length -= length
    this.#searched = 0
    // One long row must not make every later batch as large.
    if (this.bytes.length > 2 * BATCH_BYTES && this.length < BATCH_BYTES) {
      this.bytes = this.#memory = Buffer.concat([this.bytes], 2 * BATCH_BYTES)
    }
  }

  /** After the last batch has been handed on, and the next was asked for. */
  release(): void {
    if (this.#memory.length <= 2 * BATCH_BYTES) returnMemory(this.#memory)
  }

  *takeTorn(end: number): Generator<Batch> {
    const whole = this.wholeLinesEnd
    yield* this.take(whole, { end, tornLine: this.bytes.subarray(whole, this.length) })
  }
}

class PlainBatches implements BatchDecoder {
  readonly #lines = new LineBuffer()
  #position: number

  constructor(start: number) {
    this.#position = start
  }

  *push(chunk: Buffer): Generator<Batch> {
    const lines = this.#lines
    for (let at = 0; at < chunk.length;) {
      const copied = chunk.copy(lines.bytes, lines.length, at)
      at += copied
      lines.length += copied
      this.#position += copied
      if (lines.length === lines.bytes.length) yield* this.#take(lines.makeRoom())
    }
  }

  *finish(): Generator<Batch> {
    yield* this.#take(this.#lines.wholeLinesEnd)
    if (this.#lines.length > 0) yield* this.#lines.takeTorn(this.#position)
    else this.#lines.release()
  }

  close(): void {}

  *#take(length: number): Generator<Batch> {
    if (length > 0) yield* this.#lines.take(length, { end: this.#position - this.#lines.length + length })
  }
}

class ZstdBatches implements BatchDecoder {
  readonly #lines = new LineBuffer()
  readonly #walker: FrameWalker
  readonly #decoder: FrameDecoder
  #position: number
  /** How much of the buffer came from complete frames and ends a line, and the source offset after those frames. */
  #soundLength = 0
  #soundEnd: number
  #reportedEnd: number
  /** The host forgives a last frame that is both cut short and garbled, so a fault waits until its frame ends. */
  #fault: LogDamage | undefined

  readonly #isBorrowed: boolean
  #state: 'reading' | 'drained' | 'closed' = 'reading'

  constructor(start: number, decoder: FrameDecoder | undefined) {
    this.#walker = new FrameWalker(start)
    this.#isBorrowed = !decoder
    this.#decoder = decoder ?? borrowDecoder()
    this.#position = this.#soundEnd = this.#reportedEnd = start
  }

  *push(chunk: Buffer): Generator<Batch> {
    const lines = this.#lines
    this.#position += chunk.length
    try {
      for (let at = 0; at < chunk.length;) {
        const frameStart = this.#walker.frameStart
        const frameEnd = this.#walker.advance(chunk, at)
        const end = frameEnd < 0 ? chunk.length : frameEnd
        this.#decoder.feed(chunk, at, end, frameEnd >= 0)
        at = end
        while (this.#drain(frameStart)) yield* this.#makeRoom()
        if (frameEnd < 0) return
        if (this.#fault) throw this.#fault
        if (lines.length > 0 && lines.bytes[lines.length - 1] !== NEWLINE) continue
        this.#soundLength = lines.length
        this.#soundEnd = this.#walker.frameStart
        if (lines.length >= BATCH_BYTES) yield* this.#takeSound()
      }
    } catch (error) {
      // A repair keeps everything before the damage.
      yield* this.#takeSound()
      throw error
    }
  }

  *finish(): Generator<Batch> {
    yield* this.#takeSound()
    if (this.#walker.insideFrame) {
      this.#decoder.feed(Buffer.alloc(0), 0, 0, true)
      while (this.#drain(this.#walker.frameStart)) yield* this.#makeRoom()
      if (this.#fault) this.#lines.length = 0
      yield* this.#lines.takeTorn(this.#position)
    } else if (this.#lines.length > 0) {
      throw new LogDamage(because('row-cut'), this.#soundEnd)
    } else if (!this.#fault && this.#walker.frameStart === this.#position) {
      this.#state = 'drained'
      this.#lines.release()
    }
  }

  close(): void {
    if (this.#state === 'drained' && this.#isBorrowed) returnDecoder(this.#decoder)
    else if (this.#state !== 'closed') this.#decoder.close()
    this.#state = 'closed'
  }

  /** True when the buffer is full and the decoder may hold more. */
  #drain(frameStart: number): boolean {
    const lines = this.#lines
    try {
      if (!this.#fault) lines.length += this.#decoder.drain(lines.bytes, lines.length)
    } catch (error) {
      this.#fault = new LogDamage(because('frame-garbled'), frameStart, error)
    }
    return !this.#fault && lines.length === lines.bytes.length
  }

  *#makeRoom(): Generator<Batch> {
    const length = this.#lines.makeRoom()
    if (length === 0) return
    const hasSoundLines = this.#soundLength > 0
    yield* this.#takeSound()
    if (!hasSoundLines) yield* this.#lines.take(length, {})
  }

  *#takeSound(): Generator<Batch> {
    if (this.#reportedEnd === this.#soundEnd) return
    const length = this.#soundLength
    this.#soundLength = 0
    this.#reportedEnd = this.#soundEnd
    yield* this.#lines.take(length, { end: this.#soundEnd })
  }
}

// The text of a session's messages as search keeps it. It is only a copy: a file that is not right is made again.
import { crc32 } from 'node:zlib'
import { NEWLINE } from '@dsh-housekeeping/core/session-log'
import { fold } from '@dsh-housekeeping/transcript/matching'
import type { Position } from '@dsh-housekeeping/transcript/model'

/** Raise it whenever the same log would give other texts or another numbering. */
const FORMAT = 1

/** A run of messages that the rest of its log cannot change. */
export interface PartRef {
  token: string
  /** Where to go on reading. Absent in the middle of a frame. */
  resume?: { offset: number; seal: string; position: Position } | undefined
}

/** The first file of a session, which has its last messages and names the parts with the others. */
export interface Head {
  /** Of the log that it covers. Null while that is still being read. */
  stamp: string | null
  /** The log's file. DSH only appends to one, and whatever rewrites a log makes another. */
  file?: { name: string; inode: number } | undefined
  parts: PartRef[]
  title: string | null
  lastActivityAt: number
  damaged: boolean
}

export interface About {
  /** The index of the first message. */
  first: number
  /** Its head knows a part by the token, so one from another reading is never mixed in. */
  part?: { number: number; token: string } | undefined
  head?: Head | undefined
}

interface Outline extends About {
  /** In bytes: of the folded messages together, and of each message. */
  foldedSize: number
  sizes: number[]
}

const SEPARATOR = '\0'

const preambleFor = (body: Buffer) => `search ${FORMAT} ${crc32(body).toString(16).padStart(8, '0')}\n`

const PREAMBLE_SIZE = preambleFor(Buffer.alloc(0)).length

/**
 * A run of messages. Its file has a line with the format and a checksum, a line of JSON, the folded messages and then
 * the messages as shown, so that a search folds nothing, and decodes only what may match.
 */
export class StoredText {
  readonly about: About
  readonly bytes: Buffer
  readonly #folded: Buffer
  readonly #sizes: number[]
  readonly #textsStart: number

  private constructor(bytes: Buffer, outline: Outline, foldedStart: number) {
    this.about = outline
    this.bytes = bytes
    this.#sizes = outline.sizes
    this.#textsStart = foldedStart + outline.foldedSize
    this.#folded = bytes.subarray(foldedStart, this.#textsStart)
  }

  static of(about: About, texts: readonly string[]): StoredText {
    const joined = texts.map((text) => fold(text).replaceAll(SEPARATOR, ' ')).join(SEPARATOR)
    const outline = {
      ...about,
      foldedSize: Buffer.byteLength(joined),
      sizes: texts.map((text) => Buffer.byteLength(text)),
    }
    const line = `${JSON.stringify(outline)}\n`
    const foldedStart = PREAMBLE_SIZE + Buffer.byteLength(line)
    const bytes = Buffer.allocUnsafeSlow(
      outline.sizes.reduce((sum, size) => sum + size, foldedStart + outline.foldedSize),
    )
    let at = PREAMBLE_SIZE
    for (const text of [line, joined, ...texts]) at += bytes.write(text, at)
    bytes.write(preambleFor(bytes.subarray(PREAMBLE_SIZE)))
    return new StoredText(bytes, outline, foldedStart)
  }

  /** Undefined for a file that is torn, edited or of another format. */
  static parse(bytes: Buffer): StoredText | undefined {
    if (bytes.toString('latin1', 0, PREAMBLE_SIZE) !== preambleFor(bytes.subarray(PREAMBLE_SIZE))) return undefined
    const foldedStart = bytes.indexOf(NEWLINE, PREAMBLE_SIZE) + 1
    return new StoredText(bytes, JSON.parse(bytes.toString('utf8', PREAMBLE_SIZE, foldedStart)) as Outline, foldedStart)
  }

  /** Whether any of the folded messages has this text. */
  includes(text: string): boolean {
    return this.#folded.includes(text)
  }

  foldedMessages(): string[] {
    return this.#folded.toString().split(SEPARATOR, this.#sizes.length)
  }

  textAt(at: number): string {
    const start = this.#sizes.slice(0, at).reduce((sum, size) => sum + size, this.#textsStart)
    return this.bytes.toString('utf8', start, start + this.#sizes[at]!)
  }
}

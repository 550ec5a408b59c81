import { isUtf8 } from 'node:buffer'
import { decodeLog, NEWLINE, type Batch, type Encoding } from '@dsh-housekeeping/core/session-log'
import { why } from '../wording.ts'
import type { Allowance } from './allowance.ts'
import { badInput, placed } from './faults.ts'
import type { SourceFile } from './files.ts'

const ZSTD_MAGIC = Buffer.from([0x28, 0xb5, 0x2f, 0xfd])

export interface Line {
  /** Counted from 1, blank lines included, as an editor would. */
  number: number
  /** Without a BOM, padding or its line ending. Never empty. */
  text: string
}

export interface LineBatch {
  lines: Line[]
  /** The same lines, each ending in a newline. Valid only until the next batch is asked for. */
  bytes: Buffer
  /** A log from a store stops inside its last write. DSH drops such a tail too. */
  torn: boolean
}

export const joinLines = (lines: readonly Line[]): Buffer => Buffer.from(lines.map(({ text }) => `${text}\n`).join(''))

/** Reads a log, compressed or not, the same however an editor or another system has saved it. */
export class LogReader {
  readonly entry: SourceFile
  readonly #allowance: Allowance
  /** A log is read more than once, and counts towards the limit once. */
  #counted: number

  constructor(entry: SourceFile, allowance: Allowance) {
    this.entry = entry
    this.#allowance = allowance
    this.#counted = entry.size
  }

  /** The lines as they are, for a log that DSH wrote and nobody has edited. */
  async *unchecked(
    signal: AbortSignal,
    onBytes?: (bytes: number) => void,
  ): AsyncGenerator<Batch & { encoding: Encoding }> {
    const source = this.entry.read()[Symbol.asyncIterator]()
    let bytes = 0
    try {
      const first = await source.next()
      if (first.done) return
      const encoding = first.value.subarray(0, ZSTD_MAGIC.length).equals(ZSTD_MAGIC) ? 'zstd' : 'plain'
      const chunks = async function* () {
        for (let next: IteratorResult<Buffer> = first; !next.done; next = await source.next()) {
          onBytes?.(next.value.length)
          yield next.value
        }
      }
      for await (const batch of decodeLog(chunks(), encoding, { signal })) {
        this.#count((bytes += batch.text.length))
        yield { ...batch, encoding }
      }
    } finally {
      await source.return?.()
    }
  }

  async *batches(signal: AbortSignal, onBytes?: (bytes: number) => void): AsyncGenerator<LineBatch> {
    const position = { line: 0 }
    try {
      for await (const { text, tornLine, encoding } of this.unchecked(signal, onBytes)) {
        // A plain file may simply lack its last newline; if the line is cut, it will not parse.
        const whole = tornLine && encoding === 'plain' ? Buffer.concat([text, tornLine, Buffer.of(NEWLINE)]) : text
        yield { ...this.#split(whole, position), torn: tornLine !== undefined && encoding === 'zstd' }
      }
    } catch (error) {
      throw placed(error, { entry: this.entry.label, line: position.line + 1 })
    }
  }

  #count(bytes: number): void {
    if (bytes <= this.#counted) return
    this.#allowance.takeBytes(this.entry.label, bytes - this.#counted)
    this.#counted = bytes
  }

  #split(bytes: Buffer, position: { line: number }): Omit<LineBatch, 'torn'> {
    const lines: Line[] = []
    const isText = isUtf8(bytes)
    let isClean = true
    for (let start = 0, end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      const number = ++position.line
      if (!isText && !isUtf8(bytes.subarray(start, end))) {
        throw badInput('invalid-log', { entry: this.entry.label, line: number }, why('not-utf8'), why('save-as-utf8'))
      }
      const stored = bytes.toString('utf8', start, end)
      const text = stored.trim()
      if (text !== '') lines.push({ number, text })
      isClean &&= text !== '' && text.length === stored.length
    }
    return { lines, bytes: isClean ? bytes : joinLines(lines) }
  }
}

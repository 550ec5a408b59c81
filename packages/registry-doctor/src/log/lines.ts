import { createZstdDecompress } from 'node:zlib'
import { pace } from '@dsh-housekeeping/core/base'
import {
  decodeLog,
  isPacked,
  NEWLINE,
  parseLine,
  readRange,
  seqRangeOf,
  type LogDamage,
  type Row,
} from '@dsh-housekeeping/core/session-log'
import { FRAME_MAGIC, linesOf, salvage, type Body } from './salvage.ts'

const CHECKSUM_FLAG = 0x04

/** What a damaged frame decodes to when its checksum is not asked. */
async function* unverified(path: string, start: number, end: number): AsyncGenerator<Buffer> {
  const decoder = createZstdDecompress()
  async function feed() {
    let isFirst = true
    for await (const chunk of readRange(path, start, end)) {
      const bytes = Buffer.from(chunk)
      if (isFirst && FRAME_MAGIC.copy(bytes) < bytes.length) bytes[FRAME_MAGIC.length]! &= ~CHECKSUM_FLAG
      isFirst = false
      await new Promise((written) => decoder.write(bytes, written))
    }
    decoder.end()
  }
  feed().catch((error: Error) => decoder.destroy(error))
  try {
    yield* decoder
  } catch (error) {
    // A frame is expected to fail somewhere. The disk is not.
    if (Object.hasOwn(error as object, 'syscall')) throw error
  }
}

export type BodyLines =
  /** `stored` is the range of whole frames that hold these lines and nothing else, where there is one. */
  { lines: string[]; verified: boolean; stored?: { start: number; end: number } } | { damage: LogDamage }

/**
 * Every readable line after the header. Those since the last `verified` ones, up to a damage, are of the damaged frame
 * and may be garbled. Each pass over a file numbers them alike.
 */
export async function* bodyLines(body: Body, signal?: AbortSignal): AsyncGenerator<BodyLines> {
  let skip = body.startsWithHeader ? 1 : 0
  let sinceVerified = 0
  let previous: { from: number; end: number | undefined } | undefined
  const wanted = (text: Buffer) => [...linesOf(text)].filter((line) => line !== '' && skip-- <= 0)
  for await (const piece of salvage(body, signal)) {
    if ('damage' in piece) {
      const { start, end } = piece.frame
      skip = sinceVerified + Number(!!body.startsWithHeader && start === body.bodyStart)
      for await (const { text } of decodeLog(unverified(body.path, start, end), 'plain', { signal }))
        yield { lines: wanted(text), verified: false }
      skip = sinceVerified = 0
      yield piece
      continue
    }
    const { text, from, end, tornLine } = piece
    // An editor may have dropped the last newline; a row that is really cut short fails to parse later.
    const lines = wanted(tornLine ? Buffer.concat([text, tornLine, Buffer.of(NEWLINE)]) : text)
    const start = previous?.from === from ? previous.end : from
    const isExact = !tornLine && lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0) === text.length
    sinceVerified = end === undefined ? sinceVerified + lines.length : 0
    yield {
      lines,
      verified: end !== undefined,
      ...(isExact && start !== undefined && end !== undefined && { stored: { start, end } }),
    }
    previous = { from, end }
  }
}

/** The lines of a body that `wanted` picks by their number, in batches. */
export async function* pickLines(body: Body, wanted: (line: number) => unknown): AsyncGenerator<string[]> {
  let number = 0
  for await (const piece of bodyLines(body)) if ('lines' in piece) yield piece.lines.filter(() => wanted(number++))
}

export interface NumberedRow {
  number: number
  line: string
  row: Row | undefined
}

/** `from` is the number of the first line of the damaged frame. */
export type NumberedRows = { rows: NumberedRow[] } | { damage: LogDamage; from: number }

/** The same parsed. A row whose seq disagrees with both its neighbours, while they agree, has theirs. */
export async function* numberedRows(
  body: Body,
  wanted: (line: number) => unknown,
  signal?: AbortSignal,
): AsyncGenerator<NumberedRows> {
  let [count, verified, expected] = [0, 0, 0]
  let held: NumberedRow | undefined

  function release(following?: Row): NumberedRow[] {
    const row = held?.row
    if (row) {
      const key = isPacked(row) ? 'seq0' : 'seq'
      const size = seqRangeOf({ ...row, [key]: 0 })?.count ?? 0
      const after = following && seqRangeOf(following)?.first
      if (size > 0 && (after === expected + size || !seqRangeOf(row))) row[key] = expected
      if (size > 0) expected = (row[key] as number) + size
    }
    return held ? [held] : []
  }

  for await (const piece of bodyLines(body, signal)) {
    if ('damage' in piece) {
      yield { rows: release() }
      held = undefined
      yield { damage: piece.damage, from: verified }
      verified = count
      continue
    }
    const rows: NumberedRow[] = []
    for (const line of piece.lines) {
      const number = count++
      if (!wanted(number)) continue
      const row = parseLine(line)
      rows.push(...release(row))
      held = { number, line, row }
    }
    if (piece.verified) verified = count
    await pace(signal)
    yield { rows }
  }
  yield { rows: release() }
}

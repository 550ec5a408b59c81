// The one pass over an incoming log, for the preview and for the import: parse, rewrite, check, hand on.
import { createHash } from 'node:crypto'
import { messageOf } from '@dsh-housekeeping/core/base'
import { UnknownEventType } from '@dsh-housekeeping/core/verdict'
import type { LogFormat } from '@dsh-housekeeping/core/host'
import {
  attachmentsOf,
  isPacked,
  isRecord,
  LogDigest,
  plainChunkRange,
  seqRangeOf,
  type AttachmentBlock,
  type Row,
} from '@dsh-housekeeping/core/session-log'
import type { Adjustment } from '../protocol.ts'
import type { IncomingLog } from '../source/contents.ts'
import { badInput, quoted, type Place } from '../source/faults.ts'
import { joinLines, type Line } from '../source/lines.ts'
import { PendingWork } from './pending-work.ts'
import { PermissionCap, type Ceiling } from './permission-cap.ts'

export interface PassContext {
  format: LogFormat
  ceiling: Ceiling
  signal: AbortSignal
}

export interface PassOptions {
  /** Changes a row in place, and says whether it did. Packed rows hold nothing but text, and are not offered. */
  rewrite?: (row: Row) => boolean
  /** Sees each checked row that is not packed. */
  observe?: (row: Row) => void
  /** Gets the rows after the header, ready to store. */
  write?: (lines: Buffer) => Promise<void>
  onBytes?: (bytes: number) => void
}

export interface Reference {
  block: AttachmentBlock
  place: Place
}

export interface LogReport {
  digest: LogDigest
  bytes: number
  updatedAt: number
  /** By `referenceKey`. */
  references: Map<string, Reference>
  adjustments: Adjustment[]
}

/** Equal for references that the host treats alike. An image's name is only a label; a file's is part of its path. */
export const referenceKey = ({ type, attachment: ref }: AttachmentBlock): string =>
  JSON.stringify([type, ref.attachmentId, ref.bytes, ref.mediaType, ref.width, ref.height, type === 'file' && ref.name])

function refusalFor(error: unknown, place: Place): Error {
  if (!(error instanceof UnknownEventType)) return badInput('invalid-log', place, messageOf(error))
  const nextStep = 'Upgrade DSH, or install the plugin that wrote it, then import it again.'
  return badInput('unknown-event', place, `this DSH does not know the event type ${quoted(error.type)}`, nextStep)
}

function parseRow(text: string): Row {
  let row: unknown
  try {
    row = JSON.parse(text)
  } catch {
    throw new Error('the line is not JSON, or it was cut off')
  }
  if (!isRecord(row) || typeof row.type !== 'string') throw new Error('the line is not an event')
  if (row.type === 'session') throw new Error('a second log starts here, and each needs a file of its own')
  return row as Row
}

export async function passOver(
  { header, entry, reader, listing }: IncomingLog,
  { format, ceiling, signal }: PassContext,
  { rewrite, observe, write, onBytes }: PassOptions = {},
): Promise<LogReport> {
  const check = format.check(header)
  const permissions = new PermissionCap(header, ceiling)
  const pending = new PendingWork(header, format.inheritsQueue)
  const checksum = listing && createHash('sha256')
  const digest = new LogDigest()
  const references = new Map<string, Reference>()
  let lastLine: Line | undefined
  let lineNumber = 0
  let size = 0
  let isTorn = false

  /** Says whether the line changed. */
  function take(line: Line): boolean {
    lastLine = line
    const packed = check.addPacked && plainChunkRange(line.text)
    if (packed) {
      check.addPacked?.(packed)
      return false
    }
    const row = parseRow(line.text)
    if (isPacked(row)) {
      check.add(row)
      return false
    }
    for (const block of attachmentsOf(row)) {
      const key = referenceKey(block)
      if (!references.has(key))
        references.set(key, { block: { ...block }, place: { entry: entry.label, line: line.number } })
    }
    const changed = [permissions.cap(row), rewrite?.(row)].includes(true)
    if (changed) line.text = JSON.stringify(row)
    check.add(row)
    pending.follow(row)
    digest.addRow(row)
    observe?.(row)
    return changed
  }

  function blamingTheLine<Result>(step: () => Result): Result {
    try {
      return step()
    } catch (error) {
      throw refusalFor(error, { entry: entry.label, line: lineNumber })
    }
  }

  for await (const { lines, bytes, torn } of reader.batches(signal, onBytes)) {
    checksum?.update(bytes)
    size += bytes.length
    isTorn ||= torn
    let changed = lineNumber === 0 && lines.length > 0
    if (changed) lineNumber = lines.shift()!.number
    blamingTheLine(() => {
      for (const line of lines) {
        lineNumber = line.number
        if (take(line)) changed = true
      }
    })
    await write?.(changed ? joinLines(lines) : bytes)
  }
  blamingTheLine(() => check.finish())
  if (checksum && checksum.digest('hex') !== listing.sha256) {
    throw badInput('hash-mismatch', { entry: entry.label }, 'its SHA-256 is not the one in the manifest')
  }

  const last = lastLine && parseRow(lastLine.text)
  const { first = 0, count = 0 } = (last && seqRangeOf(last)) ?? {}
  const time = Number(last?.time ?? last?.time0 ?? header.createdAt)
  const closing = [...permissions.closingEvents(), ...pending.closingEvents()].map(
    ({ type, data }, index) => `${JSON.stringify({ type, seq: first + count + index, time, data })}\n`,
  )
  await write?.(Buffer.from(closing.join('')))
  const adjustments = [...permissions.adjustments, ...pending.adjustments, ...(isTorn ? (['torn-tail'] as const) : [])]
  return { digest, bytes: size, updatedAt: digest.lastPromptAt ?? header.createdAt, references, adjustments }
}

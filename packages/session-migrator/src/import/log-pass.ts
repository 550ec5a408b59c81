// The one pass over an incoming log, for the preview and for the import: parse, rewrite, check, hand on.
import { createHash } from 'node:crypto'
import type { LogFormat } from '@dsh-housekeeping/core/host'
import { LogMender } from '@dsh-housekeeping/core/mend'
import {
  attachmentsOf,
  isPacked,
  LogDigest,
  parseLine,
  type AttachmentBlock,
  type Row,
} from '@dsh-housekeeping/core/session-log'
import { LogVerdict, type Fault } from '@dsh-housekeeping/core/verdict'
import type { Adjustment } from '../protocol.ts'
import type { IncomingLog } from '../source/contents.ts'
import { asInputFault, badInput, placed, type Place } from '../source/faults.ts'
import { joinLines, type Line } from '../source/lines.ts'
import { why } from '../wording.ts'
import { Delegations } from './delegations.ts'
import { titleEvent, type Title } from './history.ts'
import { PendingWork } from './pending-work.ts'
import { PermissionCap, type Ceiling } from './permission-cap.ts'

export interface PassContext {
  format: LogFormat
  ceiling: Ceiling
  /** Marks events of a type that this DSH does not know as ones to pass over, instead of refusing them. */
  skipUnknown: boolean
  signal: AbortSignal
}

export interface PassOptions {
  /** Changes a row in place, and says whether it did. Packed rows hold nothing but text, and are not offered. */
  rewrite?: (row: Row) => boolean
  /** Sees each checked row that is not packed. */
  observe?: (row: Row) => void
  /** Gets the rows after the header, ready to store. */
  write?: (lines: Buffer) => Promise<void>
  onBytes?: ((bytes: number) => void) | undefined
  /** Hears each title, so that a log which is refused further on still has a name. */
  onTitle?: ((title: string) => void) | undefined
  /** Refuses what could be mended. */
  asItIs?: boolean
  /** The title that it is to end with. */
  title?: Title | undefined
  /** Events of the log that it replaces, to be kept at its end. */
  keeping?: readonly Row[] | undefined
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
  /** The types that were marked to be passed over. */
  unknownEvents: string[]
  /** How many it started. */
  subagents: number
}

/** Equal for references that the host treats alike. An image's name is only a label; a file's is part of its path. */
export const referenceKey = ({ type, attachment: ref }: AttachmentBlock): string =>
  JSON.stringify([type, ref.attachmentId, ref.bytes, ref.mediaType, ref.width, ref.height, type === 'file' && ref.name])

export async function passOver(
  { header, entry, reader, listing }: IncomingLog,
  { format, ceiling, skipUnknown, signal }: PassContext,
  { rewrite, observe, write, onBytes, onTitle, title, keeping = [], asItIs }: PassOptions = {},
): Promise<LogReport> {
  const verdict = new LogVerdict(header, format.dsh)
  const mender = new LogMender(header, { dsh: format.dsh, markIgnorable: skipUnknown || undefined })
  const permissions = new PermissionCap(header, ceiling)
  const pending = new PendingWork(header, format.inheritsQueue)
  const delegations = new Delegations(header)
  const unknownEvents = new Set<string>()
  const checksum = listing && createHash('sha256')
  const digest = new LogDigest()
  const references = new Map<string, Reference>()
  let time = header.createdAt
  let lineNumber = 0
  let size = 0
  let isTorn = false
  let wasMended = false

  function refuse(fault: Fault | undefined): void {
    if (!fault) return
    const place = { entry: entry.label, line: lineNumber }
    throw fault.reason.code === 'event-unknown'
      ? badInput('unknown-event', place, fault.reason, why('skip-or-install'))
      : badInput('invalid-log', place, fault.reason)
  }

  /** Says whether the line changed. */
  function take(line: Line): boolean {
    const row = parseLine(line.text)
    if (!row) {
      refuse(verdict.add(row))
      return false
    }
    const isUnknown = row.ignorable !== true && !verdict.knows(row)
    const mended = !asItIs && mender.mend(row)
    if (isUnknown) unknownEvents.add(row.type.slice(0, 100))
    else wasMended ||= mended
    time = row.time ?? (row.time0 as number)
    if (isPacked(row)) {
      if (mended) line.text = JSON.stringify(row)
      refuse(verdict.add(row))
      return mended
    }
    for (const block of attachmentsOf(row)) {
      const key = referenceKey(block)
      if (!references.has(key))
        references.set(key, { block: { ...block }, place: { entry: entry.label, line: line.number } })
    }
    const changed = [mended, permissions.cap(row), rewrite?.(row)].includes(true)
    if (changed) line.text = JSON.stringify(row)
    refuse(verdict.add(row))
    pending.follow(row)
    delegations.follow(row)
    digest.addRow(row)
    if (row.type === 'session/title' && digest.title) onTitle?.(digest.title)
    observe?.(row)
    return changed
  }

  for await (const { lines, bytes, torn } of reader.batches(signal, onBytes)) {
    checksum?.update(bytes)
    size += bytes.length
    isTorn ||= torn
    let changed = lineNumber === 0 && lines.length > 0
    if (changed) lineNumber = lines.shift()!.number
    try {
      for (const line of lines) {
        lineNumber = line.number
        if (take(line)) changed = true
      }
    } catch (error) {
      throw placed(error, { entry: entry.label, line: lineNumber })
    }
    await write?.(changed ? joinLines(lines) : bytes)
  }
  refuse(verdict.finish())
  if (checksum && checksum.digest('hex') !== listing.sha256) {
    throw badInput('hash-mismatch', { entry: entry.label }, why('not-as-listed'))
  }

  const renaming = title && title.title !== digest.title ? [titleEvent(title)] : []
  const closing = [...permissions.closingEvents(), ...pending.closingEvents(), ...keeping, ...renaming].map(
    (event: Row, index): Row => ({
      type: event.type,
      seq: verdict.next + index,
      time: event.time ?? time,
      data: event.data,
    }),
  )
  for (const row of closing) digest.addRow(row)
  await write?.(Buffer.from(closing.map((row) => `${JSON.stringify(row)}\n`).join('')))
  return {
    digest,
    bytes: size,
    // A fork's inherited prompts are older than the fork.
    updatedAt: Math.max(digest.lastPromptAt ?? 0, header.createdAt),
    references,
    adjustments: [
      ...permissions.adjustments,
      ...pending.adjustments,
      ...(isTorn ? (['torn-tail'] as const) : []),
      ...(wasMended ? (['mended'] as const) : []),
    ],
    unknownEvents: [...unknownEvents],
    subagents: delegations.started,
  }
}

/** Few logs need mending, and looking for what to mend takes a fifth of a pass. So it waits for a refusal. */
export const mendingIfRefused = <Result>(pass: (asItIs: boolean) => Promise<Result>): Promise<Result> =>
  pass(true).catch((error: unknown) => asInputFault(error) && pass(false))

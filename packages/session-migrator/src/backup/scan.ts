// One pass over a log, which checks each frame and finds what the backup has to know of it.
import { hash } from 'node:crypto'
import { reasonOf, Refusal } from '@dsh-housekeeping/core/base'
import {
  ATTACHMENT_MARK,
  attachmentsOf,
  decodeLog,
  isTopLevel,
  LogDamage,
  LogDigest,
  NEWEST_FORMAT,
  NEWLINE,
  parseLogFileName,
  parseRow,
  valueAt,
  type AttachmentBlock,
  type Header,
  type Row,
} from '@dsh-housekeeping/core/session-log'
import { isMessage, LogVerdict, messageIn } from '@dsh-housekeeping/core/verdict'
import { because, type Reason } from '@dsh-housekeeping/core/wording'
import { textsOf } from '../import/history.ts'
import type { Copy } from './format.ts'
import { why } from './wording.ts'

export interface Scan {
  /** Undefined without a whole header. */
  about: Omit<Copy, 'pieces' | 'fault'> | undefined
  /** Where the last whole write ends. DSH may be in the middle of the next. */
  end: number
  fault: Reason | undefined
  /** DSH makes one for the New Session screen, before anything is said. */
  isBlank: boolean
}

function headerIn(row: Row | undefined, id: string): Header {
  const { type, ...header } = row ?? ({} as Row)
  if (type === 'session' && header.id === id && [header.version, header.createdAt].every(Number.isSafeInteger))
    return header as Header
  throw new LogDamage(why('backup-other-header'))
}

/** Looking for the capital letter is ten times as fast as looking for the whole mark. */
const MARK_END = Buffer.from('Id"')

function* attachmentsIn(text: Buffer): Generator<AttachmentBlock> {
  for (let at = 0; (at = text.indexOf(MARK_END, at + 1)) >= 0;) {
    const end = at + MARK_END.length
    if (text.toString('latin1', end - ATTACHMENT_MARK.length, end) !== ATTACHMENT_MARK) continue
    const row = parseRow(text, text.lastIndexOf(NEWLINE, at) + 1, (at = text.indexOf(NEWLINE, at)))
    if (row) yield* attachmentsOf(row)
  }
}

/** Judges every row. That is only needed where a log could take the place of a copy that the backup has. */
export class History {
  /** A hash for each message, which a move or a change of format leaves the same. */
  readonly messages = new Set<string>()
  events = 0
  fault: Reason | undefined
  #verdict: LogVerdict | undefined

  add(header: Header, text: Buffer): void {
    const verdict = (this.#verdict ??= new LogVerdict(header, undefined))
    for (let start = 0, end; (end = text.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      const row = parseRow(text, start, end)
      const found = header.version > NEWEST_FORMAT ? undefined : verdict.add(row)
      // Another plugin's event is no damage.
      if (found && found.reason.code !== 'event-unknown')
        this.fault ??= because('at-event', { fault: found.reason, seq: found.seq })
      if (row && isMessage(row))
        this.messages.add(
          hash('sha1', JSON.stringify([row.time, textsOf(valueAt(messageIn(row), 'content'))]), 'base64'),
        )
    }
    this.events = verdict.next
  }

  holds(other: History): boolean {
    return [...other.messages].every((message) => this.messages.has(message))
  }
}

/** Damage is part of the result. It throws only when the bytes cannot be read. */
export async function scanLog(
  { id, name }: { id: string; name: string },
  chunks: AsyncIterable<Buffer>,
  { history, signal }: { history?: History | undefined; signal?: AbortSignal | undefined } = {},
): Promise<Scan> {
  const digest = new LogDigest()
  const blocks = new Map<string, AttachmentBlock>()
  let header: Header | undefined
  let fault: Reason | undefined
  let end = 0
  let isInsideFrame = false
  try {
    for await (const batch of decodeLog(chunks, parseLogFileName(name)!.encoding, { signal })) {
      let { text } = batch
      if (!header && text.length > 0) {
        header = headerIn(parseRow(text, 0, text.indexOf(NEWLINE)), id)
        text = text.subarray(text.indexOf(NEWLINE) + 1)
      }
      digest.addLines(text)
      for (const { type, attachment } of attachmentsIn(text))
        blocks.set(`${attachment.attachmentId}/${type === 'file' ? String(attachment.name) : ''}`, { type, attachment })
      if (header) history?.add(header, text)
      // DSH keeps the whole lines of a frame that was cut short, so such a frame counts once it has any.
      if (!batch.tornLine || text.length > 0 || isInsideFrame) end = batch.end ?? end
      isInsideFrame = batch.end === undefined
    }
  } catch (error) {
    if (!(error instanceof LogDamage || (error instanceof Refusal && error.code === 'limit-exceeded'))) throw error
    fault = reasonOf(error)
  }
  const { title, turns, messageTime } = digest
  const about = header && {
    name,
    header,
    title,
    turns,
    updatedAt: Number.isFinite(messageTime) ? messageTime! : header.createdAt,
    attachments: [...blocks.values()],
  }
  const isBlank = !header || (digest.messages === 0 && !title && isTopLevel(header) && header.version <= NEWEST_FORMAT)
  return { about, end, isBlank, fault: history?.fault ?? fault }
}

import { parseJson } from '@dsh-housekeeping/core/base'
import {
  ATTACHMENT_MARK,
  attachmentsOf,
  isPacked,
  isRecord,
  NEWEST_FORMAT,
  valueAt,
  type AttachmentBlock,
  type Header,
  type Row,
} from '@dsh-housekeeping/core/session-log'
import { isMessage, messageFault, type Fault, type SessionModule } from '@dsh-housekeeping/core/verdict'
import type { Finding } from '../protocol.ts'
import { isMarkedOnRequest, mendDelivery, mendMessage, withWholeCharacters, type Requests } from './rows.ts'

const MAX_UNKNOWN_TYPES = 20

/** A finding before it is tied to a file. */
export type Flaw = Omit<Finding, 'file'>

export interface ContentOptions extends Requests {
  /** The user's own DSH, where it is at hand. */
  dsh?: SessionModule | undefined
}

function isCutOff(text: unknown): boolean {
  try {
    return typeof text === 'string' && parseJson(text || '{}') === undefined
  } catch {
    // Too large to tell. To DSH it is only a string.
    return false
  }
}

/** Looks at what rows say, as they stream past. It keeps the first flaw of each kind. */
export class ContentCheck {
  readonly attachments = new Map<string, { block: AttachmentBlock; seq: number }>()
  readonly #flaws = new Map<string, Flaw>()
  readonly #header: Header
  readonly #options: ContentOptions
  readonly #openCalls = new Map<unknown, number>()

  constructor(header: Header, options: ContentOptions) {
    this.#header = header
    this.#options = options
  }

  get flaws(): Flaw[] {
    return [...this.#flaws.values()]
  }

  /** Mends the row in place, so that the verdict then finds only what a repair would leave. */
  add(row: Row, line: string, seq: number): void {
    if (isPacked(row)) return
    const reason = messageFault(row, this.#header)
    if (mendMessage(row, this.#header))
      this.#note({ code: 'message-shape', severity: 'will-not-load', fix: 'mend-rows', seq, reason })
    if (mendDelivery(row, this.#header))
      this.#note({ code: 'wrong-session', severity: 'will-not-load', fix: 'mend-rows', seq })
    if (withWholeCharacters(row, line)) {
      const asked = this.#options.mendText
      this.#note({
        code: 'broken-text',
        severity: asked ? 'will-not-load' : 'notice',
        fix: asked ? 'mend-rows' : 'on-request-text',
        seq,
      })
    }
    if (isMessage(row) || row.type === 'turn/end') this.#checkCalls(row, seq)
    if (!line.includes(ATTACHMENT_MARK)) return
    for (const block of attachmentsOf(row)) {
      if (!this.attachments.has(block.attachment.attachmentId))
        this.attachments.set(block.attachment.attachmentId, { block, seq })
    }
  }

  #note(flaw: Flaw): void {
    const key = `${flaw.code} ${flaw.eventType}`
    if (!this.#flaws.has(key)) this.#flaws.set(key, flaw)
  }

  addUnknown(row: Row, fault: Fault, hasDsh: boolean): void {
    if (this.#flaws.size >= MAX_UNKNOWN_TYPES) return
    const asked = isMarkedOnRequest(row, this.#options)
    // The newest format still gains types, so only the host itself can tell that one is unknown.
    const refused = asked || hasDsh || this.#header.version < NEWEST_FORMAT
    const fix = asked ? 'mend-rows' : 'on-request-ignore'
    this.#note({ code: 'unknown-event', severity: refused ? 'will-not-load' : 'notice', fix, ...fault })
  }

  #checkCalls(row: Row, seq: number): void {
    const broken = (at: number) => this.#note({ code: 'broken-tool-call', severity: 'notice', fix: 'manual', seq: at })
    if (row.type === 'turn/end') {
      for (const at of this.#openCalls.values()) broken(at)
      this.#openCalls.clear()
    } else if (row.type === 'tool/result') {
      this.#openCalls.delete(valueAt(row.data, 'message', 'source', 'callId') ?? valueAt(row.data, 'callId'))
    } else if (row.type === 'assistant/message') {
      const content = valueAt(row.data, 'message', 'content')
      for (const block of Array.isArray(content) ? content : []) {
        if (!isRecord(block) || block.type !== 'tool-call') continue
        this.#openCalls.set(block.id, seq)
        if (!block.id || isCutOff(block.arguments)) broken(seq)
      }
    }
  }
}

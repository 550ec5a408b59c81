import { parseJson } from '@dsh-housekeeping/core/base'
import { hasHalfCharacter } from '@dsh-housekeeping/core/mend'
import {
  ATTACHMENT_MARK,
  attachmentsOf,
  isRecord,
  NEWEST_FORMAT,
  valueAt,
  type AttachmentBlock,
  type Header,
  type Row,
} from '@dsh-housekeeping/core/session-log'
import { isMessage } from '@dsh-housekeeping/core/verdict'
import { because } from '@dsh-housekeeping/core/wording'
import type { Finding } from '../protocol.ts'
import { explained, why } from '../wording.ts'
import { isGone, PRESET_EVENT, type Judges, type Requests } from './rows.ts'

const MAX_UNKNOWN_TYPES = 20

/** A finding before it is tied to a file. */
export type Flaw = Omit<Finding, 'file'>

function isCutOff(text: unknown): boolean {
  try {
    return typeof text === 'string' && parseJson(text || '{}') === undefined
  } catch {
    // Too large to tell. To DSH it is only a string.
    return false
  }
}

/** Looks at what rows say, as they stream past, for what the verdict leaves open. It keeps the first flaw of each kind. */
export class ContentCheck {
  readonly attachments = new Map<string, { block: AttachmentBlock; seq: number }>()
  readonly #flaws = new Map<string, Flaw>()
  readonly #header: Header
  readonly #options: Requests & Judges
  readonly #openCalls = new Map<unknown, number>()
  #step: Record<string, unknown> | undefined
  #preset: unknown

  constructor(header: Header, options: Requests & Judges) {
    this.#header = header
    this.#options = options
    this.#preset = header.agentPreset
  }

  get flaws(): Flaw[] {
    const flaws = [...this.#flaws.values()]
    if (!isGone(this.#preset, this.#options)) return flaws
    const fix = this.#options.switchPreset ? 'switch-preset' : 'on-request-preset'
    const values = { preset: String(this.#preset).slice(0, 100), presets: this.#options.presets!.join(', ') }
    return [
      ...flaws,
      { code: 'preset-missing', severity: 'will-not-load', fix, ...explained(why('preset-gone', values)) },
    ]
  }

  /** Takes the rows that are not packed. */
  add(row: Row, line: string, seq: number): void {
    if (row.type === PRESET_EVENT) this.#preset = valueAt(row.data, 'agentPreset')
    if (hasHalfCharacter(row, line)) {
      const asked = this.#options.mendText
      const severity = asked ? 'will-not-load' : 'notice'
      this.#note({ code: 'broken-text', severity, fix: asked ? 'mend-rows' : 'on-request-text', seq })
    }
    if (this.#header.version < 4) this.#checkSteps(row, seq)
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

  addUnknown({ type: eventType }: Row, seq: number, hasDsh: boolean): void {
    if (this.#flaws.size >= MAX_UNKNOWN_TYPES) return
    const asked = this.#options.markIgnorable?.includes(eventType)
    // The newest format still gains types, so only the host itself can tell that one is unknown.
    const refused = asked || hasDsh || this.#header.version < NEWEST_FORMAT
    this.#note({
      code: 'unknown-event',
      severity: refused ? 'will-not-load' : 'notice',
      fix: asked ? 'mend-rows' : 'on-request-ignore',
      seq,
      eventType,
      reason: because('event-unknown', { type: eventType.slice(0, 300) }),
    })
  }

  /** DSH measures a conversation step by step before it compacts it, and gives up where they do not nest. */
  #checkSteps({ type, data }: Row, seq: number): void {
    if (type !== 'step/start' && type !== 'step/end' && type !== 'assistant/message') return
    const open = this.#step
    const fits =
      type === 'step/start' ? !open : open?.turn === valueAt(data, 'turn') && open?.step === valueAt(data, 'step')
    if (!fits) this.#note({ code: 'cannot-compact', severity: 'notice', fix: 'none', seq })
    if (type !== 'assistant/message') this.#step = type === 'step/start' ? Object(data) : undefined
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
        if (isCutOff(block.arguments)) broken(seq)
      }
    }
  }
}

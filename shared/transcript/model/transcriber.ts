import { isRecord, isSubagent, valueAt, type Header, type Row } from '@dsh-housekeeping/core/session-log'
import { blocksOf, partsOf, plain, prose } from './content.ts'
import { callsIn, isPrompt, type Entry, type Part, type ToolCall } from './entry.ts'
import { delivered, emptyInbox, splice, waitingIn, type Inbox } from './inbox.ts'
import { OVERSIZED, tolerantPicker } from './picker.ts'
import { outputOf, toolCall } from './tool-call.ts'

const MESSAGE_ROWS = [
  'user/message',
  'assistant/message',
  // Early releases wrote a prompt sent during a turn as this.
  'steering/message',
  'agent/inbox/spliced',
  'turn/end',
  'session/title',
  'subagent/descriptor',
]
const DETAIL_ROWS = [
  'tool/result',
  // A tool that a script calls, on DSH 0.1 and on 0.2.
  'tool/code-dispatch',
  'tool/ptc-dispatch',
  'system/message',
  'developer/message',
  'request/header',
  'command/run',
  'compaction/summary',
]
const pickMessages = tolerantPicker(MESSAGE_ROWS)
const pickAll = tolerantPicker([...MESSAGE_ROWS, ...DETAIL_ROWS])

/** The sources of a later message to a subagent, on DSH 0.1 and on 0.2. */
const FROM_AN_AGENT = new Set<unknown>(['coordinator', 'agent-message'])
/** DSH 0.2 adds this block to what the model asked. */
const REPORTING_ADVICE = 'Your parent agent id is "'

/** All that a transcriber remembers between batches. It is plain data, so that a later reading can go on from it. */
export interface Position {
  /** How many events at the start are a copy of the parent's history. */
  inherited: number
  messages: number
  prompts: number
  inbox: Inbox
  title: string | null
  /** What a subagent was started for. */
  label: string | null
  lastPromptAt: number | null
  /** A row was too large to read. */
  isPartial: boolean
}

export const startAfter = (inherited: number): Position => ({
  inherited,
  messages: 0,
  prompts: 0,
  inbox: emptyInbox(),
  title: null,
  label: null,
  lastPromptAt: null,
  isPartial: false,
})

const textAt = (value: unknown, ...keys: string[]) => {
  const found = valueAt(value, ...keys)
  return typeof found === 'string' ? found : undefined
}

const LATEST_TIME = Date.UTC(9999, 0)

const timeOf = ({ time }: Row) => (typeof time === 'number' && time >= 0 && time < LATEST_TIME ? time : null)

const isSaid = (part: Part) => part.kind !== 'reasoning'

/** Turns the rows of a log of any format, v0 to v4, into what the chat shows. */
export class Transcriber {
  readonly position: Position
  /** Without them, only messages are read: most of a log's bytes are then passed over. */
  details: boolean
  readonly #header: Header
  /** A result is put into its call, after the call's entry has been handed out. */
  #awaited: ToolCall[] = []
  #systemPrompt: string | undefined

  constructor(header: Header, position: Position, { details }: { details: boolean }) {
    this.#header = header
    this.position = position
    this.details = details
  }

  /** The entries in a batch of lines. */
  take(text: Buffer): Entry[] {
    const entries: Entry[] = []
    for (const row of (this.details ? pickAll : pickMessages)(text)) {
      // A replacement shortens what the model sees. The chat goes on showing the original.
      if ((row.seq ?? Infinity) < this.position.inherited || isRecord(row.surfaceOp)) continue
      const entry = this.#entryOf(row, timeOf(row))
      if (entry) entries.push(entry)
    }
    return entries
  }

  /** Whether a later row can still add to it. */
  isOpen(entry: Entry): boolean {
    return callsIn(entry).some((call) => this.#awaited.includes(call))
  }

  /** The prompts that wait behind a running turn, numbered as if they came next. */
  queued(): Entry[] {
    const { position } = this
    const ahead = new Transcriber(this.#header, { ...position }, { details: false })
    return waitingIn(position.inbox).flatMap(({ message, time }) => {
      const entry = ahead.#received(message, time)
      return entry && isPrompt(entry) ? [{ ...entry, queued: true as const }] : []
    })
  }

  #entryOf(row: Row, time: number | null): Entry | undefined {
    const { position } = this
    const { data } = row
    const message = valueAt(data, 'message') ?? data
    switch (row.type) {
      case 'user/message':
      case 'steering/message':
        delivered(position.inbox, message)
        return this.#received(message, time)
      case 'assistant/message':
        return this.#answered(message, time)
      case 'agent/inbox/spliced':
        splice(position.inbox, row, time)
        return undefined
      case 'turn/end':
        position.inbox.claimed = []
        return this.#ended(valueAt(data, 'reason'), time)
      case 'session/title':
        position.title = textAt(data, 'title') ?? position.title
        return undefined
      case 'subagent/descriptor':
        position.label = textAt(data, 'label') ?? position.label
        return undefined
      case 'tool/result':
        this.#settle(message)
        return undefined
      case 'tool/code-dispatch':
      case 'tool/ptc-dispatch':
        this.#dispatched(data)
        return undefined
      case 'request/header':
        return this.#instructed(textAt(data, 'header', 'system'), time)
      case 'system/message':
      case 'developer/message':
        return this.#entry('system', time, partsOf(valueAt(message, 'content'), plain))
      case 'command/run': {
        const line = `/${textAt(data, 'name') ?? ''} ${textAt(data, 'args')?.trim() ?? ''}`
        return this.#entry('command', time, [plain(line.trim())])
      }
      case OVERSIZED.type:
        position.isPartial = true
        return this.#entry('oversized', time, [])
      default:
        return this.#entry('compacted', time, [])
    }
  }

  #entry(role: Entry['role'], time: number | null, parts: Part[]): Entry {
    return { role, time, turn: Math.max(1, this.position.prompts), parts }
  }

  #message(role: Entry['role'], time: number | null, parts: Part[]): Entry {
    return { ...this.#entry(role, time, parts), index: this.position.messages++ }
  }

  #roleOf(source: unknown): 'user' | 'agent' | 'context' {
    const kind = valueAt(source, 'kind')
    if (!isSubagent(this.#header)) return kind === 'user' ? 'user' : 'context'
    // The model's task has the kind `user` too. Only what a person sent came with a request.
    if (kind === 'user') return valueAt(source, 'rpcId') === undefined ? 'agent' : 'user'
    const sender = valueAt(source, 'senderSessionId')
    return FROM_AN_AGENT.has(kind) && sender === this.#header.parentSession ? 'agent' : 'context'
  }

  #received(message: unknown, time: number | null): Entry | undefined {
    const role = this.#roleOf(valueAt(message, 'source'))
    if (role === 'context' && !this.details) return undefined
    const blocks = blocksOf(valueAt(message, 'content')).filter(
      (block, at) => role !== 'agent' || at === 0 || !textAt(block, 'text')?.startsWith(REPORTING_ADVICE),
    )
    const parts = partsOf(blocks, role === 'agent' ? prose : plain).filter(isSaid)
    if (parts.length === 0) return undefined
    if (role === 'context') return this.#entry(role, time, parts)
    this.position.prompts++
    this.position.lastPromptAt = time
    return this.#message(role, time, parts)
  }

  #answered(message: unknown, time: number | null): Entry | undefined {
    const parts = partsOf(valueAt(message, 'content'), prose)
    if (parts.length === 0) return undefined
    const entry = parts.some(isSaid) ? this.#message('assistant', time, parts) : this.#entry('assistant', time, parts)
    this.#awaited = this.details ? callsIn(entry) : []
    return entry
  }

  #ended(reason: unknown, time: number | null): Entry | undefined {
    this.#awaited = []
    const kind = valueAt(reason, 'kind')
    if (kind === 'aborted' || kind === 'interrupted') return this.#entry('stopped', time, [])
    return kind === 'error'
      ? this.#entry('failed', time, partsOf(textAt(reason, 'error', 'message'), plain))
      : undefined
  }

  /** Up to v2, the system prompt is in every request's header. */
  #instructed(prompt: string | undefined, time: number | null): Entry | undefined {
    if (!prompt || prompt === this.#systemPrompt) return undefined
    this.#systemPrompt = prompt
    return this.#entry('system', time, [plain(prompt)])
  }

  #settle(message: unknown): void {
    // Up to v3 the result is a block of the message. In v4 it is the message.
    const result = blocksOf(valueAt(message, 'content')).find(({ type }) => type === 'tool-result') ?? message
    const id = String(valueAt(result, 'toolCallId') ?? valueAt(message, 'source', 'callId'))
    const at = this.#awaited.findIndex((call) => call.id === id)
    if (at >= 0) fill(this.#awaited.splice(at, 1)[0]!, result)
  }

  #dispatched(data: unknown): void {
    const script = this.#awaited.find(({ id }) => id === valueAt(data, 'rootCallId'))
    const call = toolCall(valueAt(data, 'subCallId'), textAt(data, 'name') ?? '', valueAt(data, 'arguments'))
    fill(call, data)
    script?.output.push(call)
  }
}

function fill(call: ToolCall, result: unknown): void {
  call.output = [...call.output, ...partsOf(valueAt(result, 'content'), (text) => outputOf(call, text))]
  call.failed = valueAt(result, 'isError') === true
}

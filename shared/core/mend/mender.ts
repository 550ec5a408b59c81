import type { Header } from '../session-log/header.ts'
import { isCount, isRecord, valueAt, type Row } from '../session-log/rows.ts'
import { isPacked, seqRangeOf, withListedSources } from '../session-log/sequence.ts'
import { earlyEventUpgrader } from '../verdict/dsh-0.1/early-events.ts'
import { ENVELOPE_KEYS, isSoundRun } from '../verdict/dsh-0.1/rules.ts'
import { ON_SURFACE } from '../verdict/dsh-0.2/lifecycle.ts'
import { KNOWN_EVENT_TYPES } from '../verdict/event-types.ts'
import { Inbox, QUEUES, type Queue } from '../verdict/inbox.ts'
import { isJudgedAs01, LogVerdict } from '../verdict/log.ts'
import { isSoundChunk, type Data } from '../verdict/payloads.ts'
import { isEarlyShape, isMessage, isName } from '../verdict/row.ts'
import type { SessionModule } from '../verdict/session-module.ts'
import { isSoundUsage } from '../verdict/tokens.ts'
import { Calls } from './calls.ts'
import { Editor } from './editor.ts'
import { Messages, replaceHalfCharacters } from './messages.ts'
import { Settings } from './settings.ts'

export interface MendOptions {
  /** The DSH that is to load the log, as for a `LogVerdict`. */
  dsh?: SessionModule | undefined
  /** Has DSH skip the events of these types, or with `true` of any type, where it does not know the type. */
  markIgnorable?: readonly string[] | true | undefined
  /** Replaces half characters in messages. */
  mendText?: boolean | undefined
  /** Numbers turns and steps without gaps, as format 4 always has them. */
  isDense?: boolean
}

const DELIVERY_MARKER = 'session-log-deepseek/delivery-accepted'
const PLACED = /^(assistant\/(chunk|message|attempt)|(system|developer)\/message|tool\/(call|result)|step\/end)$/

/**
 * Corrects the rows of one log as they stream past, wherever that loses nothing and invents nothing that anyone said.
 * It adds, drops and renumbers no row, and leaves a log that DSH wrote as it is. What it cannot mend is left for the
 * verdict to refuse.
 */
export class LogMender {
  readonly #header: Header
  readonly #options: MendOptions
  readonly #isOf01: boolean
  readonly #verdict: LogVerdict
  readonly #editor = new Editor()
  readonly #calls = new Calls(this.#editor)
  readonly #messages: Messages
  readonly #settings: Settings
  readonly #upgrade = earlyEventUpgrader()
  readonly #commands = new Map<unknown, string>()
  readonly #at = { turn: 0, step: 0, inTurn: false, inStep: false }
  #inbox = new Inbox()
  #time: number

  constructor(header: Header, options: MendOptions = {}) {
    this.#header = header
    this.#options = options
    this.#time = header.createdAt
    this.#isOf01 = isJudgedAs01(header, options.dsh)
    this.#verdict = new LogVerdict(header, options.dsh)
    this.#messages = new Messages(header, this.#editor, this.#calls)
    this.#settings = new Settings(this.#editor, this.#isOf01)
  }

  /** Changes the row in place, and says whether it did. Give it every row, packed ones too, before the verdict. */
  mend(row: Row): boolean {
    const editor = this.#editor
    editor.hasChanged = false
    const range = seqRangeOf(row)
    if (!range) return false
    if (this.#isOf01 && range.first === this.#header.seedLength) this.#inbox = new Inbox()
    const timeKey = isPacked(row) ? 'time0' : 'time'
    if (Number.isSafeInteger(row[timeKey])) this.#time = row[timeKey] as number
    else editor.set(row, timeKey, this.#time)
    if (isPacked(row)) this.#mendRun(row)
    else this.#mendEvent(row)
    return editor.hasChanged
  }

  #mendEvent(row: Row): void {
    const editor = this.#editor
    const { markIgnorable, mendText } = this.#options
    for (const key in row) if (!ENVELOPE_KEYS.has(key)) editor.set(row, key, undefined)
    if (row.ignorable !== true) editor.set(row, 'ignorable', undefined)
    const isAsked = markIgnorable === true ? !this.#verdict.knows(row) : markIgnorable?.includes(row.type)
    // Without a DSH to ask, the user's word stands, short of a message.
    if (isAsked && !ON_SURFACE.test(row.type) && !(this.#verdict.hasDsh && this.#verdict.knows(row)))
      editor.set(row, 'ignorable', true)
    if (row.data === undefined) editor.set(row, 'data', {})
    if (!KNOWN_EVENT_TYPES.has(row.type)) return
    this.#mendSurface(row)
    const data = editor.record(row, 'data')
    this.#mendPlace(row, data)
    if (isMessage(row) && !isEarlyShape(row, this.#header)) this.#messages.mend(row, data)
    else this.#mendData(row, data)
    if (row.type === 'user/message') this.#settings.notePrompt(row)
    if (mendText && isMessage(row)) replaceHalfCharacters(row, editor)
  }

  #mendSurface(row: Row): void {
    const editor = this.#editor
    if (!ON_SURFACE.test(row.type) && row.type !== 'steering/message') {
      if (this.#isOf01) for (const key of ['surfaceOp', 'sourceEventSeqs']) editor.set(row, key, undefined)
      return
    }
    const { surfaceOp: op } = row
    if (!isRecord(op) || !['start', 'startSeq', 'end', 'endSeq'].some((key) => key in op))
      editor.set(row, 'surfaceOp', 'append')
    if (row.sourceEventSeqs === undefined) return
    const { sourceEventSeqs: listed } = withListedSources(row)
    const stated: unknown[] = Array.isArray(listed) ? listed : []
    const sources = [...new Set(stated)].filter((source) => isCount(source) && source < row.seq!)
    const isSound = stated === listed && sources.length === stated.length
    if (sources.length === 0 && !(isSound && row.type === 'assistant/message'))
      editor.set(row, 'sourceEventSeqs', undefined)
    else if (!isSound || (this.#isOf01 && listed !== row.sourceEventSeqs)) editor.set(row, 'sourceEventSeqs', sources)
  }

  /** The rows between a start and its end belong to it, whatever numbers they state. */
  #mendPlace({ type, surfaceOp }: Row, data: Data): void {
    const [editor, at] = [this.#editor, this.#at]
    const isDense = this.#options.isDense || this.#header.version >= 4
    const after = (last: number, stated: unknown) => (!isDense && isCount(stated) && stated > last ? stated : last + 1)
    if (type === 'turn/start') Object.assign(at, { turn: after(at.turn, data.turn), step: 0, inTurn: true })
    else if (type === 'step/start') Object.assign(at, { step: after(at.step, data.step), inStep: at.inTurn })
    else if (!type.endsWith('/end') && !PLACED.test(type) && !type.endsWith('-chunks')) return
    if (type === 'turn/start' || type === 'turn/end' || type === 'step/end') {
      this.#calls.endStep()
      this.#messages.streamed.clear()
    }
    const isOfTurn = type.startsWith('turn/')
    const isReplacement = isRecord(surfaceOp) && this.#header.version < 4
    if (
      isOfTurn
        ? at.inTurn
        : at.inStep && !isReplacement && (type === 'step/start' || 'step' in data || PLACED.test(type))
    ) {
      editor.set(data, 'turn', at.turn)
      if (!isOfTurn) editor.set(data, 'step', at.step)
    }
    if (type === 'turn/end') at.inTurn = false
    if (isOfTurn || type === 'step/end') at.inStep = false
  }

  #mendRun(row: Row): void {
    const editor = this.#editor
    const data = row.data as Data
    const isCall = row.type === 'tool-call-chunks'
    this.#mendPlace(row, data)
    if (isCall) this.#calls.mendChunk(data, data, row.type)
    if (isSoundRun(row)) return
    for (const key in row) if (!['type', 'seq0', 'time0', 'data'].includes(key)) editor.set(row, key, undefined)
    // The message that follows has the whole text.
    const items = ((isCall ? data.args : data.texts) as unknown[]).map((item) => (typeof item === 'string' ? item : ''))
    const gaps = items.slice(1).map((_, at) => (Object(data.dt) as unknown[])[at])
    editor.set(row, 'data', {
      turn: isCount(data.turn) ? data.turn : this.#at.turn,
      step: isCount(data.step) ? data.step : this.#at.step,
      index: isCount(data.index) ? data.index : 0,
      dt: gaps.map((gap) => (Number.isSafeInteger(gap) ? gap : 0)),
      ...(isCall
        ? { id: isName(data.id) ? data.id : '', ...(isName(data.name) && { name: data.name }), args: items }
        : { texts: items }),
    })
  }

  #mendData(row: Row, data: Data): void {
    const editor = this.#editor
    switch (row.type) {
      case 'assistant/chunk':
        return this.#mendChunk(data)
      case 'tool/call':
        return this.#calls.start(row, data)
      case 'agent/inbox/spliced':
        return this.#mendSplice(row, data)
      case 'request/header':
        return this.#settings.mendRequest(data, this.#messages.route)
      case 'turn/start':
        return this.#isOf01 && !this.#upgrade(row) ? editor.set(data, 'trigger', undefined) : undefined
      case 'turn/end':
        return this.#mendEnding(row, data)
      case 'command/run':
      case 'command/done':
        return this.#mendCommand(row, data)
      case DELIVERY_MARKER:
        return this.#mendDelivery(row, data)
      default:
        this.#settings.mend(row.type, data)
        this.#calls.mendMentions(data)
    }
  }

  #mendChunk(data: Data): void {
    const { chunk } = data
    if (valueAt(chunk, 'type') === 'usage' && !isSoundUsage(valueAt(chunk, 'usage')))
      this.#editor.set(chunk as Data, 'usage', { inputTokens: 0, outputTokens: 0 })
    // The row has to stay for its number. Nothing is shown for this chunk, and the message has what was streamed.
    else if (!isRecord(chunk) || !isSoundChunk(chunk))
      this.#editor.set(data, 'chunk', { type: 'finish', reason: { kind: 'stop' } })
    else {
      this.#calls.mendChunk(chunk, data)
      this.#messages.noteChunk(chunk)
    }
  }

  #mendEnding(row: Row, data: Data): void {
    this.#messages.claimed = []
    const isSound = () => isName(valueAt(data.reason, 'kind')) && !this.#verdict.faultIn(row)
    if (isSound()) return
    for (const key in data) if (key !== 'turn' && key !== 'reason') this.#editor.set(data, key, undefined)
    if (!isSound()) this.#editor.set(data, 'reason', { kind: valueAt(data.reason, 'kind') })
    if (!isSound()) this.#editor.set(data, 'reason', { kind: 'interrupted' })
  }

  #mendCommand({ type, seq }: Row, data: Data): void {
    const { commandId: stated, args } = data
    if (type === 'command/run') {
      this.#commands.set(stated, isName(stated) && !this.#commands.has(stated) ? stated : `recovered-${seq}`)
      if (args !== undefined && typeof args !== 'string') this.#editor.set(data, 'args', JSON.stringify(args))
    }
    this.#editor.set(data, 'commandId', this.#commands.get(stated) ?? stated ?? [...this.#commands.values()].at(-1))
  }

  #mendSplice({ seq }: Row, data: Data): void {
    const [editor, inbox] = [this.#editor, this.#inbox]
    if (!inbox.fits(data)) {
      const inserted = [data.inserted].flat().filter(isRecord)
      const waiting = QUEUES.find((name) => inbox.queues[name].length > 0)
      const likely = inserted.length > 0 ? (this.#at.inTurn ? 'next-step' : 'next-turn') : (waiting ?? 'next-turn')
      const target = QUEUES.includes(data.target as Queue) ? (data.target as Queue) : likely
      const { length } = inbox.queues[target]
      const wanted = isCount(data.removedCount) ? data.removedCount : Number(inserted.length === 0)
      const removed = Math.min(length, wanted)
      const start = Math.min(isCount(data.start) ? data.start : removed > 0 ? 0 : length, length - removed)
      const taken = new Set(QUEUES.flatMap((name) => inbox.queues[name]).map((message) => valueAt(message, 'id')))
      for (const [at, message] of inserted.entries())
        if (taken.size === taken.add(message.id).size) message.id = `recovered-${seq}-${at}`
      for (const [key, value] of Object.entries({ target, start, removedCount: removed || undefined, inserted }))
        editor.set(data, key, value)
    }
    if (inbox.fits(data)) this.#messages.claimed = this.#messages.claimed.concat(inbox.apply(data).filter(isRecord))
  }

  /** A tool that changed only a log's header left these naming the old session. A fork may inherit such rows. */
  #mendDelivery({ seq }: Row, data: Data): void {
    const { id, version, isSeeded, seedLength } = this.#header
    if (version === 0 || data.sessionFormatVersion !== version) return
    if (!isCount(data.throughSeq) || data.throughSeq >= seq!) this.#editor.set(data, 'throughSeq', seq! - 1)
    if (!isSeeded && seedLength === undefined) this.#editor.set(data, 'sessionId', id)
  }
}

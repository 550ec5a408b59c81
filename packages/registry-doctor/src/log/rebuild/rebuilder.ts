// Makes a whole history of rows between which some are missing. It closes what was left open, opens what lost its
// start, renumbers, and says in the conversation where something is gone.
import type { MendOptions } from '@dsh-housekeeping/core/mend'
import {
  isCount,
  isPacked,
  isRecord,
  seqRangeOf,
  SANDBOX_MODES,
  valueAt,
  withListedSources,
  type Header,
  type Row,
} from '@dsh-housekeeping/core/session-log'
import { isJudgedAs01, NEEDS_STEP, NEEDS_TURN, ON_SURFACE, type Data } from '@dsh-housekeeping/core/verdict'
import { Output, type OpenCall, type Written } from './output.ts'
import { standIns, type Note } from './stand-ins.ts'
import { TurnCount } from './turn-count.ts'

/** Records that are valid only in an unbroken chain, and hold nothing that anyone said. */
const CHAINED = /^(llm\/retry(-started)?|tool\/ptc-dispatch(-start)?)$/
/** A row of these types, and of no others, can hold words that are nowhere else. */
const SPOKEN = /\/message$|^tool\/result$|^command\//

const LOST_COMPACTION = 'The log was damaged here.'

const isStreamed = (row: Row) => isPacked(row) || row.type === 'assistant/chunk'

/** A message whose type is garbled still shows what it is. */
function typeOfMessage({ data }: Row): string | undefined {
  const kind = valueAt(data, 'message', 'source', 'kind')
  if (kind === 'model' || kind === 'tool') return kind === 'model' ? 'assistant/message' : 'tool/result'
  return valueAt(data, 'role') === 'user' ? 'user/message' : undefined
}

export interface Witness {
  title?: string | undefined
  sandbox?: unknown
}

export interface RowOrigin {
  number: number
  isDoubtful: boolean
  /** DSH refused it in an earlier attempt. */
  isExcluded: boolean
}

export class Rebuilder {
  /** Its `seedLength` is right once the last row has been taken. */
  readonly header: Header
  readonly count = new TurnCount()
  readonly #out: Output
  readonly #make: ReturnType<typeof standIns>
  readonly #isOf01: boolean
  #inherited: number | undefined
  #expected = 0
  /** The ranges of old seqs that are missing and have no note yet. */
  #holes: { first: number; last: number }[] = []
  /** What waited in the queue when the last of them began. */
  #stale = new Set<unknown>()
  readonly #notes = new Set<Note>()
  #wasDoubtful = false
  /** Rows are missing since the last that stated its place, so the next one's numbers decide where it is. */
  #isAdrift = false
  #stated: Data = { turn: 0 }

  constructor(header: Header, options: MendOptions) {
    this.#inherited = isCount(header.seedLength) ? header.seedLength : undefined
    this.header = { ...header, ...(this.#inherited !== undefined && { seedLength: Infinity }) }
    this.#isOf01 = isJudgedAs01(header, options.dsh)
    this.#out = new Output(this.header, options)
    this.#make = standIns(header.version)
  }

  /** The rows that are ready. */
  take(): Written[] {
    return this.#out.written.splice(0)
  }

  add(row: Row, { number, isDoubtful, isExcluded }: RowOrigin): void {
    const out = this.#out
    const range = seqRangeOf(row)
    if (!range) return
    if (range.first > this.#expected) this.#lose(this.#expected, range.first - 1)
    else if (range.first < this.#expected) this.#isAdrift = true
    this.#expected = range.first + range.count
    if (range.first >= (this.#inherited ?? Infinity)) this.#endInherited()
    if (isDoubtful && !this.#wasDoubtful) this.#notes.add('doubtful')
    this.#wasDoubtful = isDoubtful
    if (row.surfaceOp !== undefined && !ON_SURFACE.test(row.type) && row.type !== 'steering/message')
      row.type = typeOfMessage(row) ?? row.type
    if (isExcluded || (isDoubtful && !out.knows(row))) return this.#drop(row, range.first)
    if (row.type === 'assistant/message') this.#forgiveChunks(row)
    // A replacement repeats what is still there, and a stray end closes nothing, so neither is missed.
    const isOriginal = row.surfaceOp === 'append'
    if (!this.#prepare(row) || !out.references.renumber(row))
      return isOriginal ? this.#drop(row, range.first) : undefined
    const seq = out.next
    const outcome = out.write(row, number)
    if (outcome !== 'refused') out.references.seqs.add(range.first, seq, range.count)
    if (outcome !== 'whole') this.#drop(row, range.first)
    if (isDoubtful && out.at.inTurn) this.count.doubt(out.at.turn)
  }

  /** A turn that is still open stays so, as after a crash, unless `isCut`. */
  finish(isCut: boolean, { title, sandbox }: Witness): void {
    const out = this.#out
    if (isCut) this.#lose(this.#expected, Infinity)
    if (this.#inherited !== undefined) this.#endInherited()
    if (this.#holes.length + this.#notes.size > 0) {
      if (this.#isAdrift) out.unqueue()
      this.#closeStep()
      if (out.at.steps > 0 || this.header.version === 0) this.#explain()
      this.#closeTurn()
    }
    const { isMarked } = this.count
    if (title && !out.titles.has(title) && (isMarked || out.titles.size === 0))
      out.add({ type: 'session/title', data: { title, messageSeqs: [], source: { kind: 'user' } } })
    // The row that narrowed it may be lost, and an earlier one or DSH's default may allow more.
    const mode = SANDBOX_MODES.includes(out.mode) ? out.mode : SANDBOX_MODES.at(-1)
    const narrower = SANDBOX_MODES.slice(0, SANDBOX_MODES.indexOf(mode))
    if (isMarked && narrower.includes(sandbox)) out.add({ type: 'sandbox/mode', data: { mode: sandbox } })
  }

  #endInherited(): void {
    this.#out.endInherited(this.#isOf01)
    this.#inherited = undefined
  }

  #lose(first: number, last: number): void {
    this.#holes.push({ first, last })
    this.#stale = new Set(Object.values(this.#out.inbox.queues).flat())
    this.#isAdrift = true
  }

  #drop(row: Row, seq: number): void {
    if (SPOKEN.test(row.type) || !this.#out.knows(row)) this.#lose(seq, seq)
    else this.#isAdrift = true
  }

  /** The message holds all that its chunks did. */
  #forgiveChunks(row: Row): void {
    const { sourceEventSeqs: sources } = withListedSources(row)
    if (this.#holes.length === 0 || row.surfaceOp !== 'append' || !Array.isArray(sources)) return
    this.#holes = this.#holes.filter(({ first, last }) => !(first >= sources[0] && last <= sources.at(-1)))
  }

  /** Writes whatever has to come before the row. False if it has no place. */
  #prepare(row: Row): boolean {
    const out = this.#out
    const { type } = row
    const data = Object(row.data) as Data
    const isReplacement = isRecord(row.surfaceOp)
    if (type === 'turn/start') return this.#openTurn(data, false)
    const needsStep =
      isStreamed(row) || (NEEDS_STEP.test(type) && !(isReplacement && (type === 'tool/result' || this.#isOf01)))
    if (needsStep || type === 'step/start' || type === 'turn/end') this.#findPlace(data)
    if (type === 'step/end') return out.at.inStep && this.#settleStep()
    if (type === 'turn/end') return out.at.inTurn && this.#settleTurn()
    if (CHAINED.test(type) && (this.#isAdrift || this.count.isDamaged(out.at.turn))) return false
    const needsTurn = needsStep || type === 'step/start' || (!this.#isOf01 && NEEDS_TURN.test(type))
    if (needsTurn && !out.at.inTurn) this.#openTurn({ turn: data.turn ?? Number(this.#stated.turn) + 1 }, true)
    if (type === 'step/start') this.#closeStep()
    if (needsStep && !out.at.inStep) out.add({ type: 'step/start', data: {} })
    if (needsStep || type === 'step/start') this.#stated = { turn: this.#stated.turn, step: data.step }
    else if (typeof data.turn === 'number' && type !== 'tool/result') data.turn = out.at.turn
    if (type.startsWith('compaction/') || (isReplacement && type === 'user/message'))
      return this.#fitCompaction(type, data)
    if (type === 'command/done') return out.commands.has(data.commandId)
    if (type === 'system/message') return isReplacement || out.references.surface.length === 0 || this.#hasHead()
    if (isReplacement) return true
    if (type === 'user/message') this.#beforePrompt(data)
    else if (type === 'tool/call') this.#beforeCall(data)
    else if (type === 'tool/result') return this.#beforeResult(row, data)
    else if (type === 'assistant/message' || isStreamed(row)) {
      if (type === 'assistant/message') this.#answerCalls()
      this.#needHead()
      // A gap among the chunks may yet turn out to be harmless.
      if (type === 'assistant/message' || this.count.isDamaged(out.at.turn)) this.#explain()
    }
    return true
  }

  #findPlace({ turn, step }: Data): void {
    const out = this.#out
    if (!this.#isAdrift || !isCount(turn)) return
    if (turn !== this.#stated.turn) this.#openTurn({ turn }, true)
    else if (step !== undefined && step !== this.#stated.step && out.at.inStep) this.#closeStep()
    this.#isAdrift = false
  }

  /** `isMade`: its own start is lost. */
  #openTurn({ turn }: Data, isMade: boolean): true {
    const out = this.#out
    const last = Number(this.#stated.turn)
    const isAfterLoss = this.#holes.length > 0
    // What was queued before the loss was for turns that are lost, and must not run again.
    if (isAfterLoss) out.unqueue((message) => isMade || this.#stale.has(message))
    this.#closeTurn()
    const skipped = isAfterLoss && isCount(turn) ? turn - last - 1 : 0
    this.count.start(Math.max(0, Math.min(skipped, this.#expected)))
    this.#stated = { turn: (isAfterLoss || this.#isAdrift) && isCount(turn) ? turn : last + 1 }
    if (isMade) out.add({ type: 'turn/start', data: {} })
    if (isMade && isAfterLoss) this.count.damage(out.at.turn)
    this.#isAdrift = false
    return true
  }

  #settleStep(): true {
    const out = this.#out
    if (out.streamed.length > 0 && this.#holes.length > 0) out.add(this.#make.answer(out.streamed))
    this.#answerCalls()
    this.#explain()
    return true
  }

  #closeStep(): void {
    if (this.#out.at.inStep && this.#settleStep()) this.#out.add({ type: 'step/end', data: {} })
  }

  #settleTurn(): true {
    const out = this.#out
    this.#closeStep()
    this.#endCompaction()
    if (this.#holes.length === 0) out.unshown.clear()
    return true
  }

  #closeTurn(): void {
    const out = this.#out
    if (!out.at.inTurn) return this.#endCompaction()
    if (this.#holes.length > 0) this.count.damage(out.at.turn)
    this.#settleTurn()
    out.add({ type: 'turn/end', data: { reason: { kind: 'interrupted' } } })
  }

  #hasHead(): boolean {
    return this.#out.references.surface[0]?.type === 'system/message'
  }

  #needHead(): void {
    const out = this.#out
    const isLost = this.#holes.length > 0 && this.header.version >= 3 && out.references.surface.length === 0
    if (isLost && out.at.inStep) out.add(this.#make.systemHead(out.next))
  }

  /** Shows the prompts whose messages are lost, up to `until`, and then the notes. */
  #explain(until?: unknown): void {
    const out = this.#out
    if (out.calls.length > 0) return
    this.#needHead()
    const isLost = this.#holes.length > 0
    for (const [id, queued] of isLost ? out.unshown : []) {
      if (id === until) break
      out.unshown.delete(id)
      out.add(this.#make.prompt(queued))
    }
    if (isLost) this.#notes.add('missing')
    // A note that opens a turn is about what came before it.
    if (isLost && out.at.inTurn && until === undefined) this.count.damage(out.at.turn)
    for (const note of this.#notes) out.add(this.#make.note(note, out.next))
    this.count.isMarked ||= this.#notes.size > 0
    this.#notes.clear()
    this.#holes = []
  }

  #beforePrompt({ id, source }: Data): void {
    const out = this.#out
    out.unqueue((message) => valueAt(message, 'id') === id)
    if (this.#holes.length + this.#notes.size === 0) return
    const isPrompt = valueAt(source, 'kind') === 'user'
    // Behind a gap, a prompt shows that the step before it is over, and perhaps the turn.
    if (this.#isAdrift && isPrompt && (!out.at.inTurn || out.at.hasAnswer))
      this.#openTurn({ turn: Number(this.#stated.turn) + 1 }, true)
    if (out.at.inTurn && !out.at.inStep) out.add({ type: 'step/start', data: {} })
    this.#answerCalls()
    if (out.at.inStep) this.#explain(out.unshown.has(id) ? id : undefined)
  }

  #callFor(id: unknown, calls: OpenCall[]): OpenCall | undefined {
    return calls.find(({ block, stated }) => block.id === id || stated === id)
  }

  #beforeCall({ callId: id, name, arguments: given }: Data): void {
    const out = this.#out
    const find = () => {
      const waiting = out.calls.filter(({ seq }) => seq === undefined)
      return this.#callFor(id, waiting) ?? waiting.find(({ block }) => block.name === name && block.arguments === given)
    }
    if (find()) return
    this.#answerCalls()
    this.#explain()
    if (out.streamed.length > 0) out.add(this.#make.answer(out.streamed))
    if (find()) return
    this.#answerCalls()
    out.add(this.#make.answer([{ type: 'tool-call', id, name, arguments: given }]))
  }

  #beforeResult({ sourceEventSeqs }: Row, data: Data): boolean {
    const out = this.#out
    const id = valueAt(data.message, 'source', 'callId') ?? data.callId
    if (out.calls.length === 0 && out.streamed.length > 0) out.add(this.#make.answer(out.streamed))
    const cited = out.references.seqs.all(sourceEventSeqs)
    const call = this.#callFor(id, out.calls) ?? out.calls.find(({ seq }) => cited.includes(seq!))
    if (call && call.seq === undefined && valueAt(data.error, 'code') !== 'TOOL_NOT_STARTED')
      out.add(this.#make.call(call.block))
    return call !== undefined
  }

  /** The model's API refuses a call without a result. */
  #answerCalls(): void {
    const out = this.#out
    for (const call of out.calls) {
      if (call.seq === undefined) out.add(this.#make.call(call.block))
      out.add(this.#make.result(call.block.id, call.seq!))
      this.count.damage(out.at.turn)
    }
    out.calls = []
  }

  #fitCompaction(type: string, data: Data): boolean {
    const out = this.#out
    const { compactionId, sourceCommandId } = (type === 'user/message' ? Object(data.source) : data) as Data
    const turn = out.at.inTurn ? out.at.turn : null
    if (type === 'compaction/prune' || compactionId === undefined) return true
    if (type === 'compaction/start') {
      this.#endCompaction()
      data.turn = turn
    } else if (type === 'compaction/end') {
      if (out.compaction?.compactionId !== compactionId) return false
      data.turn = turn
      if (!out.compaction.isSummed) data.error ??= LOST_COMPACTION
    } else if (!out.compaction) {
      out.add({
        type: 'compaction/start',
        data: { compactionId, ...(sourceCommandId !== undefined && { sourceCommandId }), turn },
      })
    }
    return true
  }

  #endCompaction(): void {
    const { isSummed, ...start } = this.#out.compaction ?? {}
    if (this.#out.compaction)
      this.#out.add({ type: 'compaction/end', data: { ...start, ...(!isSummed && { error: LOST_COMPACTION }) } })
  }
}

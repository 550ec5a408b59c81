import { LogMender, type MendOptions } from '@dsh-housekeeping/core/mend'
import { isPacked, isRecord, seqRangeOf, valueAt, type Header, type Row } from '@dsh-housekeeping/core/session-log'
import {
  contentOf,
  Inbox,
  isMessage,
  LogVerdict,
  QUEUES,
  tokensInBlock,
  type Data,
} from '@dsh-housekeeping/core/verdict'
import { References } from './references.ts'
import type { Draft } from './stand-ins.ts'

export interface Written {
  row: Row
  /** The number of the line that it was made from. */
  from: number | undefined
}

export interface OpenCall {
  block: Data
  /** Its id before it was mended. */
  stated: unknown
  seq?: number | undefined
}

const callsIn = (row: Row) =>
  [contentOf(row)].flat().filter((block) => valueAt(block, 'type') === 'tool-call') as Data[]

/** The new log: numbers and mends each row, and keeps track of what is open in it. */
export class Output {
  next = 0
  time: number
  written: Written[] = []
  readonly references: References
  readonly at = { turn: 0, inTurn: false, inStep: false, steps: 0, hasAnswer: false }
  calls: OpenCall[] = []
  /** Finished blocks that no message holds yet. */
  streamed: unknown[] = []
  inbox = new Inbox()
  /** Prompts that have left the queue and are in no message yet, by id. */
  readonly unshown = new Map<unknown, Data>()
  compaction: (Data & { isSummed?: boolean }) | undefined
  readonly commands = new Set<unknown>()
  readonly titles = new Set<unknown>()
  mode: unknown
  readonly #mender: LogMender
  readonly #verdict: LogVerdict
  readonly #header: Header

  /** `header` is the mender's too, which reads its `seedLength` as it changes. */
  constructor(header: Header, options: MendOptions) {
    this.#header = header
    this.time = header.createdAt
    this.references = new References(header.version)
    this.#mender = new LogMender(header, { ...options, isDense: true })
    this.#verdict = new LogVerdict(header, options.dsh)
  }

  knows(row: Row): boolean {
    return this.#verdict.knows(row)
  }

  add({ type, ...rest }: Draft): boolean {
    return this.write({ type, seq: 0, time: this.time, ...rest }) !== 'refused'
  }

  /** `trimmed` says that blocks which cannot be read were left out of a message. */
  write(row: Row, from?: number): 'whole' | 'trimmed' | 'refused' {
    row[isPacked(row) ? 'seq0' : 'seq'] = this.next
    const stated = row.type === 'assistant/message' ? callsIn(row).map(({ id }) => id) : []
    this.#mender.mend(row)
    const content = isMessage(row) && row.type !== 'tool/result' ? contentOf(row) : undefined
    const sound = Array.isArray(content) ? content.filter((block) => !Number.isNaN(tokensInBlock(block))) : []
    const isTrimmed = Array.isArray(content) && sound.length > 0 && sound.length < content.length
    if (isTrimmed) {
      content.splice(0, content.length, ...sound)
      this.#mender.mend(row)
    }
    if (this.#verdict.faultIn(row)) return 'refused'
    this.next += seqRangeOf(row)!.count
    this.time = (row.time ?? row.time0) as number
    this.written.push({ row, from })
    this.references.follow(row)
    this.#follow(row, Object(row.data) as Data, stated)
    return isTrimmed ? 'trimmed' : 'whole'
  }

  /** Where a fork's own events begin. */
  endInherited(emptiesQueue: boolean): void {
    this.#header.seedLength = this.next
    if (emptiesQueue) this.inbox = new Inbox()
  }

  /** Takes the waiting messages out of the queue, or those that `wanted` picks. */
  unqueue(wanted: (message: unknown) => boolean = () => true): void {
    for (const target of QUEUES) {
      for (let start; (start = this.inbox.queues[target].findIndex(wanted)) >= 0;)
        if (!this.add({ type: 'agent/inbox/spliced', data: { target, start, removedCount: 1, inserted: [] } })) return
    }
  }

  #follow(row: Row, data: Data, stated: unknown[]): void {
    const { at } = this
    switch (row.type) {
      case 'turn/start':
        return void Object.assign(at, { turn: data.turn, inTurn: true, hasAnswer: false })
      case 'turn/end':
        return void (at.inTurn = false)
      case 'step/start':
        return void Object.assign(at, { inStep: true, steps: at.steps + 1 })
      case 'step/end':
        this.streamed = []
        return void (at.inStep = false)
      case 'llm/retry':
        return void (this.streamed = [])
      case 'assistant/chunk':
        at.hasAnswer = true
        if (valueAt(data.chunk, 'type') === 'block-end') this.streamed.push(valueAt(data.chunk, 'block'))
        return
      case 'assistant/message':
        at.hasAnswer = true
        this.streamed = []
        return void this.calls.push(...callsIn(row).map((block, index) => ({ block, stated: stated[index] })))
      case 'tool/call':
        for (const call of this.calls) if (call.block.id === data.callId) call.seq = row.seq
        return
      case 'tool/result': {
        const id = valueAt(data.message, 'source', 'callId') ?? data.callId
        return void (this.calls = this.calls.filter(({ block }) => block.id !== id))
      }
      case 'user/message':
        return void this.unshown.delete(data.id)
      case 'agent/inbox/spliced':
        for (const message of this.inbox.fits(data) ? this.inbox.apply(data) : [])
          if (isRecord(message) && !('outcome' in data)) this.unshown.set(message.id, message)
        return
      case 'compaction/start':
        return void (this.compaction = { ...data })
      case 'compaction/summary':
        if (this.compaction) this.compaction.isSummed = true
        return
      case 'compaction/end':
      case 'session/end-seed':
        return void (this.compaction = undefined)
      case 'command/run':
        return void this.commands.add(data.commandId)
      case 'sandbox/mode':
        return void (this.mode = data.mode)
      case 'session/title':
        return void this.titles.add(data.title)
    }
  }
}

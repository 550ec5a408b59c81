import type { Header, Row } from './format.ts'
import type { Random } from './random.ts'

export interface Message {
  role: 'user'
  id: string
  content: object[]
  source: { kind: string; [field: string]: unknown }
}

export interface Call {
  id: string
  name: string
  arguments: string
}

/** Streamed text: the block type and its tokens. */
export type Said = ['reasoning' | 'text', string[]]

export const ROUTE = { provider: 'deepseek-official', model: 'deepseek-v4-flash' }

// The host appends every 200 ms, and a model streams about 50 tokens a second.
const TOKENS_PER_APPEND = 10
const SHORTEST_PACKED_RUN = 3
const ON_SURFACE = { surfaceOp: 'append' }

/** Spells what happens in a conversation as the rows of one format version, grouped as the host appends them. */
export class Recorder {
  seq = 0
  turn = 0
  time: number
  private step = 0
  private open: Row[] = []
  private closed: Row[][] = []
  private readonly header: Header
  private readonly random: Random

  constructor(header: Header, random: Random) {
    this.header = header
    this.random = random
    this.time = header.createdAt
  }

  /** The appends since the last call. */
  take(): Row[][] {
    this.endAppend()
    return this.closed.splice(0)
  }

  event(type: string, data: object, envelope: object = {}): number {
    this.time += this.random.between(0, 3)
    this.open.push({ type, seq: this.seq, time: this.time, data, ...envelope })
    return this.seq++
  }

  startTurn(message: Message): void {
    this.event('agent/inbox/spliced', { target: 'next-turn', start: 0, inserted: [message] })
    this.event('turn/start', { turn: ++this.turn })
    this.event('agent/inbox/spliced', { target: 'next-turn', start: 0, removedCount: 1, inserted: [] })
    this.step = 0
  }

  endTurn(): void {
    this.event('turn/end', { turn: this.turn, reason: { kind: 'completed' } })
  }

  startStep(): void {
    this.step++
    this.event('step/start', this.position())
  }

  endStep(): void {
    this.event('step/end', this.position())
  }

  userMessage(message: Message): number {
    return this.event('user/message', message, ON_SURFACE)
  }

  systemMessage(text: string): void {
    const { version } = this.header
    if (version < 3) return
    const source =
      version < 4 ? { kind: 'plugin', plugin: '@deepseek-ai/dsh-system-prompt' } : { kind: 'system-prompt' }
    const message = { role: 'system', content: [{ type: 'text', text }], source, id: this.random.uuid() }
    this.event('system/message', { ...this.position(), message }, ON_SURFACE)
  }

  requestHeader(system: string, tools: object[]): void {
    const header = { config: ROUTE, ...(this.header.version < 3 && { system }), tools }
    this.event('request/header', { header, reason: 'initial' })
    this.event('request/context', { ...ROUTE, contextWindow: 1_000_000 })
  }

  deliveryMarker(): void {
    const { id: sessionId, version } = this.header
    if (version < 2) return
    const marker = { sessionId, sessionFormatVersion: version, throughSeq: this.seq - 1 }
    this.event('session-log-deepseek/delivery-accepted', marker)
  }

  /** Returns the message's id. */
  assistantMessage(said: Said[], call?: Call): string {
    const first = this.seq
    const stream: object[] = []
    const content: object[] = said.map(([type, texts]) => ({ type, text: texts.join('') }))
    for (const [index, [type, texts]] of said.entries()) {
      this.chunk(stream, { type: 'block-start', index, blockType: type })
      this.streamTokens(stream, type, index, texts)
    }
    if (call) {
      const index = content.push({ type: 'tool-call', ...call }) - 1
      this.chunk(stream, { type: 'block-start', index, blockType: 'tool-call' })
      this.chunk(stream, {
        type: 'tool-call-delta',
        index,
        id: call.id,
        name: call.name,
        argumentsDelta: call.arguments,
      })
    }
    for (const [index, block] of content.entries()) this.chunk(stream, { type: 'block-end', index, block })
    const usage = {
      inputTokens: this.random.between(200, 9000),
      outputTokens: said.flatMap(([, texts]) => texts).length,
    }
    this.chunk(stream, { type: 'usage', usage })
    this.chunk(stream, { type: 'finish', reason: { kind: call ? 'tool-calls' : 'stop' } })

    const message = { role: 'assistant', content, source: { kind: 'model', ...ROUTE }, id: this.random.uuid() }
    const data = { ...this.position(), message, usage }
    if (this.header.version >= 2) this.event('assistant/message', { ...data, stream }, ON_SURFACE)
    else this.event('assistant/message', data, { sourceEventSeqs: this.seqsSince(first), ...ON_SURFACE })
    return message.id
  }

  toolCall({ id: callId, ...call }: Call): number {
    const seq = this.event('tool/call', { ...this.position(), callId, ...call })
    this.endAppend()
    return seq
  }

  toolResult({ id: callId }: Call, callSeq: number, text: string): void {
    const result = { toolCallId: callId, content: [{ type: 'text', text }], isError: false }
    const body =
      this.header.version < 4
        ? { role: 'user', content: [{ type: 'tool-result', ...result }] }
        : { role: 'tool', ...result }
    const message = { source: { kind: 'tool', callId }, ...body, id: this.random.uuid() }
    this.event('tool/result', { ...this.position(), message }, { sourceEventSeqs: [callSeq], ...ON_SURFACE })
  }

  private position(): { turn: number; step: number } {
    return { turn: this.turn, step: this.step }
  }

  private endAppend(): void {
    if (this.open.length > 0) this.closed.push(this.open.splice(0))
  }

  private seqsSince(first: number): Row['sourceEventSeqs'] {
    if (this.header.version > 0) return [[first, this.seq - 1]]
    return Array.from({ length: this.seq - first }, (_, offset) => first + offset)
  }

  /** From v2 on, chunks are kept inside their message instead of being events. */
  private chunk(stream: object[], chunk: object): void {
    if (this.header.version >= 2) stream.push({ type: 'chunk', time: this.time, chunk })
    else this.event('assistant/chunk', { ...this.position(), chunk })
  }

  private streamTokens(stream: object[], type: string, index: number, all: string[]): void {
    const embedded = this.header.version >= 2
    const runLength = embedded ? all.length : TOKENS_PER_APPEND
    for (let at = 0; at < all.length; at += runLength) {
      const texts = all.slice(at, at + runLength)
      if (!embedded && texts.length < SHORTEST_PACKED_RUN) {
        for (const text of texts) this.chunk(stream, { type: `${type}-delta`, index, text })
        continue
      }
      const time0 = this.time
      const run = { index, dt: texts.slice(1).map(() => this.random.between(12, 28)), texts }
      this.time += run.dt.reduce((sum, gap) => sum + gap, 0)
      if (embedded) stream.push({ type: `${type}-chunks`, time0, ...run })
      else {
        this.open.push({ type: `${type}-chunks`, seq0: this.seq, time0, data: { ...this.position(), ...run } })
        this.seq += texts.length
        this.endAppend()
      }
    }
  }
}

import type { Conversation, SubagentOptions } from './conversation.ts'
import { eventsIn, type Row } from './format.ts'
import type { Random } from './random.ts'
import { Recorder, ROUTE, type Call, type Message, type Said } from './recorder.ts'
import { fileName, sourceListing, tokens } from './text.ts'

type Range = [number, number]

// `much` gives about 14,000 events and 1,400 appends per MB of v0.
const STEP_SIZES: Record<'much' | 'little' | 'brief', { tokens: Range; listing: Range; calls: Range }> = {
  much: { tokens: [60, 290], listing: [2000, 19_000], calls: [1, 7] },
  little: { tokens: [3, 12], listing: [8000, 45_000], calls: [1, 7] },
  brief: { tokens: [8, 30], listing: [200, 900], calls: [1, 1] },
}
const READ_TOOL = {
  name: 'read',
  description: 'Read a file.',
  parameters: { type: 'object', properties: { file_path: { type: 'string' } }, required: ['file_path'] },
}

/** Decides what happens in a conversation; the recorder spells it. */
class Author {
  readonly log: Recorder
  private readonly conversation: Conversation
  private readonly options: SubagentOptions
  private readonly random: Random
  private readonly sizes: (typeof STEP_SIZES)['much']

  constructor(conversation: Conversation, options: SubagentOptions, random: Random) {
    this.conversation = conversation
    this.options = options
    this.random = random
    this.log = new Recorder(conversation.header, random)
    this.sizes = STEP_SIZES[options.bytes ? (options.streaming ?? 'much') : 'brief']
  }

  begin(): void {
    const { header, mode, title: label } = this.conversation
    if (this.options.forkOf) {
      this.log.event('session/end-seed', header.version >= 2 ? { inherited: true } : {})
      return
    }
    if (mode) {
      const route = mode === 'continuable' && { agentProvider: ROUTE.provider, agentModel: ROUTE.model }
      const version = header.version < 2 ? 2 : 3
      this.log.event('subagent/descriptor', { version, mode, provider: 'spawn', label, ...route })
    } else this.log.event('permission/preset', { preset: 'workspace-write' })
    const delegated = mode && { source: 'delegation' }
    this.log.event('sandbox/mode', { mode: 'workspace-write', ...delegated })
    this.log.event('approval/policy', { policy: mode ? 'never' : 'ask', ...delegated })
  }

  /** Yields after each step, so that the caller can drain the recorder. */
  *turn(index: number, full: () => boolean): Generator<void> {
    const { log } = this
    const first = index === 0
    const text = this.options.prompts?.[index] ?? this.words([6, 40]).join('')
    const prompt = this.message([...(first ? this.imageBlocks() : []), { type: 'text', text }], { kind: 'user' })
    log.time += first ? 0 : this.random.between(5000, 120_000)
    this.openTurn(prompt, first)
    for (const child of first ? this.conversation.subagents : []) yield this.delegate(child)
    for (let calls = this.random.between(...this.sizes.calls); calls > 0 && !full(); calls--) yield this.readFile()
    const answerId = this.closeTurn()
    if (first) this.afterFirstTurn(answerId)
    yield
  }

  end(): void {
    for (const { type, data, ...envelope } of this.options.extraEvents?.(this.conversation.header) ?? []) {
      this.log.event(type, data, envelope)
    }
  }

  private openTurn(message: Message, first: boolean): void {
    const { log, conversation } = this
    const system = `You are a coding agent. Your working directory is ${conversation.header.cwd}.`
    const fresh = log.turn === 0
    log.startTurn(message)
    log.startStep()
    if (fresh) log.systemMessage(system)
    const seq = log.userMessage(message)
    if (fresh) log.requestHeader(system, [READ_TOOL])
    const origin = fresh
      ? { messageSeqs: [seq], source: { kind: 'fallback' } }
      : { messageSeqs: [], source: { kind: 'user' } }
    if (first) log.event('session/title', { title: conversation.title, ...origin })
  }

  private closeTurn(): string {
    this.log.deliveryMarker()
    const id = this.log.assistantMessage(this.speech())
    this.log.endStep()
    this.log.endTurn()
    return id
  }

  private useTool(name: string, args: object, run: () => string): void {
    const { log } = this
    const call: Call = { id: `call_${this.random.uuid().slice(-12)}`, name, arguments: JSON.stringify(args) }
    log.deliveryMarker()
    log.assistantMessage(this.speech(), call)
    const seq = log.toolCall(call)
    log.toolResult(call, seq, run())
    log.endStep()
    log.startStep()
  }

  private readFile(): void {
    const file = fileName(this.random)
    const listing = sourceListing(this.random, this.random.between(...this.sizes.listing))
    const path = `${this.conversation.header.cwd}/${file}`
    this.useTool('read', { file_path: file }, () => `<path>${path}</path>\n<content>\n${listing}</content>`)
  }

  private delegate({ id, header, mode, title: label }: Conversation): void {
    const background = mode === 'continuable'
    this.useTool('subagent', { description: label, prompt: label, run_in_background: background }, () => {
      const entry = { version: 0, childId: id, childCreatedAt: header.createdAt, mode, label }
      if (header.version >= 4) this.log.event('subagent/catalog', entry)
      return background ? `started subagent ${id}` : this.words([8, 30]).join('')
    })
  }

  private afterFirstTurn(answerId: string): void {
    const { log, options } = this
    const { id: sessionId, version } = this.conversation.header
    for (const { id, mode } of this.conversation.subagents) {
      if (mode !== 'continuable') continue
      const summary = `Background subagent ${id} finished.`
      const source = { kind: 'subagent-settled', form: 'notice', summary, senderSessionId: id }
      this.openTurn(this.message([{ type: 'text', text: summary }], source), false)
      this.closeTurn()
    }
    if (options.feedback && version >= 3) {
      const item = { messageId: answerId, createdAt: log.time, updatedAt: log.time }
      const rate = (rating: string) => ({ sessionId, item: { ...item, rating, version: this.random.uuid() } })
      log.event('feedback/message-put', rate('negative'))
      log.event('feedback/message-delete', { sessionId, messageId: answerId })
      log.event('feedback/message-put', rate('positive'))
    }
    if (version < 4) return
    for (const cwd of options.workingDirectories ?? []) log.event('working-directory/change', { cwd })
    for (const cwd of options.workspaceRoots ?? []) log.event('workspace-root/change', { cwd })
  }

  private imageBlocks(): object[] {
    return this.conversation.images.map(({ data, sha256 }) => {
      const size = { width: data.readUInt32BE(16), height: data.readUInt32BE(20), bytes: data.length }
      return { type: 'image', attachment: { attachmentId: `sha256:${sha256}`, mediaType: 'image/png', ...size } }
    })
  }

  private message(content: object[], source: Message['source']): Message {
    return { content, source, role: 'user', id: this.random.uuid() }
  }

  private speech(): Said[] {
    return [
      ['reasoning', this.words(this.sizes.tokens)],
      ['text', this.words(this.sizes.tokens)],
    ]
  }

  private words(count: Range): string[] {
    return tokens(this.random, this.random.between(...count), this.options.language ?? 'en')
  }
}

export function* transcript(conversation: Conversation, options: SubagentOptions, random: Random): Generator<Row[]> {
  const author = new Author(conversation, options, random)
  const { log } = author
  for (const rows of options.forkOf?.appends() ?? []) {
    for (const row of rows) {
      log.seq += eventsIn(row)
      if (row.type === 'turn/start') log.turn = row.data.turn
    }
    yield rows
  }
  author.begin()
  const { bytes = 0, prompts = [], turns = bytes > 0 ? 1 : 2 } = options
  let written = 0
  for (let index = 0; index < Math.max(turns, prompts.length) || written < bytes; index++) {
    for (const _step of author.turn(index, () => bytes > 0 && written >= bytes)) {
      const appends = log.take()
      if (bytes > 0) written += Buffer.byteLength(JSON.stringify(appends.flat()))
      yield* appends
    }
  }
  author.end()
  yield* log.take()
}

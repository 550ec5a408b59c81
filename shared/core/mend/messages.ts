import type { Header } from '../session-log/header.ts'
import { isRecord, valueAt, type Row } from '../session-log/rows.ts'
import type { Data } from '../verdict/payloads.ts'
import { isMessage, isName, roleOf } from '../verdict/row.ts'
import { isSoundUsage, tokensIn, tokensInBlock } from '../verdict/tokens.ts'
import type { Calls } from './calls.ts'
import type { Editor } from './editor.ts'

const UNKNOWN = 'unknown'
/** `JSON.stringify` escapes a surrogate only when it stands alone. */
const ESCAPED_SURROGATE = /\\ud[89a-f]/i

const isSoundContent = (content: unknown) => !Number.isNaN(tokensIn(content))

function* holdersOfHalves(value: unknown): Generator<Data & { text: string }> {
  if (typeof value !== 'object' || value === null) return
  if ('text' in value && typeof value.text === 'string' && !value.text.isWellFormed()) yield value as { text: string }
  for (const inner of Object.values(value)) yield* holdersOfHalves(inner)
}

/** Streamed chunks may split a pair, and are never sent to the model. */
export const hasHalfCharacter = (row: Row, line: string): boolean =>
  isMessage(row) && ESCAPED_SURROGATE.test(line) && !holdersOfHalves(row.data).next().done

export function replaceHalfCharacters(row: Row, editor: Editor): void {
  for (const holder of holdersOfHalves(row.data)) editor.set(holder, 'text', holder.text.toWellFormed())
}

/** Completes messages from the log's other records of them: the queue has each prompt, and the stream each answer. */
export class Messages {
  route: Data = {}
  /** This step's finished blocks, by index. */
  readonly streamed = new Map<unknown, unknown>()
  /** What the queue handed to this step. */
  claimed: Data[] = []
  readonly #editor: Editor
  readonly #calls: Calls
  readonly #version: number
  readonly #promptIds = new Set<unknown>()
  /** A result that replaces another has to match it in these. */
  readonly #results = new Map<unknown, { id: unknown; callId: string; turn: unknown; step: unknown }>()

  constructor({ version }: Header, editor: Editor, calls: Calls) {
    this.#version = version
    this.#editor = editor
    this.#calls = calls
  }

  mend(row: Row, data: Data): void {
    const message = row.type === 'user/message' ? data : data.message
    if (!isRecord(message)) return
    this.#editor.set(message, 'role', roleOf(row.type, this.#version))
    if (row.type === 'user/message') this.#mendPrompt(row, message)
    else if (row.type === 'assistant/message') this.#mendAnswer(row, data, message)
    else this.#mendResult(row, data, message)
  }

  #mendContent(holder: Data, witness?: unknown): void {
    const { content } = holder
    if (isSoundContent(content)) return
    if (isSoundContent(witness)) this.#editor.set(holder, 'content', structuredClone(witness))
    else if (typeof content === 'string') this.#editor.set(holder, 'content', [{ type: 'text', text: content }])
    else if (isRecord(content) && isName(content.type)) this.#editor.set(holder, 'content', [content])
    for (const block of Array.isArray(holder.content) ? holder.content.filter(isRecord) : []) {
      if (!Number.isNaN(tokensInBlock(block))) continue
      if (typeof block.text === 'number') this.#editor.set(block, 'text', String(block.text))
      if (isRecord(block.arguments)) this.#editor.set(block, 'arguments', JSON.stringify(block.arguments))
    }
  }

  #mendPrompt({ seq, surfaceOp }: Row, message: Data): void {
    const editor = this.#editor
    const isSame = (queued: Data) => JSON.stringify(queued.content) === JSON.stringify(message.content)
    const queued = this.claimed.find(({ id }) => id === message.id) ?? this.claimed.find(isSame)
    this.claimed = this.claimed.filter((other) => other !== queued)
    this.#mendContent(message, queued?.content)
    if (!isName(valueAt(message.source, 'kind'))) {
      // Without the queue's word for it, nothing shows that the user said this.
      const unknown = this.#version < 4 ? { kind: 'plugin', plugin: UNKNOWN } : { kind: UNKNOWN }
      const source = isName(valueAt(queued?.source, 'kind')) ? structuredClone(queued!.source) : unknown
      editor.set(message, 'source', { ...editor.record(message, 'source'), ...(source as Data) })
    }
    const isFree = (id: unknown) => isName(id) && (surfaceOp !== 'append' || !this.#promptIds.has(id))
    editor.set(message, 'id', [message.id, queued?.id].find(isFree) ?? `recovered-${seq}`)
    if (surfaceOp === 'append') this.#promptIds.add(message.id)
  }

  #mendAnswer({ seq }: Row, data: Data, message: Data): void {
    const editor = this.#editor
    for (const item of Array.isArray(data.stream) ? data.stream : []) this.noteChunk(valueAt(item, 'chunk'))
    this.#mendContent(message, this.streamed.size > 0 ? [...this.streamed.values()] : undefined)
    this.streamed.clear()
    if (!isName(message.id)) editor.set(message, 'id', `recovered-${seq}`)
    const source = editor.record(message, 'source')
    editor.set(source, 'kind', 'model')
    for (const key of ['provider', 'model']) {
      if (isName(source[key])) this.route[key] ??= source[key]
      else editor.set(source, key, this.route[key] ?? UNKNOWN)
    }
    if (!isSoundUsage(data.usage)) editor.set(data, 'usage', undefined)
    if (isSoundContent(message.content)) this.#calls.advertise(message.content as unknown[], data)
  }

  noteChunk(chunk: unknown): void {
    if (isRecord(chunk) && chunk.type === 'block-end') this.streamed.set(chunk.index, chunk.block)
  }

  #mendResult(row: Row, data: Data, message: Data): void {
    const editor = this.#editor
    let holder = message
    this.#mendContent(message)
    if (this.#version < 4) {
      const { content } = message
      if (!Array.isArray(content) || content.length === 0) return
      const isWrapper = (block: unknown) => isRecord(block) && (block.type === 'tool-result' || 'toolCallId' in block)
      if (!content.some(isWrapper)) editor.set(message, 'content', [{ type: 'tool-result', toolCallId: '', content }])
      const [block, ...more] = message.content as unknown[]
      if (!isRecord(block) || more.length > 0) return
      editor.set((holder = block), 'type', 'tool-result')
      this.#mendContent(block)
    }
    if (!isSoundContent(holder.content)) return
    const source = editor.record(message, 'source')
    const stated = [source.callId, holder.toolCallId]
    const replaced = this.#results.get(valueAt(row.surfaceOp, 'start') ?? valueAt(row.surfaceOp, 'startSeq'))
    const callId = replaced?.callId ?? this.#calls.answer(row, data, stated)
    editor.set(source, 'kind', 'tool')
    editor.set(source, 'callId', callId)
    editor.set(holder, 'toolCallId', callId)
    // DSH 0.2 checks that the id of a result which DSH made up holds the id of the call.
    const ownId = isName(message.id)
      ? message.id.replace(
          /^(interrupted|forked)(-tool-result-).*(-\d+)$/,
          (_, ...part) => part[0] + part[1] + callId + part[2],
        )
      : `recovered-${row.seq}`
    editor.set(message, 'id', replaced?.id ?? ownId)
    for (const key of ['turn', 'step'] as const) if (replaced) editor.set(data, key, replaced[key])
    this.#results.set(row.seq, { id: message.id, callId, turn: data.turn, step: data.step })
  }
}

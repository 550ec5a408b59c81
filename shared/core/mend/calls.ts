import { isRecord, valueAt, type Row } from '../session-log/rows.ts'
import type { Data } from '../verdict/payloads.ts'
import { isName } from '../verdict/row.ts'
import type { Editor } from './editor.ts'

interface Call {
  stated: unknown
  id: string
  block: Data
  /** Of its `tool/call`. */
  seq?: number | undefined
}

/** Gives each tool call an id of its own, and the same one to every row that belongs to it. */
export class Calls {
  readonly #editor: Editor
  readonly #used = new Set<string>()
  /** Those of this step that have no result yet. */
  #open: Call[] = []

  constructor(editor: Editor) {
    this.#editor = editor
  }

  endStep(): void {
    this.#open = []
  }

  /** A new id depends only on the call's place, so its chunks and its message get the same. */
  #idAt(stated: unknown, { turn, step }: Data, index: unknown): string {
    if (isName(stated) && !this.#used.has(stated)) return stated
    let id = `call_recovered_${[turn, step, index].map(Number).join('_')}`
    while (this.#used.has(id)) id += '_'
    return id
  }

  /** Takes a chunk, or a run of them. */
  mendChunk(chunk: Data, place: Data, type = chunk.type): void {
    const isDelta = type === 'tool-call-delta' || type === 'tool-call-chunks'
    const holder = isDelta ? chunk : valueAt(chunk.block, 'type') === 'tool-call' && (chunk.block as Data)
    // Some providers send the id with the first piece only.
    if (holder && (!isDelta || isName(holder.id) || holder.name !== undefined))
      this.#editor.set(holder, 'id', this.#idAt(holder.id, place, chunk.index))
  }

  advertise(content: unknown[], data: Data): void {
    for (const item of Array.isArray(data.stream) ? data.stream.filter(isRecord) : [])
      this.mendChunk(isRecord(item.chunk) ? item.chunk : item, data)
    for (const [index, block] of content.entries()) {
      if (!isRecord(block) || block.type !== 'tool-call') continue
      const id = this.#idAt(block.id, data, index)
      this.#open.push({ stated: block.id, id, block })
      this.#used.add(id)
      this.#editor.set(block, 'id', id)
    }
  }

  start({ seq }: Row, data: Data): void {
    const waiting = this.#open.filter((call) => call.seq === undefined)
    let call =
      waiting.find(({ stated, id }) => stated === data.callId || id === data.callId) ??
      waiting.find(({ block }) => block.name === data.name && block.arguments === data.arguments)
    if (!call) this.#open.push((call = { stated: data.callId, id: this.#idAt(data.callId, data, seq), block: data }))
    call.seq = seq
    this.#used.add(call.id)
    this.#editor.set(data, 'callId', call.id)
    for (const key of ['name', 'arguments'])
      if (typeof data[key] !== 'string') this.#editor.set(data, key, call.block[key])
  }

  /** The id of the call that a result answers. `stated` are the ids that the result has. */
  answer({ seq, sourceEventSeqs: sources }: Row, data: Data, stated: unknown[]): string {
    const named = this.#open.filter((call) => stated.includes(call.stated) || stated.includes(call.id))
    const isCited = (call: Call) => Array.isArray(sources) && sources.includes(call.seq)
    const call = named.find(isCited) ?? named[0] ?? this.#open.find(isCited)
    this.#open = this.#open.filter((other) => other !== call)
    const id = call?.id ?? stated.find(isName) ?? this.#idAt(undefined, data, seq)
    this.#used.add(id)
    return id
  }

  /** Approvals and nested calls name the call that is running. */
  mendMentions(data: Data): void {
    for (const key of ['callId', 'rootCallId', 'parentCallId']) {
      const call = key in data && this.#open.findLast(({ stated, seq }) => seq !== undefined && stated === data[key])
      if (call) this.#editor.set(data, key, call.id)
    }
  }
}

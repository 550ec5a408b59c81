// The events that record a state, not something said. A value that cannot be read goes back to the one before it.
import { isCount, isRecord, valueAt, type Row } from '../session-log/rows.ts'
import { isCurrentRequest } from '../verdict/dsh-0.1/rules.ts'
import { isSoundTodo, LATEST, TITLE_SOURCES, type Data } from '../verdict/payloads.ts'
import { isName } from '../verdict/row.ts'
import type { Editor } from './editor.ts'

const TITLE_LENGTH = 40

export class Settings {
  readonly #editor: Editor
  readonly #isOf01: boolean
  readonly #prompts = new Set<unknown>()
  #title: string | undefined
  #firstWords: string | undefined
  /** With nothing to go back to, the mode that allows least. */
  #mode: unknown = 'read-only'
  #isPlanning: unknown = false

  constructor(editor: Editor, isOf01: boolean) {
    this.#editor = editor
    this.#isOf01 = isOf01
  }

  notePrompt({ seq, data }: Row): void {
    if (valueAt(data, 'source', 'kind') !== 'user') return
    this.#prompts.add(seq)
    const content = valueAt(data, 'content')
    const text = Array.isArray(content) && content.map((block) => valueAt(block, 'text')).find(isName)
    if (text) this.#firstWords ??= text.trim().split('\n', 1)[0]!.slice(0, TITLE_LENGTH).toWellFormed()
  }

  mend(type: string, data: Data): void {
    const editor = this.#editor
    const isSound = LATEST.get(type)?.(data, this.#isOf01)
    if (type === 'session/title') this.#mendTitle(data)
    else if (type === 'sandbox/mode')
      editor.set(data, 'mode', (this.#mode = isSound && data.mode ? data.mode : this.#mode))
    else if (type === 'plan/mode')
      editor.set(data, 'active', (this.#isPlanning = isSound ? data.active : this.#isPlanning))
    else if (type === 'request/context' && !isSound) editor.set(data, 'contextWindow', undefined)
    else if (type === 'todo/write' && !isSound) editor.set(data, 'todos', this.#todosIn(data.todos))
  }

  #todosIn(todos: unknown): unknown[] {
    return [todos ?? []].flat().flatMap((todo: unknown) => {
      if (isSoundTodo(todo, this.#isOf01)) return [todo]
      if (todo === null) return []
      const content = isRecord(todo) ? todo.content : todo
      const kept = { ...(isRecord(todo) && todo), content: isName(content) ? content : JSON.stringify(todo) }
      return [isSoundTodo(kept, this.#isOf01) ? kept : { ...kept, status: 'pending' }]
    })
  }

  #mendTitle(data: Data): void {
    const editor = this.#editor
    const stated = typeof data.title === 'number' ? String(data.title) : (valueAt(data.title, 'text') ?? data.title)
    this.#title = [stated, this.#title, this.#firstWords].find(isName)
    editor.set(data, 'title', this.#title ?? null)
    const listed = Array.isArray(data.messageSeqs) ? data.messageSeqs : undefined
    const kind = valueAt(data.source, 'kind')
    if (this.#isOf01 && listed?.every(isCount) && TITLE_SOURCES.includes(kind)) return
    const cited = kind === 'user' ? [] : [...new Set(listed)].filter((seq) => this.#prompts.has(seq))
    if (cited.length !== listed?.length) editor.set(data, 'messageSeqs', cited)
    if (cited.length === 0 && kind !== 'user') editor.set(data, 'source', { kind: 'user' })
    else if (this.#isOf01 ? !TITLE_SOURCES.includes(kind) : !isName(kind))
      editor.set(data, 'source', { kind: 'fallback' })
  }

  /** DSH writes this afresh with the next request, so only its form matters. */
  mendRequest(data: Data, route: Data): void {
    const editor = this.#editor
    const header = editor.record(data, 'header')
    const config = editor.record(header, 'config')
    for (const key of ['provider', 'model']) {
      if (isName(config[key])) route[key] = config[key]
      else editor.set(config, key, route[key])
    }
    for (const key of ['system', 'tools']) if (header[key] === null) editor.set(header, key, undefined)
    if (!isName(config.reasoningEffort)) editor.set(config, 'reasoningEffort', undefined)
    if (!this.#isOf01 || isCurrentRequest(data)) return
    if (data.reason === 'fallback') editor.set(data, 'reason', 'change')
    if (!isCurrentRequest(data)) editor.set(header, 'adapterDefaults', undefined)
  }
}

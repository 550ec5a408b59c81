import { pace } from '@dsh-housekeeping/core/base'
import type { AttachmentRef } from '@dsh-housekeeping/core/session-log'
import { MAX_MARKDOWN_LENGTH } from '../markdown/index.ts'
import { wholeAt } from '../matching/index.ts'
import {
  isInjected,
  isPrompt,
  SUMMARY_LENGTH,
  type Code,
  type Entry,
  type Part,
  type ToolCall,
} from '../model/index.ts'
import { diffOf } from './diff.ts'
import { Highlighter } from './highlight.ts'
import { escapeHtml, HtmlText } from './html-text.ts'
import type { Labels } from './labels.ts'
import type { Describe } from './marks.ts'
import { continues, localTime, opening, slicesOf } from './text.ts'

export interface RenderOptions {
  labels: Labels
  /** Where an image is to be had. Undefined when it is gone. */
  imageUrl: (attachment: AttachmentRef) => Promise<string | undefined> | string | undefined
  describe?: Describe
}

export interface HtmlOptions extends RenderOptions {
  /** How many characters to colour, of code in messages and of code in tool calls. */
  colouring: { messages: number; calls: number }
  /** A longer text is cut, and says so. */
  maxLength?: number
}

const DIFF_CLASSES: Record<string, string> = { '+': 'added', '-': 'deleted', ' ': 'kept' }

/** The reader's page spells it again, in the browser's own time zone. */
function timeOf(time: number | null): string {
  return time === null ? '' : `<time datetime="${new Date(time).toISOString()}">${localTime(time)}</time>`
}

/** Entries as HTML for an element of the class `ROOT_CLASS`. The reader and a shared file both show this. */
export class HtmlRenderer {
  readonly text: HtmlText
  readonly #options: HtmlOptions
  readonly #labels: Labels
  readonly #callHighlighter: Highlighter

  constructor(options: HtmlOptions) {
    this.#options = options
    this.#labels = options.labels
    this.#callHighlighter = new Highlighter(options.colouring.calls)
    this.text = new HtmlText(new Highlighter(options.colouring.messages), options.describe ?? (() => undefined))
  }

  async entry(entry: Entry, previous: Entry | undefined): Promise<string> {
    const { role, time, queued } = entry
    const label = this.#labels[role]
    const body = await this.#parts(entry.parts)
    if (isInjected(entry)) return `<details class="injected"><summary>${label}</summary>${body}</details>\n`
    if (role !== 'assistant' && !isPrompt(entry)) return `<div class="note" data-role="${role}">${label}${body}</div>\n`
    const state = queued ? ` · ${this.#labels.queued}` : ''
    const header = continues(entry, previous) ? '' : `<header><b>${label}</b> ${timeOf(time)}${state}</header>`
    const index = entry.index === undefined ? '' : ` data-index="${entry.index}"`
    return `<article data-role="${role}"${index}>${header}${body}</article>\n`
  }

  note(text: string): string {
    return `<div class="note">${escapeHtml(text)}</div>\n`
  }

  async #parts(parts: readonly Part[]): Promise<string> {
    let html = ''
    for (const part of parts) {
      html += await this.#part(part)
      await pace()
    }
    return html
  }

  async #part(part: Part): Promise<string> {
    const labels = this.#labels
    switch (part.kind) {
      case 'plain':
        return this.#plain(part.text)
      case 'prose':
        return this.#prose(part.text)
      case 'reasoning':
        return `<details class="reasoning"><summary>${labels.reasoning}</summary>${await this.#prose(part.text)}</details>`
      case 'code':
        return this.#code(part)
      case 'diff':
        return this.#diff(part.before, part.after)
      case 'image':
        return this.#image(part.attachment)
      case 'file':
        return `<div class="attachment">${labels.file} ${this.text.plain(part.name)}</div>`
      case 'call':
        return this.#call(part)
    }
  }

  async #escaped(text: string): Promise<string> {
    const end = wholeAt(text, Math.min(text.length, this.#options.maxLength ?? Infinity))
    let html = ''
    for (const slice of slicesOf(text.slice(0, end))) {
      html += this.text.plain(slice)
      await pace()
    }
    return end < text.length ? `${html}<span class="note">${this.#labels.cut(text.length - end)}</span>` : html
  }

  async #plain(text: string): Promise<string> {
    return `<div class="plain" dir="auto">${await this.#escaped(text)}</div>`
  }

  async #prose(text: string): Promise<string> {
    if (text.length > MAX_MARKDOWN_LENGTH) return this.#plain(text)
    return `<div class="prose" dir="auto">${this.text.markdown(text)}</div>`
  }

  async #code({ text, language }: Code): Promise<string> {
    const html = this.text.coloured(text, language, this.#callHighlighter) ?? (await this.#escaped(text))
    return `<pre><code>${html}</code></pre>`
  }

  async #diff(before: string, after: string): Promise<string> {
    const lines = diffOf(before, after)
    if (before.length + after.length > MAX_MARKDOWN_LENGTH) return this.#code({ kind: 'code', text: lines.join('\n') })
    const rows = lines.map((line) => `<span class="${DIFF_CLASSES[line[0]!]}">${this.text.plain(line)}\n</span>`)
    return `<pre class="diff"><code>${rows.join('')}</code></pre>`
  }

  async #image(attachment: AttachmentRef): Promise<string> {
    const url = await this.#options.imageUrl(attachment)
    if (url === undefined) return `<div class="attachment">${this.#labels.missingImage}</div>`
    // With its size known, what follows an image does not move when it arrives.
    const size = ['width', 'height'].map((side) =>
      Number.isSafeInteger(attachment[side]) ? ` ${side}="${Number(attachment[side])}"` : '',
    )
    return `<img alt="${this.#labels.image}"${size.join('')} src="${escapeHtml(url)}">`
  }

  async #call({ name, summary, input, output, failed }: ToolCall): Promise<string> {
    const { text } = this
    const state = failed ? ` <span class="failed">${this.#labels.failed}</span>` : ''
    const title = `<b>${text.plain(opening(name, SUMMARY_LENGTH))}</b> <code>${text.plain(opening(summary, SUMMARY_LENGTH))}</code>`
    const asked = await this.#parts(input)
    const answer =
      output.length > 0
        ? `<div class="output"><small>${this.#labels.output}</small>${await this.#parts(output)}</div>`
        : ''
    return `<details class="call"><summary>${title}${state}</summary>${asked}${answer}</details>`
  }
}

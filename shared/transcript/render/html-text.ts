import type { MarkdownIt } from 'markdown-it'
import { createParser } from '../markdown/index.ts'
import type { Highlighter } from './highlight.ts'
import { indexOfMark, MARKS, type Describe } from './marks.ts'

/** A message is rendered in one go, so only this much of its code is coloured. */
const COLOURED_PER_MESSAGE = 40_000
const LINKED = /^(?:https?:\/\/|mailto:)/i
/** A mark as a link's address spells it. */
const ENCODED_MARK = /%F4%8[89A-F]%[89AB][\dA-F]%[89AB][\dA-F]/i
/** One code unit, which no grammar can cut in two. */
const STAND_IN = '\ufdd0'
const MARKS_AND_STAND_INS = new RegExp(`${MARKS.source}|${STAND_IN}`, 'g')

const ENTITIES = [
  ['&', '&amp;'],
  ['<', '&lt;'],
  ['>', '&gt;'],
  ['"', '&quot;'],
] as const

/** Safe between tags and in a quoted attribute. */
export const escapeHtml = (text: string): string =>
  ENTITIES.reduce((escaped, [character, entity]) => escaped.replaceAll(character, entity), text)

/** Turns what a person, a model or a tool wrote into HTML in which it is only text: nothing runs, nothing is fetched. */
export class HtmlText {
  readonly #describe: Describe
  readonly #highlighter: Highlighter
  readonly #parser: MarkdownIt
  #codeInMessage = 0

  constructor(highlighter: Highlighter, describe: Describe) {
    this.#highlighter = highlighter
    this.#describe = describe
    this.#parser = this.#createParser()
  }

  plain(text: string): string {
    return escapeHtml(text).replace(MARKS, (mark) => this.#removal(mark))
  }

  markdown(text: string): string {
    this.#codeInMessage = 0
    return this.#parser.render(text)
  }

  /** Undefined for code that is to stay plain. */
  coloured(code: string, language: string | undefined, highlighter = this.#highlighter): string | undefined {
    const marks: string[] = []
    const masked = language ? code.replace(MARKS_AND_STAND_INS, (mark) => (marks.push(mark), STAND_IN)) : code
    let next = 0
    return highlighter.colour(masked, language)?.replaceAll(STAND_IN, () => this.plain(marks[next++]!))
  }

  #removal(mark: string): string {
    const removal = this.#describe(indexOfMark(mark))
    return removal ? `<mark class="removed" data-removal="${removal.number}">${escapeHtml(removal.text)}</mark>` : mark
  }

  /** Only the web and mail can be linked to. Any other address, or one that lost a secret, follows the words as text. */
  #link(address: string, words: string): [opening: string, closing: string] {
    if (LINKED.test(address) && !ENCODED_MARK.test(address)) {
      return [`<a href="${escapeHtml(address)}" target="_blank" rel="noopener noreferrer nofollow">`, '</a>']
    }
    const shown = this.#parser.normalizeLinkText(address)
    return ['', shown === words || shown === '' ? '' : ` <span class="address">(${this.plain(shown)})</span>`]
  }

  #createParser(): MarkdownIt {
    const parser = createParser({ linkify: true })
    // Otherwise `main.py` and `README.md` are taken for sites.
    parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false })
    const { rules } = parser.renderer
    const closings: string[] = []
    rules.text = (tokens, at) => this.plain(tokens[at]!.content)
    rules.code_inline = (tokens, at) => `<code>${this.plain(tokens[at]!.content)}</code>`
    rules.fence = rules.code_block = (tokens, at) => {
      const { content, info } = tokens[at]!
      const language = (this.#codeInMessage += content.length) <= COLOURED_PER_MESSAGE ? /[\w#+-]+/.exec(info) : null
      return `<pre><code>${this.coloured(content, language?.[0]) ?? this.plain(content)}</code></pre>\n`
    }
    rules.link_open = (tokens, at) => {
      const [opening, closing] = this.#link(String(tokens[at]!.attrGet('href')), tokens[at + 1]?.content ?? '')
      closings.push(closing)
      return opening
    }
    rules.link_close = () => closings.pop() ?? ''
    // Showing an image from the web would tell its server who reads.
    rules.image = (tokens, at) => {
      const address = String(tokens[at]!.attrGet('src'))
      const words = tokens[at]!.content || parser.normalizeLinkText(address)
      const [opening, closing] = this.#link(address, words)
      return opening + this.plain(words) + closing
    }
    rules.table_open = () => '<div class="table"><table>\n'
    rules.table_close = () => '</table></div>\n'
    return parser
  }
}

import type { Token } from 'markdown-it'
import type { Entry, Part } from '../model/index.ts'
import { createParser, MAX_MARKDOWN_LENGTH } from './parser.ts'

/** Without any of these, Markdown reads as it is written. */
const MARKS = /[`*_~[\\&<|#>]/
const LIST_OR_RULE = /\n[ \t]*[-+=\d]/

const parser = createParser()

function textOf({ type, content, children }: Token): string {
  if (children) return children.map(textOf).join('') + (type === 'inline' ? '\n' : '')
  return type.endsWith('break') ? '\n' : content
}

function withoutMarks(markdown: string): string {
  const isMarked = MARKS.test(markdown) || LIST_OR_RULE.test(`\n${markdown}`)
  if (!isMarked || markdown.length > MAX_MARKDOWN_LENGTH) return markdown
  return parser.parse(markdown, {}).map(textOf).join('')
}

function textsOf(part: Part): string[] {
  if (part.kind === 'prose') return [withoutMarks(part.text)]
  if (part.kind === 'plain') return [part.text]
  if (part.kind === 'file') return [part.name]
  return part.kind === 'call' ? part.values : []
}

/** What search looks in: a message as the chat shows it, and the arguments of its calls. */
export const shownText = ({ parts }: Entry): string => parts.flatMap(textsOf).join('\n')

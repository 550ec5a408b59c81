// Most viewers of Markdown obey the HTML in it and fetch its images, and an open fence swallows the rest of a file.
import type { Token } from 'markdown-it'
import { createParser, MAX_MARKDOWN_LENGTH } from '../markdown/index.ts'

const viewer = createParser({ html: true })
const chat = createParser()

const MAY_ESCAPE = /<|!\[|```|~~~/
/** Code and addresses in angle brackets stay. The rest opens a tag or an image. */
const OPENERS = /\\.|(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)|<https?:\/\/[^\s<>]*>|(<(?=[A-Za-z/!?])|!(?=\[))/g
const END = 'end'

export function fenced(text: string, language = ''): string {
  let longest = 2
  for (const [run] of text.includes('```') ? text.matchAll(/`{3,}/g) : []) longest = Math.max(longest, run.length)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${text}${text.endsWith('\n') ? '' : '\n'}${fence}`
}

/** Text in which Markdown sees nothing but text. */
export const literal = (text: string): string => text.replace(/[\\`*_[\]<>&|~#$]/g, '\\$&')

const isActive = ({ type, children }: Token): boolean =>
  type.startsWith('html_') || type === 'image' || (children?.some(isActive) ?? false)

function isContained(markdown: string): boolean {
  const tokens = viewer.parse(`${markdown}\n\n${END}`, {})
  return !tokens.some(isActive) && tokens.at(-2)?.content === END && tokens.at(-1)?.level === 0
}

function disarmed(markdown: string): string {
  const lines = markdown.split(/\r\n?|\n/)
  const blocks = chat.parse(`${markdown}\n\n${END}`, {}).filter(({ type }) => type === 'fence' || type === 'code_block')
  const isCode = new Uint8Array(lines.length)
  for (const { map } of blocks) isCode.fill(1, ...map!)
  const escape = (whole: string, _run: string, opener: string | undefined) =>
    opener === undefined ? whole : opener === '!' ? '\\!' : '&lt;'
  const open = blocks.find(({ map }) => map![1] > lines.length + 1)
  return (
    lines.map((line, at) => (isCode[at] ? line : line.replace(OPENERS, escape))).join('\n') +
    (open ? `\n${open.markup}` : '')
  )
}

/** The same Markdown, unable to run, fetch or reach beyond its end. Where escaping cannot do that, it becomes code. */
export function contained(markdown: string): string {
  if (!MAY_ESCAPE.test(markdown)) return markdown
  if (markdown.length > MAX_MARKDOWN_LENGTH) return fenced(markdown)
  // An image can name an address that another message defines.
  if (!markdown.includes('![') && isContained(markdown)) return markdown
  const escaped = disarmed(markdown)
  return isContained(escaped) ? escaped : fenced(markdown)
}

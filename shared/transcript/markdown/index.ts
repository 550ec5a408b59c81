export { createParser, MAX_MARKDOWN_LENGTH } from './parser.ts'
export { shownText } from './shown-text.ts'

import markdownIt, { type MarkdownIt } from 'markdown-it'
import cjkFriendly from 'markdown-it-cjk-friendly'

/** A longer text is shown as it was written, because parsing it would hold the host's thread. No model says as much. */
export const MAX_MARKDOWN_LENGTH = 200_000

/** Markdown as the chat reads it: GitHub's kind, with HTML as text and emphasis that works beside Chinese punctuation. */
export const createParser = (options: { html?: boolean; linkify?: boolean } = {}): MarkdownIt =>
  markdownIt({ html: false, ...options }).use(cjkFriendly)

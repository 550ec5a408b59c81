import { stripVTControlCharacters } from 'node:util'
import { isRecord, valueAt, type AttachmentRef } from '@dsh-housekeeping/core/session-log'
import type { Part } from './entry.ts'
import { toolCall } from './tool-call.ts'

/** Early releases wrote a message's content as one string. */
export const blocksOf = (content: unknown): Record<string, unknown>[] =>
  typeof content === 'string'
    ? [{ type: 'text', text: content }]
    : Array.isArray(content)
      ? content.filter(isRecord)
      : []

/** A terminal's colours are noise in a page, and can stand in the middle of a secret. */
const uncoloured = (text: string) => (text.includes('\u001b') ? stripVTControlCharacters(text) : text)

/** `asText` says what a text block is in this message. */
export function partsOf(content: unknown, asText: (text: string) => Part): Part[] {
  return blocksOf(content).flatMap((block): Part[] => {
    const { type, text, name, attachment } = block
    if (typeof text === 'string' && (type === 'text' || type === 'reasoning')) {
      if (text === '') return []
      return [type === 'text' ? asText(uncoloured(text)) : { kind: 'reasoning', text: uncoloured(text) }]
    }
    if (type === 'tool-call' && typeof name === 'string') return [toolCall(block.id, name, block.arguments)]
    if (typeof valueAt(attachment, 'attachmentId') !== 'string') return []
    const ref = attachment as AttachmentRef
    if (type === 'image') return [{ kind: 'image', attachment: ref }]
    return [{ kind: 'file', name: typeof ref.name === 'string' ? ref.name : '' }]
  })
}

export const plain = (text: string): Part => ({ kind: 'plain', text })

export const prose = (text: string): Part => ({ kind: 'prose', text })

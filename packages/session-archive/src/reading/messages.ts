import { isRecord, rowPicker, valueAt, type Batch, type Row } from '@dsh-housekeeping/core/session-log'
import type { Message } from './protocol.ts'

// Early releases wrote a prompt sent during a turn as `steering/message`.
const pickMessages = rowPicker(['user/message', 'assistant/message', 'steering/message'])

/** What a person or the model said. Notices, injected context, compaction summaries and reasoning are not that. */
export function toMessage({ type, time, data, surfaceOp }: Row): Message | undefined {
  const role = type === 'assistant/message' ? 'assistant' : 'user'
  const message = valueAt(data, 'message') ?? data
  if (isRecord(surfaceOp) || (role === 'user' && valueAt(message, 'source', 'kind') !== 'user')) return undefined
  const content = valueAt(message, 'content')
  const texts = typeof content === 'string' ? [content] : []
  const tools: string[] = []
  let attachments = 0
  for (const block of Array.isArray(content) ? content.filter(isRecord) : []) {
    if (block.type === 'text' && typeof block.text === 'string') texts.push(block.text)
    else if (block.type === 'tool-call' && typeof block.name === 'string') tools.push(block.name)
    else if (block.attachment !== undefined) attachments++
  }
  const text = texts.join('\n')
  if (text === '' && tools.length + attachments === 0) return undefined
  return { role, time: typeof time === 'number' ? time : null, text, attachments, tools }
}

/** The messages of a log, a batch at a time. */
export async function* messagesIn(batches: AsyncIterable<Batch>): AsyncGenerator<Message[]> {
  for await (const { text } of batches) yield pickMessages(text).flatMap((row) => toMessage(row) ?? [])
}

import { notFound, unreadable, type Host } from '@dsh-housekeeping/core/host'
import { LogDamage } from '@dsh-housekeeping/core/session-log'
import { logMissing } from '../archive/refusals.ts'
import { MESSAGES_PER_PAGE, type Message, type TranscriptResult } from './protocol.ts'
import { wholeAt } from './matcher.ts'
import { messagesIn } from './messages.ts'
import type { Source } from './sources.ts'

const MAX_MESSAGE_LENGTH = 100_000

function bounded(message: Message): Message {
  const { text } = message
  if (text.length <= MAX_MESSAGE_LENGTH) return message
  const end = wholeAt(text, MAX_MESSAGE_LENGTH)
  return { ...message, text: text.slice(0, end), omitted: text.length - end }
}

/** One page of one session of the tree. It loads nothing into the host and writes nothing. */
export async function transcript(
  host: Host,
  source: Source,
  { sessionId = source.id, page }: { sessionId?: string | undefined; page: number },
  signal: AbortSignal,
): Promise<TranscriptResult> {
  if (!source.sessionIds.includes(sessionId)) throw notFound(sessionId)
  const result: TranscriptResult = { messages: [], total: 0, damaged: false }
  try {
    await host.store.flush([sessionId])
    const session = source.open(sessionId)
    if (!session) throw logMissing(sessionId)
    for await (const messages of messagesIn(host.store.read(session, signal))) {
      for (const message of messages) {
        if (Math.floor(result.total++ / MESSAGES_PER_PAGE) === page) result.messages.push(bounded(message))
      }
    }
  } catch (error) {
    if (!(error instanceof LogDamage)) throw error
    if (result.total === 0) throw unreadable(sessionId, error)
    result.damaged = true
  }
  return result
}

import { Refusal } from '@dsh-housekeeping/core/base'
import { deleteConversations, type Operation } from '@dsh-housekeeping/core/operation'
import type { DeleteResult } from './protocol.ts'

/** `POST /delete-session`, whose callers know running work by the code `session-live`. */
export async function deleteOne(
  operation: Operation,
  sessionId: string,
  options: Parameters<typeof deleteConversations>[2],
): Promise<DeleteResult> {
  const settled = (await deleteConversations(operation, [sessionId], options))[0]!
  if (!settled.ok) {
    const { error } = settled
    const isLive = error instanceof Refusal && error.code === 'session-active'
    throw isLive ? new Refusal(409, 'session-live', error.reason ?? error.message, error.details) : error
  }
  const logDirectory = settled.item.sessions.find(({ header }) => header.id === sessionId)?.file?.directory ?? null
  return { sessionId, removedLog: logDirectory !== null, logDirectory, ...settled.item.aftermath }
}

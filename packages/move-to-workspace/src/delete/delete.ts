import { Refusal } from '@dsh-housekeeping/core/base'
import type { Host } from '@dsh-housekeeping/core/host'
import type { Progress } from '@dsh-housekeeping/core/wire'
import { deleteConversations, type Operation, type Remains } from '@dsh-housekeeping/core/operation'
import { itemFailure } from '../batch.ts'
import type { BatchResult, DeleteResult, SubagentSummary } from '../protocol.ts'

const SUBAGENTS_NAMED = 5

export async function summarizeSubagents(host: Host, sessionIds: readonly string[]): Promise<SubagentSummary> {
  const catalog = await host.store.catalog()
  const headers = sessionIds.flatMap((id) => catalog.descendantIds(id)).map((id) => catalog.listedHeader(id))
  const titles = headers.flatMap((header) => (header && host.titles.cached(header)?.title) ?? [])
  return { count: headers.length, titles: titles.slice(0, SUBAGENTS_NAMED) }
}

function resultOf({ id, sessions }: Remains): DeleteResult {
  const logDirectory = sessions.find(({ header }) => header.id === id)?.file?.directory ?? null
  return { sessionId: id, removedLog: logDirectory !== null, logDirectory }
}

/** Scripts know a conversation that is in use by this code. One that is merely open is released and deleted. */
const asLive = (error: unknown): unknown =>
  error instanceof Refusal && error.code === 'session-active'
    ? new Refusal(409, 'session-live', error.message, error.details)
    : error

export async function deleteOne(operation: Operation, sessionId: string): Promise<DeleteResult> {
  const [settled] = await deleteConversations(operation, [sessionId])
  if (!settled?.ok) throw asLive(settled?.error)
  return resultOf(settled.item)
}

export async function deleteMany(
  operation: Operation,
  sessionIds: readonly string[],
  progress: (progress: Progress) => void,
): Promise<BatchResult<DeleteResult>> {
  const settled = await deleteConversations(operation, sessionIds, { progress })
  return {
    sessions: settled.map((one) =>
      one.ok
        ? { ok: true, ...resultOf(one.item) }
        : { sessionId: one.id, ...itemFailure(asLive(one.error), 'delete-failed') },
    ),
  }
}

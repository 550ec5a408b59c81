import { pace, Refusal } from '@dsh-housekeeping/core/base'
import type { Catalog, StoredSession } from '@dsh-housekeeping/core/host'
import { failedItem } from '@dsh-housekeeping/core/http'
import { isSubagent, type Batch } from '@dsh-housekeeping/core/session-log'
import type { Log } from '@dsh-housekeeping/transcript/model'
import type { Shared } from '@dsh-housekeeping/transcript/share'
import type { ShareResult } from './protocol.ts'

type Read = (session: StoredSession) => AsyncIterable<Batch>

/** A side conversation of DSH 0.2 is not in the chat, so neither it nor its subagents are shared. */
function conversationOf(catalog: Catalog, id: string, logOf: (session: StoredSession) => Log): Shared {
  const root = catalog.get(id)
  const logs: [...Shared['logs']] = [logOf(root && catalog.isRoot(id) ? root : catalog.conversation(id)[0])]
  const members = new Set([id])
  let isPartial = false
  for (const member of catalog.descendantIds(id)) {
    const header = catalog.listedHeader(member)
    if (!isSubagent(header) || !members.has(header?.parentSession ?? '')) continue
    members.add(member)
    try {
      const session = catalog.get(member)
      if (session) logs.push(logOf(session))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      isPartial = true
    }
  }
  return { logs, isPartial }
}

/** One that cannot be opened does not hold up the others: it is left out, and named. Refuses if none is left. */
export async function openConversations(catalog: Catalog, ids: readonly string[], read: Read) {
  const conversations: Shared[] = []
  const leftOut: ShareResult['leftOut'] = []
  const refusals: Refusal[] = []
  let bytes = 0
  function logOf(session: StoredSession): Log {
    bytes += session.file?.bytes ?? 0
    return { header: session.header, read: () => read(session) }
  }
  for (const id of new Set(ids)) {
    await pace()
    try {
      conversations.push(conversationOf(catalog, id, logOf))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      refusals.push(error)
      leftOut.push(failedItem(id, error, error.code) as ShareResult['leftOut'][number])
    }
  }
  if (conversations.length === 0) throw refusals[0]
  return { conversations, leftOut, bytes }
}

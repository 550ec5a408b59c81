import { isMissing, mapConcurrently, pace } from '@dsh-housekeeping/core/base'
import type { Host } from '@dsh-housekeeping/core/host'
import type { Task } from '@dsh-housekeeping/core/http'
import type { Hit, SearchResult } from './protocol.ts'
import { snippetOf, type Matcher } from './matcher.ts'
import { messagesIn } from './messages.ts'
import type { Source } from './sources.ts'

const SNIPPETS = 3
/** One log is decoded while the next is opened. Each may take a slice of the host's thread, so they are few. */
const LOGS_AT_ONCE = 2

/** Reads every log afresh and keeps nothing, so there is no index for a deleted conversation to linger in. */
export async function search(
  host: Host,
  sources: readonly Source[],
  match: Matcher,
  { signal, streaming, progress, emit }: Task<Hit>,
): Promise<SearchResult> {
  const unreadable = new Set<string>()
  const total = sources.length
  let completed = 0

  async function searchLog(source: Source, sessionId: string, hit: Hit): Promise<void> {
    const session = source.open(sessionId)
    if (!session) return
    let index = 0
    for await (const messages of messagesIn(host.store.read(session, signal))) {
      for (const { text } of messages) {
        const [range] = match(text, 1)
        if (range) {
          hit.places.push({ sessionId, index })
          if (hit.snippets.push(snippetOf(text, range)) === SNIPPETS) return
        }
        index++
      }
    }
  }

  async function searchTree(source: Source): Promise<Hit[]> {
    const { id, itemId, title } = source
    const hit: Hit = { id, ...(itemId && { itemId }), title, snippets: [], places: [] }
    for (const sessionId of source.sessionIds) {
      if (hit.snippets.length === SNIPPETS) break
      await pace(signal)
      await searchLog(source, sessionId, hit).catch((error: unknown) => {
        signal.throwIfAborted()
        // One that has just been deleted is no fault.
        if (!isMissing(error)) unreadable.add(id)
      })
    }
    const isHit = hit.snippets.length > 0 || match(title ?? '', 1).length > 0
    if (isHit) emit(hit)
    progress({ stage: 'searching', percent: (100 * ++completed) / total, completed, total })
    return isHit && !streaming ? [hit] : []
  }

  const sessions = (await mapConcurrently(sources, searchTree, LOGS_AT_ONCE)).flat()
  return { sessions, unreadable: [...unreadable] }
}

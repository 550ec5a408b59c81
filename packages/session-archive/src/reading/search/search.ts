import { isMissing, mapConcurrently, pace } from '@dsh-housekeeping/core/base'
import type { Host } from '@dsh-housekeeping/core/host'
import type { Task } from '@dsh-housekeeping/core/http'
import { Query } from '@dsh-housekeeping/transcript/matching'
import type { Hit, Scope, SearchResult } from '../protocol.ts'
import { sourcesIn, type Source } from '../sources.ts'
import { removeOrphans } from './folder.ts'
import { HELPED_AT_ONCE, Helpers } from './helpers.ts'
import { SessionText, type Reading } from './session-text.ts'
import { Tally } from './tally.ts'
import { TextCache } from './text-cache.ts'

/** One log is decoded while the next is opened. The others are with the helpers. */
const LOGS_AT_ONCE = 2 + HELPED_AT_ONCE
const TIDY_AFTER_MS = 2000

interface Outcome {
  hit: Hit | undefined
  lastActivityAt: number
  isPartial: boolean
}

async function searchTree(reading: Reading, source: Source, query: Query): Promise<Outcome> {
  const { id, itemId } = source
  const tally = new Tally(query)
  let [title, lastActivityAt, isPartial] = [null as string | null, source.time, false]
  for (const sessionId of source.sessionIds) {
    try {
      const head = await new SessionText(reading, source, sessionId, (text) => tally.add(sessionId, text)).read()
      if (head && sessionId === id) ({ title, lastActivityAt } = head)
      isPartial ||= head?.damaged ?? false
    } catch (error) {
      reading.signal.throwIfAborted()
      // One that has just been deleted is no fault.
      isPartial ||= !isMissing(error)
    }
    const turn = pace(reading.signal)
    if (turn) await turn
  }
  title ??= source.lastKnownTitle()
  const found = tally.result(title)
  return { hit: found && { id, ...(itemId && { itemId }), in: source.in, title, ...found }, lastActivityAt, isPartial }
}

/** Keep one for as long as the plugin runs. */
export class Searcher {
  readonly #connect: () => Host
  #cache: TextCache | undefined
  #tidying: NodeJS.Timeout | undefined

  constructor(connect: () => Host) {
    this.#connect = connect
  }

  async stop(): Promise<void> {
    clearTimeout(this.#tidying)
    await this.#cache?.stop()
  }

  async search(typed: string, scope: Scope, task: Task<Hit>): Promise<SearchResult> {
    const query = Query.parse(typed)
    if (!query) return { sessions: [], unreadable: [] }
    const { signal, streaming, progress, emit } = task
    const host = this.#connect()
    const cache = (this.#cache ??= new TextCache(host.home))
    clearTimeout(this.#tidying)
    // A message that has just been sent is still in the host's buffer. One that cannot be written holds up no search.
    await Promise.allSettled([...host.store.loadedIds()].map((id) => host.store.flush([id])))
    const sources = await sourcesIn(host, scope, signal)
    const total = sources.length
    const helpers = new Helpers()
    let completed = 0

    async function searchSource(source: Source): Promise<Outcome> {
      const outcome = await searchTree({ host, cache, helpers, signal }, source, query!)
      if (outcome.hit) emit(outcome.hit)
      progress({ stage: 'searching', percent: (100 * ++completed) / total, completed, total })
      return streaming ? { ...outcome, hit: undefined } : outcome
    }

    const outcomes = await cache
      .during(() => mapConcurrently(sources, searchSource, LOGS_AT_ONCE))
      .finally(() => helpers.stop())
    clearTimeout(this.#tidying)
    this.#tidying = setTimeout(() => void removeOrphans(this.#connect), TIDY_AFTER_MS).unref()
    const unreadable = new Set(sources.filter((_, at) => outcomes[at]!.isPartial).map(({ id }) => id))
    const found = outcomes.filter(({ hit }) => hit).sort((left, right) => right.lastActivityAt - left.lastActivityAt)
    return { sessions: found.map(({ hit }) => hit!), unreadable: [...unreadable] }
  }
}

import { setTimeout } from 'node:timers/promises'
import { messageOf, pace, reasonOf } from '@dsh-housekeeping/core/base'
import type { Catalog, Host } from '@dsh-housekeeping/core/host'
import { operate } from '@dsh-housekeeping/core/operation'
import type { ScanOptions } from '../store/survey.ts'
import { PLUGIN, type ApplyResult } from '../protocol.ts'

/** The lock keeps a delete from racing with this; it is given back this often, so that nobody waits for long. */
const TURN_MS = 1000
const PAUSE_MS = 25

function lacksTitle(host: Host, catalog: Catalog, id: string): boolean {
  try {
    const header = host.registry.knownHeader(id) ?? catalog.get(id)?.header
    return header !== undefined && !host.isLoaded(id) && !host.titles.cached(header)
  } catch {
    // A damaged header is a finding of its own.
    return false
  }
}

/**
 * Gives each stored session without a cached title one from its log. Takes no lock when none lacks it.
 * After a cancel, the result tells how far it got.
 */
export async function rebuildTitles(host: Host, { signal, progress }: ScanOptions): Promise<ApplyResult> {
  const catalog = await host.store.catalog()
  const waiting: string[] = []
  for (const id of catalog.ids()) {
    if (lacksTitle(host, catalog, id)) waiting.push(id)
    await pace(signal)
  }
  const total = waiting.length
  const result: ApplyResult = { applied: 0, failed: [] }

  async function rebuild(sessionId: string): Promise<void> {
    try {
      const session = lacksTitle(host, catalog, sessionId) ? catalog.get(sessionId) : undefined
      if (!session) return
      await host.adopt(session)
      host.announceAdded(session.header)
      result.applied++
    } catch (error) {
      result.failed.push({ sessionId, message: messageOf(error), reason: reasonOf(error) })
    }
  }

  while (waiting.length > 0 && !signal?.aborted) {
    await operate(host, { plugin: PLUGIN, signal }, async () => {
      for (const deadline = Date.now() + TURN_MS; waiting.length > 0 && Date.now() < deadline && !signal?.aborted;) {
        await rebuild(waiting.pop()!)
        const completed = total - waiting.length
        progress?.({ stage: 'titles', percent: (100 * completed) / total, completed, total })
      }
      await host.titles.save()
    }).catch((error: unknown) => {
      // Cancelled while it waited for the lock.
      if ((error as Error).name !== 'AbortError') throw error
    })
    if (waiting.length > 0) await setTimeout(PAUSE_MS)
  }
  return result
}

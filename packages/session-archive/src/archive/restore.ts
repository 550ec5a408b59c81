import { report } from '@dsh-housekeeping/core/base'
import { unsupported, type Host, type StoredSession } from '@dsh-housekeeping/core/host'
import { changeEach, resultsOf } from '@dsh-housekeeping/core/operation'
import { FAILURE_CODE, type BulkResult } from '../protocol.ts'
import type { Job } from '../runtime.ts'
import { assertArchived, logMissing } from './refusals.ts'

/** Otherwise the sidebar would name it after its folder until it is opened. */
async function ensureTitle(host: Host, session: StoredSession): Promise<void> {
  const { header } = session
  if (host.isLoaded(header.id) || host.titles.cached(header)) return
  try {
    await host.adopt(session)
    host.announceAdded(header)
  } catch (error) {
    report(`could not read the title of ${header.id}`, error)
  }
}

/** Archiving keeps a conversation's place in its workspace, so clearing the mark puts it back there. */
export async function restore({ operation, progress }: Job, ids: readonly string[]): Promise<BulkResult['results']> {
  const { host } = operation
  const settled = await changeEach(operation, ids, {
    progress,
    select(id, catalog) {
      assertArchived(host, id)
      if (host.limits.unarchive) throw unsupported(host.limits.unarchive)
      const session = catalog.get(id)
      if (!session) throw logMissing(id)
      return session
    },
    async change(sessions) {
      for (const session of sessions) await ensureTitle(host, session)
      return { kind: 'restore', placements: sessions.map(({ header }) => ({ sessionId: header.id, archived: false })) }
    },
  })
  return resultsOf(settled, FAILURE_CODE)
}

import { join } from 'node:path'
import { exists, namesIn } from '../base/files.ts'
import type { StoredSession } from '../host/catalog.ts'
import { unsupported } from '../host/context.ts'
import type { Host } from '../host/host.ts'
import { unplaced } from '../registry/placement.ts'
import { encodeId } from '../session-log/layout.ts'
import type { Change } from './change.ts'
import { placesIn } from './places.ts'

/** Everything under `housekeeping/` that holds history of these sessions. */
export async function savedCopiesOf(home: string, ids: readonly string[]): Promise<string[]> {
  const { trash, backups } = placesIn(home)
  const shelves = [trash, ...(await namesIn(backups)).map((repair) => join(backups, repair, 'sessions'))]
  const found: string[] = []
  for (const shelf of shelves) {
    if (!(await exists(shelf))) continue
    const present = new Set(await namesIn(shelf))
    found.push(
      ...ids
        .map(encodeId)
        .filter((name) => present.has(name))
        .map((name) => join(shelf, name)),
    )
  }
  return found
}

/**
 * A permanent delete: the log directories, cached titles, membership, pins and, last, the archive marks. Forks,
 * attachments and project files stay. `stale` are ids that have a row or a mark but no log.
 */
export async function deletion(host: Host, sessions: readonly StoredSession[], stale: string[] = []): Promise<Change> {
  const { remove } = host.limits
  if (remove) throw unsupported(remove)
  const ids = [...sessions.map(({ header }) => header.id), ...stale]
  return {
    kind: 'delete',
    remove: [...sessions],
    forget: stale,
    placements: ids.map(unplaced),
    discardOnCommit: await savedCopiesOf(host.home, ids),
  }
}

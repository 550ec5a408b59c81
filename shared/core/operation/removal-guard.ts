import { Refusal } from '../base/refusal.ts'
import type { Catalog } from '../host/catalog.ts'
import { unsupported } from '../host/context.ts'
import type { Host } from '../host/host.ts'
import type { Lister, ListingRow } from '../host/listing.ts'
import { because } from '../wording/index.ts'
import { isShown } from './screens.ts'

/** Who asks, and what they have seen. */
export interface Asker {
  lister: Lister
  /** The browser tab that sent the request. */
  tab?: string | null | undefined
  /** By id, the `revisionOf` that the user confirmed. */
  revisions?: Record<string, string> | undefined
}

/** Changes with a new prompt or subagent, and not when the conversation is merely opened. */
export const revisionOf = ({ state, lastActivityAt, subagentIds }: ListingRow): string =>
  `${state}:${lastActivityAt ?? 0}:${subagentIds.length}`

/** Refuses to take a conversation out of the store, to the trash or for good, while it is shown or has changed. */
export async function assertRemovable(
  host: Host,
  catalog: Catalog,
  id: string,
  { lister, tab, revisions = {} }: Asker,
): Promise<void> {
  if (host.limits.remove) throw unsupported(host.limits.remove)
  // A tab may remove the conversation that it is working in. An archived one was opened on purpose, to be read.
  if (isShown(id, host.registry.archivedIds.includes(id) ? null : tab)) {
    throw new Refusal(409, 'session-on-screen', because('on-screen'))
  }
  if (!Object.hasOwn(revisions, id)) return
  const [row] = await lister.rows(host, catalog, [id])
  if (revisionOf(row!) !== revisions[id]) throw new Refusal(409, 'session-changed', because('changed-since'))
}

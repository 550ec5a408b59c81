import { pace } from '@dsh-housekeeping/core/base'
import type { Catalog, Host } from '@dsh-housekeeping/core/host'
import { logsUnder, referencesIn, type StoredAttachment } from '@dsh-housekeeping/core/host/traces'
import type { Task } from '@dsh-housekeeping/core/http'
import type { StoredItem } from '../trash/shelf.ts'

/** The attachments that one conversation names, in the store or in the trash. */
export interface Holding {
  id: string
  itemId?: string
  attachments: StoredAttachment[]
}

export const bytesOf = (sized: Iterable<{ bytes: number }>): number =>
  [...sized].reduce((sum, { bytes }) => sum + bytes, 0)

/** Of the conversations that have any. Each log is read once, and again only when it has changed. */
export async function findHoldings(
  host: Host,
  catalog: Catalog,
  items: readonly StoredItem[],
  stored: readonly StoredAttachment[],
  { signal, progress }: Pick<Task, 'signal' | 'progress'>,
): Promise<Holding[]> {
  if (stored.length === 0) return []
  await host.store.flush([...host.store.loadedIds()])
  const byKey = Map.groupBy(stored, ({ key }) => key)
  const roots = catalog.ids().filter((id) => catalog.isRoot(id))
  const conversations = [
    ...roots.map((id) => ({ id, paths: [id, ...catalog.descendantIds(id)].flatMap(catalog.directoriesOf) })),
    ...items.map(({ id, itemId, path }) => ({ id, itemId, paths: [path] })),
  ]
  const holdings: Holding[] = []
  for (const [index, { paths, ...place }] of conversations.entries()) {
    const keys = new Set<string>()
    for (const { path } of await logsUnder(paths))
      for (const key of (await referencesIn(path, signal)).keys) keys.add(key)
    const attachments = [...keys].flatMap((key) => byKey.get(key) ?? [])
    if (attachments.length > 0) holdings.push({ ...place, attachments })
    progress({ stage: 'reading', percent: (100 * index) / conversations.length })
    await pace(signal)
  }
  return holdings
}

import { pace } from '../base/pacing.ts'
import type { Catalog, StoredSession } from '../host/catalog.ts'
import type { Progress } from '../http/wire.ts'
import type { Change } from './change.ts'
import type { Operation } from './operation.ts'

/** Each held session keeps a file open on DSH 0.2. */
const CONVERSATIONS_PER_CHANGE = 100

export type Settled<Item> = { id: string } & ({ ok: true; item: Item } | { ok: false; error: unknown })

export interface Bulk<Item> {
  /** Reads only, and may be called more than once for an id. Throws to refuse that id. */
  select: (id: string, catalog: Catalog) => Item | Promise<Item>
  /** The sessions that the item takes out of the store. */
  leaving?: (item: Item) => readonly StoredSession[]
  change: (items: Item[]) => Promise<Change>
  /** A listing made under this operation's lock, to spare another. */
  catalog?: Catalog
  progress?: ((progress: Progress) => void) | undefined
}

/**
 * Does one thing to many conversations, with a result per distinct id, in order. They share a listing and a journal
 * entry; if a shared change fails it is undone and tried in halves, so one conversation's fault stops no other.
 */
export async function changeEach<Item>(
  operation: Operation,
  ids: readonly string[],
  { select, leaving = () => [], change, progress, catalog: given }: Bulk<Item>,
): Promise<Settled<Item>[]> {
  const { host, signal } = operation
  const distinct = [...new Set(ids)]
  const results = new Map<string, Settled<Item>>()
  let catalog = given ?? (await host.store.catalog())

  async function selectAndHold(group: readonly string[]) {
    const items = new Map<string, Item>()
    let unloaded = false
    for (const id of group) {
      try {
        await pace(signal)
        const item = await select(id, catalog)
        const loaded = leaving(item).some(({ header }) => host.isLoaded(header.id))
        await operation.hold(leaving(item))
        unloaded ||= loaded
        items.set(id, item)
      } catch (error) {
        results.set(id, { id, ok: false, error })
      }
    }
    if (!unloaded) return items
    // A loaded conversation may have started a subagent since the listing. Now that it is held, it cannot.
    catalog = await host.store.catalog()
    return selectAndHold([...items.keys()])
  }

  async function carryOut(group: readonly string[]): Promise<void> {
    const items = await selectAndHold(group)
    const chosen = [...items.keys()]
    try {
      if (items.size > 0) await operation.apply(await change([...items.values()]))
      for (const [id, item] of items) results.set(id, { id, ok: true, item })
      return
    } catch (error) {
      for (const id of chosen) results.set(id, { id, ok: false, error })
    } finally {
      await operation.release()
    }
    if (chosen.length === 1) return
    await carryOut(chosen.slice(0, chosen.length >> 1))
    await carryOut(chosen.slice(chosen.length >> 1))
  }

  const total = distinct.length
  for (let completed = 0; completed < total; completed += CONVERSATIONS_PER_CHANGE) {
    progress?.({ stage: 'working', percent: (100 * completed) / total, completed, total })
    await carryOut(distinct.slice(completed, completed + CONVERSATIONS_PER_CHANGE))
  }
  return distinct.map((id) => results.get(id)!)
}

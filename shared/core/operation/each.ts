import { pace } from '../base/pacing.ts'
import type { Catalog, StoredSession } from '../host/catalog.ts'
import { failedItem } from '../http/route.ts'
import type { ItemResult, Progress } from '../http/wire.ts'
import type { Change } from './change.ts'
import type { JournalEntry } from './entry.ts'
import type { Operation } from './operation.ts'

/** Each held session keeps a file open on DSH 0.2. */
const CONVERSATIONS_PER_CHANGE = 100
/** So that progress and Cancel stay prompt, and a retry writes little again. */
const BYTES_PER_CHANGE = 64 * 2 ** 20

export type Settled<Item> = { id: string } & (
  | { ok: true; item: Item; entry: JournalEntry }
  | { ok: false; error: unknown }
)

export interface Bulk<Item> {
  /** Reads only, and may be called more than once for an id. Throws to refuse that id. */
  select: (id: string, catalog: Catalog) => Item | Promise<Item>
  /** The sessions that the item takes out of the store. */
  leaving?: (item: Item) => readonly StoredSession[]
  /** One change for all of them, or one for each. */
  change: (items: Item[]) => Promise<Change | Change[]>
  /** Whether the change writes a copy of each conversation. */
  copies?: boolean
  progress?: ((progress: Progress) => void) | undefined
}

/** A damaged log is refused when its turn comes. */
function fileOf(catalog: Catalog, id: string) {
  try {
    return catalog.get(id)?.file
  } catch {
    return undefined
  }
}

/**
 * Does one thing to many conversations, with a result per distinct id, in order. They share a listing and a journal
 * entry; if a shared change fails it is undone and tried in halves, so one conversation's fault stops no other.
 */
export async function changeEach<Item>(
  operation: Operation,
  ids: readonly string[],
  { select, leaving = () => [], change, copies, progress }: Bulk<Item>,
): Promise<Settled<Item>[]> {
  const { host, signal } = operation
  const distinct = [...new Set(ids)]
  const results = new Map<string, Settled<Item>>()
  const list = async () => ({ takenAt: Date.now(), catalog: await host.store.catalog() })
  let { takenAt, catalog } = await list()

  /** A conversation that has worked since the listing may have started a subagent, so then the store is listed again. */
  async function listAgainFor(id: string): Promise<void> {
    const loaded = [id, ...catalog.descendantIds(id)].filter((member) => host.isLoaded(member))
    await host.store.flush(loaded)
    const hasWorked = loaded.some((member) => (fileOf(catalog, member)?.mtimeMs ?? 0) > takenAt)
    if (hasWorked) ({ takenAt, catalog } = await list())
  }

  /** A store without files cannot take a copy back, so there one failure must not involve others. */
  function bytesOf(id: string): number {
    if (!host.store.files) return Infinity
    return [id, ...catalog.descendantIds(id)].reduce((sum, member) => sum + (fileOf(catalog, member)?.bytes ?? 0), 0)
  }

  async function selectAndHold(group: readonly string[]) {
    const items = new Map<string, Item>()
    let unloaded = false
    for (const id of group) {
      try {
        await pace(signal)
        if (copies) await listAgainFor(id)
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
    ;({ takenAt, catalog } = await list())
    return selectAndHold([...items.keys()])
  }

  async function carryOut(group: readonly string[]): Promise<void> {
    const items = await selectAndHold(group)
    const chosen = [...items.keys()]
    const { commits } = operation
    try {
      if (items.size === 0) return
      const entries = await operation.applyTogether([await change([...items.values()])].flat() as [Change])
      for (const [index, [id, item]] of [...items].entries()) {
        results.set(id, { id, ok: true, item, entry: entries[index] ?? entries[0]! })
      }
      return
    } catch (error) {
      for (const id of chosen) results.set(id, { id, ok: false, error })
    } finally {
      await operation.release()
    }
    if (chosen.length === 1 || operation.commits > commits) return
    await carryOut(chosen.slice(0, chosen.length >> 1))
    await carryOut(chosen.slice(chosen.length >> 1))
  }

  function groupAt(start: number): string[] {
    const candidates = distinct.slice(start, start + CONVERSATIONS_PER_CHANGE)
    let bytes = 0
    const end = copies ? candidates.findIndex((id) => (bytes += bytesOf(id)) > BYTES_PER_CHANGE) : -1
    return end < 0 ? candidates : candidates.slice(0, Math.max(1, end))
  }

  const total = distinct.length
  for (let completed = 0; completed < total;) {
    progress?.({ stage: 'working', percent: (100 * completed) / total, completed, total })
    const group = groupAt(completed)
    await carryOut(group)
    completed += group.length
  }
  return distinct.map((id) => results.get(id)!)
}

/** The same as a route answers it. */
export const resultsOf = <Item, Done extends object = object>(
  settled: readonly Settled<Item>[],
  failureCode: string,
  describe?: (done: { id: string; item: Item; entry: JournalEntry }) => Done,
): ItemResult<Done>[] =>
  settled.map((one) =>
    one.ok ? { ...(describe?.(one) as Done), sessionId: one.id, ok: true } : failedItem(one.id, one.error, failureCode),
  )

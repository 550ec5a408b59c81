import type { Catalog } from '@dsh-housekeeping/core/host/catalog'

/** Gives a root's id, then those of all that it owns, parents first: its subagents, and side sessions on DSH 0.2. */
export function ownedBy(catalog: Catalog): (rootId: string) => string[] {
  const owned = catalog.ids().filter((id) => catalog.listedHeader(id)?.origin !== undefined)
  const children = Map.groupBy(owned, (id) => catalog.listedHeader(id)?.parentSession)
  return (rootId) => {
    const ids = new Set([rootId])
    for (const id of ids) for (const child of children.get(id) ?? []) ids.add(child)
    return [...ids]
  }
}

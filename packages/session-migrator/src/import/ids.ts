import { namesIn } from '@dsh-housekeeping/core/base'
import type { Catalog } from '@dsh-housekeeping/core/host'
import { placesIn } from '@dsh-housekeeping/core/operation'
import { decodeId, freshIds, isTopLevel } from '@dsh-housekeeping/core/session-log'
import type { IncomingConversation } from '../source/contents.ts'

/** DSH uses an id as a file name and as the key of a plain object. */
const isUsable = (id: string) => /^[\w-]{8,128}$/.test(id) && !(id in Object.prototype)

/** Ids in the store, ids that subagents in it still point at, and those in the trash, which may come back. */
export async function takenIds(catalog: Catalog, home: string): Promise<string[]> {
  const stored = catalog.ids().flatMap((id) => {
    const header = catalog.listedHeader(id)
    return !isTopLevel(header) && header?.parentSession !== undefined ? [id, header.parentSession] : id
  })
  return [...stored, ...(await namesIn(placesIn(home).trash)).map(decodeId)]
}

/**
 * For each conversation, the ids that change in its source. A family keeps its ids unless one is taken; then it gets
 * new ones throughout. Letter case does not tell ids apart, since on most disks it does not tell folders apart.
 */
export function assignIds(
  conversations: readonly IncomingConversation[],
  takenBefore: readonly string[],
): (conversation: IncomingConversation) => ReadonlyMap<string, string> {
  const taken = new Set(takenBefore.map((id) => id.toLowerCase()))
  const bySource = new Map(conversations.map(({ source }) => [source, new Map<string, string>()]))
  for (const family of Map.groupBy(conversations, ({ family }) => family).values()) {
    const headers = family.flatMap(({ logs }) => logs.map(({ header }) => header))
    const ids = new Set(headers.map(({ id }) => id.toLowerCase()))
    if (ids.size === headers.length && headers.every(({ id }) => isUsable(id) && !taken.has(id.toLowerCase()))) {
      for (const id of ids) taken.add(id)
    } else for (const [old, fresh] of freshIds(headers)) bySource.get(family[0]!.source)!.set(old, fresh)
  }
  return ({ source }) => bySource.get(source)!
}

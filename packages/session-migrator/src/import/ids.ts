import { namesIn } from '@dsh-housekeeping/core/base'
import type { Catalog } from '@dsh-housekeeping/core/host'
import { placesIn } from '@dsh-housekeeping/core/operation'
import { decodeId, encodeId, freshIds, isTopLevel } from '@dsh-housekeeping/core/session-log'
import type { IncomingConversation } from '../source/contents.ts'

const BRANCH = /-branch-[\da-f]{8}$/
const MAX_NAME_LENGTH = 200

/** Where a conversation went two ways, the second gets the same ids with an ending. So any computer knows its kin. */
export const stemOf = (id: string): string => id.replace(BRANCH, '')

export const branchEnding = (checksum: number): string => `-branch-${(checksum >>> 0).toString(16).padStart(8, '0')}`

export const endingOf = (id: string): string => id.slice(stemOf(id).length)

/** DSH escapes an id to name a folder, and uses it as the key of a plain object. Windows keeps no name of the last kinds. */
const isUsable = (id: string) =>
  encodeId(id).length <= MAX_NAME_LENGTH &&
  !(id in Object.prototype) &&
  !/\p{Cc}|\.$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu.test(id)

/** Ids in the store, ids that subagents in it still point at, and those in the trash, which may come back. */
export async function takenIds(catalog: Catalog, home: string): Promise<string[]> {
  const stored = catalog.ids().flatMap((id) => {
    const header = catalog.listedHeader(id)
    return !isTopLevel(header) && header?.parentSession !== undefined ? [id, header.parentSession] : id
  })
  return [...stored, ...(await namesIn(placesIn(home).trash)).map(decodeId)]
}

export interface IdWish {
  conversation: IncomingConversation
  /** In order of preference, what to put on the stem of each id. Undefined keeps the ids as they are. */
  endings: readonly (string | undefined)[]
  /** The ids of the logs here that it updates, by their stems. */
  kept?: ReadonlyMap<string, string> | undefined
  /** Those that share one keep their ids, or lose them, together. */
  family: object
}

/**
 * For each wish, the ids that change in its source. A family gets the ids that it wishes for unless one is taken; then
 * it gets new ones throughout. Letter case does not tell ids apart, since on most disks it does not tell folders apart.
 */
export function assignIds(
  wishes: readonly IdWish[],
  takenBefore: readonly string[],
): (conversation: IncomingConversation) => ReadonlyMap<string, string> {
  const taken = new Set(takenBefore.map((id) => id.toLowerCase()))
  const bySource = new Map(wishes.map(({ conversation }) => [conversation.source, new Map<string, string>()]))
  const own = new Map<IncomingConversation, ReadonlyMap<string, string>>()
  const areFree = (ids: readonly string[]) =>
    new Set(ids.map((id) => id.toLowerCase())).size === ids.length &&
    ids.every((id) => isUsable(id) && !taken.has(id.toLowerCase()))

  for (const family of Map.groupBy(wishes, (wish) => wish.family).values()) {
    const { endings, kept, conversation } = family[0]!
    const all = family.flatMap((wish) => wish.conversation.logs.map(({ header }) => header))
    const headers = all.filter(({ id }) => !kept?.has(stemOf(id)))
    const wanted = endings.map(
      (ending) => new Map(headers.map(({ id }) => [id, ending === undefined ? id : stemOf(id) + ending])),
    )
    const ids = wanted.find((option) => areFree([...option.values()])) ?? freshIds(headers)
    for (const id of ids.values()) taken.add(id.toLowerCase())
    const changed = new Map(all.map(({ id }) => [id, ids.get(id) ?? kept!.get(stemOf(id))!]))
    for (const [id, next] of changed) if (id === next) changed.delete(id)
    // A fork points at the copy of its parent. A branch is not that: the parent is here too.
    if (endings[0] === undefined) for (const pair of changed) bySource.get(conversation.source)!.set(...pair)
    else own.set(conversation, changed)
  }
  return (conversation) => own.get(conversation) ?? bySource.get(conversation.source)!
}

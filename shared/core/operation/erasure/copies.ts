/// <reference lib="es2025.collection" />
// A move that copies leaves its original in the archive, and an import can bring a conversation twice. All keep the
// time of creation and the messages, by which they are found even after the history has forgotten the move.
import { join } from 'node:path'
import { namesIn } from '../../base/files.ts'
import type { Catalog } from '../../host/catalog.ts'
import type { Host } from '../../host/host.ts'
import { fileStamp } from '../../host/store.ts'
import { firstMessageIn, messagesIn } from '../../host/traces/messages.ts'
import { encodeId } from '../../session-log/layout.ts'
import type { LogFile } from '../../session-log/log-file.ts'
import type { LogMark } from '../entry.ts'
import { Journal } from '../journal.ts'
import { placesIn } from '../places.ts'
import { logIn } from '../saved-copies.ts'

export interface Copy {
  id: string
  in: 'active' | 'archive' | 'trash'
  /** It was put away when a later copy was made, and has no message which that copy lacks. */
  isOriginal: (signal?: AbortSignal) => Promise<boolean>
}

/** By a copy's id, what it was made from. */
async function readSources(home: string): Promise<Map<string, LogMark>> {
  const sources = new Map<string, LogMark>()
  for await (const { entry } of new Journal(home).history()) {
    const [source, copy] = [entry?.history?.sources[0], entry?.added.at(-1)]
    if (source && copy) sources.set(copy.id, source)
  }
  return sources
}

/** The root's log in an item of the trash. */
export const trashedLog = (home: string, id: string, itemId: string): LogFile | undefined =>
  logIn(join(placesIn(home).trash, encodeId(id), itemId, 'sessions', encodeId(id)))

export const storedLog = (catalog: Catalog, id: string): LogFile | undefined =>
  catalog
    .directoriesOf(id)
    .map(logIn)
    .find((file) => file?.header.id === id)

/** Gives the function that finds the other copies of a conversation, by its root's log in the store or the trash. */
export async function copyFinder(host: Host, catalog: Catalog): Promise<(log: LogFile | undefined) => Promise<Copy[]>> {
  const { trash } = placesIn(host.home)
  const archived = new Set(host.registry.archivedIds)
  const roots = catalog.ids().filter((id) => catalog.isRoot(id))
  const byCreation = Map.groupBy(roots, (id) => catalog.listedHeader(id)?.createdAt)
  const hasTrash = (await namesIn(trash)).length > 0
  const openings = new Map<string, string | undefined>()
  let sources: Map<string, LogMark> | undefined

  async function openingOf(id: string) {
    if (!openings.has(id)) {
      const file = storedLog(catalog, id)
      openings.set(id, file && (await firstMessageIn(file)))
    }
    return openings.get(id)
  }

  return async (log) => {
    if (!log) return []
    const { id: own, createdAt } = log.header
    const twins = (byCreation.get(createdAt) ?? []).filter((id) => id !== own)
    if (twins.length === 0 && !hasTrash) return []
    sources ??= await readSources(host.home)
    const ancestors = new Map<string, LogMark>()
    for (let mark = sources.get(own); mark && !ancestors.has(mark.id); mark = sources.get(mark.id))
      ancestors.set(mark.id, mark)
    const isActive = !archived.has(own) && catalog.directoriesOf(own).includes(log.directory)

    const copy = (id: string, place: Copy['in'], file: LogFile | undefined): Copy => ({
      id,
      in: place,
      async isOriginal(signal) {
        if (place === 'active' || !file) return false
        // Untouched since this very copy was made of it.
        if (sources!.get(own)?.id === id && ancestors.get(id)?.stamp === fileStamp({ file })) return true
        const [its, ours] = [await messagesIn([file.path], signal), await messagesIn([log.path], signal)]
        const isEarlier = ancestors.has(id) || isActive || its.keys.size < ours.keys.size
        return isEarlier && its.isWhole && its.keys.isSubsetOf(ours.keys)
      },
    })

    const copies: Copy[] = []
    const opening = twins.length > 0 ? await firstMessageIn(log) : undefined
    for (const id of twins) {
      if (ancestors.has(id) || (opening !== undefined && (await openingOf(id)) === opening))
        copies.push(copy(id, archived.has(id) ? 'archive' : 'active', storedLog(catalog, id)))
    }
    for (const id of ancestors.keys()) {
      const [itemId, ...others] = catalog.directoriesOf(id)[0] ? [] : await namesIn(join(trash, encodeId(id)))
      // Deleting an id takes all its items, and another may be a different conversation.
      if (itemId) copies.push(copy(id, 'trash', others[0] ? undefined : trashedLog(host.home, id, itemId)))
    }
    return copies
  }
}

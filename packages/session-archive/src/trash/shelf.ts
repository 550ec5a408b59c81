// The trash on disk: trash/<encoded root id>/<item id>/{manifest.json,sessions/<encoded id>/}
import { lstatSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isMissing, namesIn, pace, Refusal, writeAtomically } from '@dsh-housekeeping/core/base'
import { newEntryId, newerTrashItem, placesIn, timeAfter } from '@dsh-housekeeping/core/operation'
import { decodeId, encodeId } from '@dsh-housekeeping/core/session-log'
import type { TrashRow } from '../protocol.ts'
import { because } from '../wording.ts'
import { isMisdated, parseManifest, type Manifest } from './manifest.ts'

export interface Place {
  id: string
  itemId: string
  path: string
}

export type StoredItem = Place & { state: 'stored'; manifest: Manifest }

/** `empty`: no session has arrived, because a crash came first or the change has yet to be tidied up. */
export type Item = StoredItem | (Place & { state: 'empty' | 'unknown-format' | 'unreadable' })

const placeFor = (home: string, id: string, itemId: string): Place => ({
  id,
  itemId,
  path: join(placesIn(home).trash, encodeId(id), itemId),
})

/** For a new item, which sorts after the others of its id. */
export const newPlace = (home: string, id: string): Place =>
  placeFor(home, id, newEntryId(timeAfter(itemsOf(home, id).map(({ itemId }) => itemId))))

const manifestPath = ({ path }: Place): string => join(path, 'manifest.json')

export const writeManifest = (place: Place, manifest: Manifest): Promise<void> =>
  writeAtomically(manifestPath(place), `${JSON.stringify(manifest, null, 2)}\n`)

export const sessionPath = ({ path }: Place, id: string): string => join(path, 'sessions', encodeId(id))

export const isStored = (item: Item): item is StoredItem => item.state === 'stored'

function unlessAbsent<Result>(read: () => Result): Result | undefined {
  try {
    return read()
  } catch (error) {
    if (isMissing(error)) return undefined
    throw error
  }
}

function readItem(place: Place): Item {
  const bytes = unlessAbsent(() => readFileSync(manifestPath(place)))
  if (!bytes) {
    const names = unlessAbsent(() => readdirSync(place.path)) ?? []
    return { ...place, state: names.every((name) => name === 'manifest.json.tmp') ? 'empty' : 'unreadable' }
  }
  const manifest = parseManifest(bytes)
  if (typeof manifest === 'string') return { ...place, state: manifest }
  if (manifest.sessionIds[0] !== place.id) return { ...place, state: 'unreadable' }
  // Not `existsSync`, which takes any fault for absence: an empty item is erased.
  const hasSessions = unlessAbsent(() => lstatSync(join(place.path, 'sessions')))
  return hasSessions ? { ...place, state: 'stored', manifest } : { ...place, state: 'empty' }
}

/** Newest first. Synchronous, because a listing reads thousands of small files. */
export function itemsOf(home: string, id: string): Item[] {
  const directory = join(placesIn(home).trash, encodeId(id))
  const entries = unlessAbsent(() => readdirSync(directory, { withFileTypes: true })) ?? []
  const itemIds = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)
  return itemIds
    .sort()
    .reverse()
    .map((itemId) => readItem(placeFor(home, id, itemId)))
}

export async function allItems(home: string, signal?: AbortSignal): Promise<Item[]> {
  const items: Item[] = []
  for (const name of await namesIn(placesIn(home).trash)) {
    items.push(...itemsOf(home, decodeId(name)))
    await pace(signal)
  }
  return items
}

/** The items that a request means, newest first. Refuses if there is none that this release may touch. */
export function chooseItems(home: string, id: string, itemIds?: ReadonlySet<string>): [StoredItem, ...StoredItem[]] {
  const items = itemsOf(home, id).filter(({ itemId, state }) => state !== 'empty' && (itemIds?.has(itemId) ?? true))
  const [newest, ...older] = items.filter(isStored)
  if (newest) return [newest, ...older]
  if (!items[0]) throw new Refusal(404, 'not-in-trash', because('not-in-trash'))
  const { path, state } = items[0]
  if (state === 'unknown-format') throw newerTrashItem(path)
  throw new Refusal(409, 'trash-unreadable', because('trash-item-damaged', { path }))
}

/** What to erase for these items of one id: their parent too, if they are all that it holds. */
export async function pathsToErase(items: readonly [Place, ...Place[]]): Promise<string[]> {
  const parent = dirname(items[0].path)
  const isAll = (await namesIn(parent)).every((name) => items.some(({ itemId }) => itemId === name))
  return isAll ? [parent] : items.map(({ path }) => path)
}

export function toRow(item: Item): TrashRow[] {
  const { id, itemId, path, state } = item
  if (state === 'empty') return []
  const manifest = isStored(item) ? item.manifest : undefined
  return [
    {
      id,
      itemId,
      path,
      state,
      title: manifest?.title ?? null,
      workspaceId: manifest?.workspace?.id ?? null,
      workspaceTitle: manifest?.workspace?.title ?? null,
      trashedAt: manifest ? (isMisdated(manifest) ? Date.now() : manifest.trashedAt) : null,
      lastActivityAt: manifest?.lastActivityAt ?? null,
      bytes: manifest?.bytes ?? 0,
      subagents: manifest ? manifest.sessionIds.length - 1 - (manifest.sides ?? 0) : 0,
      sides: manifest?.sides ?? 0,
      blank: manifest?.blank ?? false,
    },
  ]
}

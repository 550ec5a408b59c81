// What the lists show, as pure functions of their rows.
import type { Shelf, StoredRow, TrashRow } from '../protocol.ts'
import type { SourceQuery } from '../reading/protocol.ts'

export const SHELVES: Shelf[] = ['active', 'archive', 'trash']

/** A row of any list. Its attachments are counted later than its logs. */
export type Entry = { attachmentBytes?: number | undefined } & (
  | (StoredRow & { shelf: 'active' | 'archive'; itemId?: undefined })
  | (TrashRow & { shelf: 'trash' })
)

export type Action = 'archive' | 'restore' | 'trash' | 'untrash' | 'delete'

export const keyOf = ({ id, itemId }: SourceQuery): string => (itemId ? `${id}/${itemId}` : id)

export const queryFor = ({ id, itemId }: SourceQuery): SourceQuery => ({ id, itemId })

const ACTIONS: Record<Shelf, Action[]> = {
  active: ['archive', 'trash', 'delete'],
  archive: ['restore', 'trash', 'delete'],
  trash: ['untrash', 'delete'],
}

export function actionsFor({ shelf, state }: Entry): Action[] {
  if (state === 'stored') return ACTIONS[shelf]
  return shelf === 'trash' ? [] : ['delete']
}

/** What one request can do to conversations from these lists. */
export function actionsForAll(shelves: readonly Shelf[]): Action[] {
  if (shelves.length > 1 && shelves.includes('trash')) return []
  return ACTIONS[shelves[0] ?? 'active'].filter((action) => shelves.every((shelf) => ACTIONS[shelf].includes(action)))
}

export const sizeOf = ({ bytes, attachmentBytes = 0 }: Entry): number => bytes + attachmentBytes

const activityOf = (entry: Entry) => (entry.shelf === 'trash' ? [] : (entry.activity ?? []))

export const isWorking = (entry: Entry): boolean => activityOf(entry).some(({ kind }) => kind !== 'schedule')

export const isScheduled = (entry: Entry): boolean => activityOf(entry).some(({ kind }) => kind === 'schedule')

// Which rows a list shows, and in what order.
import type { Shelf } from '../protocol.ts'
import { hasExpired } from '../trash/expiry.ts'
import { sizeOf, type Entry } from './entries.ts'

export const ANY = 'any'

export type Order = 'activity' | 'oldest' | 'trashed' | 'size' | 'workspace' | 'blank'

export interface View {
  query: string
  /** All three lists as one. */
  everywhere: boolean
  /** A `groupOf`. Like the next three, it can be `ANY`. */
  group: string
  /** Days without a prompt. A negative number keeps those that are more recent. */
  age: string
  /** The least size in bytes. */
  size: string
  blank: typeof ANY | 'only' | 'none'
  order: Order
}

export const plainView = (shelf: Shelf): View => ({
  query: '',
  everywhere: false,
  group: ANY,
  age: ANY,
  size: ANY,
  blank: ANY,
  order: shelf === 'trash' ? 'trashed' : 'activity',
})

export const groupOf = ({ workspaceId }: Pick<Entry, 'workspaceId'>): string => workspaceId ?? 'ungrouped'

/** By group, the workspace's title. */
export const groupsOf = (entries: readonly Entry[]): Map<string, string | null> =>
  new Map(entries.map((entry) => [groupOf(entry), entry.workspaceTitle]))

export function passes(
  entry: Entry,
  { group, age, size, blank }: Pick<View, 'group' | 'age' | 'size' | 'blank'>,
): boolean {
  const days = Number(age)
  return (
    (group === ANY || groupOf(entry) === group) &&
    (age === ANY || (entry.lastActivityAt !== null && hasExpired(entry.lastActivityAt, Math.abs(days)) === days > 0)) &&
    (size === ANY || sizeOf(entry) >= Number(size)) &&
    (blank === ANY || entry.blank === (blank === 'only'))
  )
}

const timeOf = ({ lastActivityAt }: Entry) => lastActivityAt ?? 0
const trashedAt = (entry: Entry) => (entry.shelf === 'trash' ? (entry.trashedAt ?? 0) : 0)
const names = new Intl.Collator(undefined, { numeric: true })

const COMPARISONS: Record<Order, (left: Entry, right: Entry) => number> = {
  activity: () => 0,
  oldest: (left, right) => timeOf(left) - timeOf(right),
  trashed: (left, right) => trashedAt(right) - trashedAt(left),
  size: (left, right) => sizeOf(right) - sizeOf(left),
  blank: (left, right) => Number(right.blank) - Number(left.blank),
  workspace: ({ workspaceTitle: left }, { workspaceTitle: right }) =>
    left === null || right === null ? Number(left === null) - Number(right === null) : names.compare(left, right),
}

/** Among equals, the newest comes first. */
export const sorted = (entries: readonly Entry[], order: Order): Entry[] =>
  entries.toSorted((left, right) => COMPARISONS[order](left, right) || timeOf(right) - timeOf(left))

// Where the rows of one sidebar group belong. DSH takes a row that returns, or arrives late, for one that was just used.
import type { SessionRow } from './services.ts'

/** What this browser remembers of a group. */
export interface GroupMemory {
  /** Top to bottom, with the rows that have left. */
  order: string[]
  /** For each of those: `newest` as it was then, and when it left. */
  left: Record<string, [newest: number, at: number]>
  /** The latest activity that the group has seen. */
  newest: number
  expanded?: boolean | undefined
}

export const emptyMemory = (order: readonly string[] = []): GroupMemory => ({ order: [...order], left: {}, newest: 0 })

/** The longest run of `earlier` that `now` has in the same order: the rows that nobody dragged or promoted. */
function unmoved(earlier: readonly string[], now: readonly string[]): Set<string> {
  const ranks = new Map(now.map((id, rank) => [id, rank]))
  type Run = { id: string; rank: number; before: Run | undefined }
  const runs: Run[] = []
  let longest: Run | undefined
  let length = 0
  for (const id of earlier) {
    const rank = ranks.get(id)
    if (rank === undefined) continue
    let [low, high] = [0, runs.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (runs[middle]!.rank < rank) low = middle + 1
      else high = middle
    }
    runs[low] = { id, rank, before: runs[low - 1] }
    // Of two runs as long, the first counts: the rows of the other have risen.
    if (runs.length > length) [longest, length] = [runs[low], runs.length]
  }
  const ids = new Set<string>()
  for (let run = longest; run; run = run.before) ids.add(run.id)
  return ids
}

/**
 * `order` with the `extra` rows, each below the nearest unmoved row that is above it in `guide`. Rows that have risen
 * above all the unmoved were used since, and stay on top, unless `onTop` gives that place to the extra rows.
 */
export function weave(
  order: readonly string[],
  guide: readonly string[],
  extra: ReadonlySet<string>,
  onTop = false,
): string[] {
  if (extra.size === 0) return [...order]
  const anchors = unmoved(guide, order)
  const above: string[] = []
  const below = new Map<string, string[]>()
  let run = above
  for (const id of guide) {
    if (extra.has(id)) run.push(id)
    else if (anchors.has(id)) below.set(id, (run = []))
  }
  const risen = anchors.size === 0 ? order.length : order.findIndex((id) => anchors.has(id))
  const first = onTop ? 0 : risen
  return [...order.slice(0, first), ...above, ...order.slice(first).flatMap((id) => [id, ...(below.get(id) ?? [])])]
}

/** `order` with each of `rows` below the last row that is newer. */
export function byRecency(
  order: readonly string[],
  rows: readonly SessionRow[],
  timeOf: (id: string) => number,
): string[] {
  const waiting = rows.toSorted((left, right) => right.updatedAt - left.updatedAt || (left.id < right.id ? -1 : 1))
  const upwards: string[] = []
  for (const id of order.toReversed()) {
    while (waiting.length > 0 && waiting.at(-1)!.updatedAt < timeOf(id)) upwards.push(waiting.pop()!.id)
    upwards.push(id)
  }
  return [...waiting.map(({ id }) => id), ...upwards.reverse()]
}

/** The memory after the group has come to show `order`. Rows that left before `forgetBefore` are dropped. */
export function remember(
  memory: GroupMemory,
  order: readonly string[],
  newest: number,
  { now, forgetBefore }: { now: number; forgetBefore: number },
): GroupMemory {
  const shown = new Set(order)
  const left: GroupMemory['left'] = {}
  for (const id of memory.order) {
    const departure = shown.has(id) ? undefined : (memory.left[id] ?? [memory.newest, now])
    if (departure && departure[1] >= forgetBefore) left[id] = departure
  }
  return {
    order: weave(order, memory.order, new Set(Object.keys(left))),
    left,
    newest: Math.max(newest, memory.newest),
  }
}

/** An empty group that takes in another's rows, as after a change of folder, starts with that group's order. */
export function inherit(memory: GroupMemory, source: GroupMemory, now: number): GroupMemory {
  const known = new Set(memory.order)
  const taken = source.order.filter((id) => !known.has(id))
  const left = Object.fromEntries(taken.map((id) => [id, source.left[id] ?? [source.newest, now]]))
  return { ...memory, order: [...memory.order, ...taken], left: { ...memory.left, ...left } as GroupMemory['left'] }
}

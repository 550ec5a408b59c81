// A trashed conversation remembers the one that it stood before, even if that is in the trash too. So neighbours
// return to their order, in whichever order they left and come back.

export interface Neighbour {
  id: string
  next: string | null
}

/** For conversations that leave a workspace: which one each stands before, counting those that have left already. */
export function nextOnLeaving(trashed: readonly Neighbour[]): (next: string | null, leaving: string) => string | null {
  const previous = new Map(trashed.map(({ id, next }) => [next, id]))
  return (next, leaving) => {
    const passed = new Set([leaving])
    for (let id; (id = previous.get(next)) !== undefined && !passed.has(id); next = id) passed.add(id)
    return next
  }
}

/** For one that returns: the first of those after it that is in the workspace, if the trail leads there. */
export function nextOnReturning(
  trashed: ReadonlyMap<string, string | null>,
  members: ReadonlySet<string>,
  next: string | null,
): string | null {
  const passed = new Set<string>()
  while (next !== null && !members.has(next) && trashed.has(next) && !passed.has(next)) {
    passed.add(next)
    next = trashed.get(next)!
  }
  return next
}

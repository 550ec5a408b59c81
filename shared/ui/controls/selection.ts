/** A copy of the set with these keys in it, or out of it. */
export function toggled(set: ReadonlySet<string>, keys: readonly string[], present: boolean): Set<string> {
  const copy = new Set(set)
  for (const key of keys) copy[present ? 'add' : 'delete'](key)
  return copy
}

/** The state of a "select all" box. */
export const allOf = (chosen: number, total: number): boolean | 'mixed' => chosen > 0 && (chosen === total || 'mixed')

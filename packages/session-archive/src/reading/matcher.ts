// The page imports this, so that it highlights exactly what the search found.
import { Query, type Range } from '@dsh-housekeeping/transcript/matching'

export interface Matcher {
  /** The ranges that match, in order. None unless the text has every word. */
  (text: string, limit?: number): Range[]
  query: Query
}

/** Undefined for a blank query. */
export function createMatcher(typed: string): Matcher | undefined {
  const query = Query.parse(typed)
  if (!query) return undefined
  return Object.assign((text: string, limit?: number) => (query.isAllIn(text) ? query.rangesIn(text, limit) : []), {
    query,
  })
}

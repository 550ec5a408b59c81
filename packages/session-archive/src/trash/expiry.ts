const DAY_MS = 24 * 3_600_000

/** The page asks this too, to say what a new setting would delete. */
export const hasExpired = (trashedAt: number, expireAfterDays: number | null): boolean =>
  expireAfterDays !== null && Date.now() - trashedAt >= expireAfterDays * DAY_MS

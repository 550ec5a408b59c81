/**
 * Tells the tabs of DSH 0.1 to fetch the session list again. That host forwards only a closed list of events, and its
 * own page ignores this one unless it made the request. Kits of all versions rely on both names. The browser imports
 * this file, so it imports nothing itself.
 */
export const LIST_AGAIN = { event: 'cordis/inspect-query-resolved', requestId: 'dsh-housekeeping:list-again' }

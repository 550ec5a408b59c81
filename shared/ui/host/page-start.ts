const PAGE_START_MS = 1000

/** Wait for this before a request that nobody has asked for, so that the page's own come first. */
export const afterPageStart = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, PAGE_START_MS))

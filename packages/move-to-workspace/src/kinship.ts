// A copy's id ends like its original's. So, with nothing stored, a tab can follow a conversation to its copy, and a
// model can address a subagent by the id that its history still shows. The page imports this file too.

const UUID_TAIL = /(?<=[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-)[\da-f]{4}-[\da-f]{12}$/

/** What an id shares with all its copies. Undefined for one that does not end in a UUID. */
export const familyOf = (id: string): string | undefined => UUID_TAIL.exec(id)?.[0]

/** `fresh` is a new id that ends in a UUID. Sixty of its random bits stay. */
export const idOfCopy = (original: string, fresh: string): string =>
  fresh.replace(UUID_TAIL, (tail) => familyOf(original) ?? tail)

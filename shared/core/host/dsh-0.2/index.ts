export { workIn } from './activity.ts'
export { announcer } from './announce.ts'
export { sessionLock } from './lock.ts'
export { marks } from './marks.ts'
export { persistence } from './persistence.ts'
export { TitlesInFiles as Titles } from './titles.ts'

/** The host has all of a log in memory while it confirms it. */
export const adoptionWidth = 1

export { workIn } from './activity.ts'
export { announcer } from './announce.ts'
export { sessionLock } from './lock.ts'
export { marks } from './marks.ts'
export * as modelChoice from './model-choice.ts'
export { persistence } from './persistence.ts'
export { TitlesInOneFile as Titles } from './titles.ts'

export const adoptionWidth = 8

export type { Sample } from './sample.ts'
export type * from './scenario.ts'
export { warmCache } from './warm-cache.ts'

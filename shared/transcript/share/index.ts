export type { Format, Included, ShareOptions, ShareReport, Turn } from './options.ts'
export { Share } from './share.ts'
export type { Shared } from './survey.ts'

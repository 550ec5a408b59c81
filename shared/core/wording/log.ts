import type { Wording } from './reason.ts'

export const LOG_WORDING = {} as const satisfies Wording

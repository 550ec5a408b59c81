import type { Wording } from './reason.ts'

export const OPERATION_WORDING = {} as const satisfies Wording

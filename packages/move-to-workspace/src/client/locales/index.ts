import { en } from './en.ts'
import { zh } from './zh.ts'

export type Key = keyof typeof en

export const messages = { en, zh }

import { formatNumber } from '@dsh-housekeeping/ui'
import type { Translate } from '@dsh-housekeeping/ui'
import { en } from './en.ts'
import { zh } from './zh.ts'

export type Key = keyof typeof en

export const messages = { en, zh }

export const countConversations = (t: Translate<Key>, count: number): string =>
  t(count === 1 ? 'conversations.one' : 'conversations.many', { count: formatNumber(count) })

import { formatNumber, type Translate } from '@dsh-housekeeping/ui'
import type { Key } from './locales.ts'

type Noun = 'conversation' | 'turn' | 'subagent' | 'attachment'

/** DSH's translations have no plural rules. */
export const counted = (t: Translate<Key>, noun: Noun, count: number): string =>
  t(`${noun}.${count === 1 ? 'one' : 'many'}`, { count: formatNumber(count) })

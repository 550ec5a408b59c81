import { formatList, formatNumber } from './format.ts'
import type { Translate } from './messages.ts'

/** "a, b, and 3 more", for the first few names of `total`. */
export const someOf = (t: Translate, names: readonly string[], total: number): string =>
  formatList(total > names.length ? [...names, t('more', { count: formatNumber(total - names.length) })] : [...names])

/** DSH's translations have no plural rules, so a noun has the keys `<noun>.one` and `<noun>.many`. */
export const counted = <Noun extends string>(
  t: (key: NoInfer<`${Noun}.one` | `${Noun}.many`>, params: { count: string }) => string,
  noun: Noun,
  count: number,
): string => t(`${noun}.${count === 1 ? 'one' : 'many'}`, { count: formatNumber(count) })

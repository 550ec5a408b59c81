// The browser imports this folder.
import { reasonsOf, type Reason } from '@dsh-housekeeping/core/wording'
import { GROUP_WORDING } from './groups.ts'
import { RESULT_WORDING } from './results.ts'

export const WORDING = { ...GROUP_WORDING, ...RESULT_WORDING }

export const because = reasonsOf(WORDING)

export const counted = (noun: 'paths' | 'lines' | 'replacements', count: number): Reason =>
  count === 1 ? because(`${noun}.one`) : because(`${noun}.many`, { count })

/** Phrases in a row, such as "2 differs, 3 identical". There is at least one. */
export const inTurn = (reasons: readonly Reason[]): Reason =>
  reasons.reduce((first, second) => because('in-turn', { first, second }))

/** The reasons that apply, or undefined if none does. */
export function present(...reasons: (Reason | false | undefined)[]): Reason[] | undefined {
  const found = reasons.filter((reason) => typeof reason === 'object')
  return found.length > 0 ? found : undefined
}

import type { Activity, Failure } from '@dsh-housekeeping/core/wire'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { formatList, shorten } from './format.ts'
import type { Translate } from './messages.ts'
import { someOf } from './phrases.ts'

const NAMES_SHOWN = 3

function nameWork(t: Translate, { kind, items }: Activity): string {
  const names = items.slice(0, NAMES_SHOWN).map((item) => shorten(item.label ?? item.id))
  // Only a turn in another process has a label.
  const isElsewhere = kind === 'turn' && items.some(({ label }) => label)
  return t(`activity.${isElsewhere ? 'elsewhere' : kind}`, { names: someOf(t, names, items.length) })
}

export function sayReason(t: Translate<string>, { code, values = {} }: Reason): string {
  const said = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? sayReason(t, value) : value,
  ])
  return t(`reason.${code}`, Object.fromEntries(said))
}

/** The failure's reason, inside the message `error.<code>` if that has a place for `{detail}`; else that message alone. */
export function explainFailure(t: Translate<string>, english: Record<string, string>, failure: Failure): string {
  const { code, message, reason, activity = [] } = failure
  // Newer hosts may report kinds of work that we have no words for.
  const work = activity.filter(({ kind }) => `activity.${kind}` in english)
  if (work.length > 0 && !reason)
    return t('activity.summary', { work: formatList(work.map((one) => nameWork(t, one))) })
  const key = `error.${code}`
  if (reason && !english[key]?.includes('{detail}')) return sayReason(t, reason)
  // A plain message is in English, so a page in another language names only its code.
  const detail = reason ? sayReason(t, reason) : t('error.plain', { code, message })
  return t(key in english ? key : 'error.other', { detail })
}

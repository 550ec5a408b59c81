import type { Activity, Failure } from '@dsh-housekeeping/core/wire'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { formatList, shorten } from './format.ts'
import type { Translate } from './messages.ts'

const NAMES_SHOWN = 3

function nameWork(t: Translate, { kind, items }: Activity): string {
  const names = items.slice(0, NAMES_SHOWN).map((item) => shorten(item.label ?? item.id))
  if (items.length > NAMES_SHOWN) names.push(t('activity.more', { count: items.length - NAMES_SHOWN }))
  return t(`activity.${kind}`, { names: formatList(names) })
}

export function sayReason(t: Translate<string>, { code, values = {} }: Reason): string {
  const said = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? sayReason(t, value) : value,
  ])
  return t(`reason.${code}`, Object.fromEntries(said))
}

/** The message `error.<code>`, which gets the failure's reason as `{detail}`. */
export function explainFailure(t: Translate<string>, dictionary: object, failure: Failure): string {
  // Newer hosts may report kinds of work that we have no words for.
  const work = failure.activity?.filter(({ kind }) => `activity.${kind}` in dictionary) ?? []
  if (work.length > 0) return t('activity.summary', { work: formatList(work.map((entry) => nameWork(t, entry))) })
  const key = `error.${failure.code}`
  return t(key in dictionary ? key : 'error.other', {
    detail: failure.reason ? sayReason(t, failure.reason) : failure.message,
  })
}

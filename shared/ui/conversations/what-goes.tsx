import { DELETE_ROUTES, type DeletionPlan, type Doomed, type OtherCopy } from '@dsh-housekeeping/core/wire'
import type { PlanRequest } from '@dsh-housekeeping/core/wire'
import { useMemo, useState } from 'react'
import { usePlugin } from '../context.ts'
import { Checkbox } from '../controls/fields.tsx'
import { toggled } from '../controls/selection.ts'
import { BusyState, ErrorState } from '../controls/states.tsx'
import { VirtualList } from '../controls/virtual-list.tsx'
import { useReply } from '../requests/use-request.ts'
import { cx } from '../styles.ts'
import { formatBytes, formatNumber, shorten } from '../text/format.ts'
import type { Translate } from '../text/messages.ts'
import { someOf } from '../text/phrases.ts'

const PATHS_SHOWN = 50
const NAMES_SHOWN = 5

const idOf = ({ id }: OtherCopy) => id

export const nameOf = (t: Translate, { id, title, state }: Doomed): string =>
  title ?? (state === 'stored' ? t('untitled') : id)

const quoted = (t: Translate, names: readonly string[], total = names.length) =>
  someOf(
    t,
    names.slice(0, NAMES_SHOWN).map((name) => t('quoted', { name: shorten(name, 40) })),
    total,
  )

/** Asks what a delete would take, and keeps which originals the user lets go along: all, until one is unticked. */
export function useDeletionPlan(request: PlanRequest) {
  const asking = useReply(DELETE_ROUTES['delete-plan'], request)
  const [spared, setSpared] = useState<ReadonlySet<string>>(new Set())
  const plan = asking.reply?.ok ? asking.reply : undefined
  const originals = useMemo(() => plan?.copies.filter(({ original }) => original) ?? [], [plan])
  return {
    ...asking,
    plan,
    originals,
    spared,
    setSpared,
    isReady: asking.isCurrent && !!plan && !plan.limit,
    withOriginals: originals.map(idOf).filter((id) => !spared.has(id)),
  }
}

type Planning = ReturnType<typeof useDeletionPlan>

function Originals({ originals, spared, setSpared }: Planning) {
  const { t } = usePlugin()
  function labelOf({ title, folder, in: place }: OtherCopy) {
    const where =
      place === 'trash' ? t('delete.original.trash') : t('delete.original.archive', { folder: folder ?? '' })
    return `${t('quoted', { name: shorten(title ?? t('untitled'), 40) })} ${where}`
  }
  return (
    <>
      <p>{t('delete.originals')}</p>
      <VirtualList label={t('delete.originals')} items={originals} itemKey={idOf} rowHeight={22} maxHeight={88}>
        {(copy) => (
          <Checkbox
            label={labelOf(copy)}
            checked={!spared.has(copy.id)}
            onChange={(goes) => setSpared(toggled(spared, [copy.id], !goes))}
          />
        )}
      </VirtualList>
    </>
  )
}

function Logs({ plan: { paths }, bytes }: { plan: DeletionPlan; bytes: number }) {
  const { t } = usePlugin()
  if (paths.length === 0) return <p>{t('delete.noLogs')}</p>
  return (
    <>
      <p>{t('delete.logs', { size: formatBytes(bytes) })}</p>
      <ul>
        {paths.slice(0, PATHS_SHOWN).map((path) => (
          <li key={path}>{path}</li>
        ))}
        {paths.length > PATHS_SHOWN && <li>{t('more', { count: formatNumber(paths.length - PATHS_SHOWN) })}</li>}
      </ul>
    </>
  )
}

interface WhatGoesProps {
  planning: Planning
  conversations: readonly Doomed[]
  /** The question above has the title already. */
  named: boolean
  /** They expire, and their originals go to the trash in turn. */
  expiring?: boolean | undefined
}

/** All that a permanent delete takes, and what it leaves. */
export function WhatGoes({ planning, conversations, named, expiring }: WhatGoesProps) {
  const { t, say } = usePlugin()
  const { reply, plan, originals } = planning
  if (!plan) return reply?.ok === false ? <ErrorState failure={reply} onRetry={planning.retry} /> : <BusyState />
  const sum = (field: 'bytes' | 'subagents' | 'sides') =>
    conversations.reduce((total, one) => total + (one[field] ?? 0), 0)
  const [subagents, sides] = [sum('subagents'), sum('sides')]
  const titles = (copies: OtherCopy[]) =>
    quoted(
      t,
      copies.map(({ title }) => title ?? t('untitled')),
    )
  const staying = plan.copies.filter(({ original }) => !original)
  return (
    <div className={cx('what-goes')}>
      {!named && (
        <p>
          {quoted(
            t,
            conversations.map((one) => nameOf(t, one)),
          )}
        </p>
      )}
      {subagents > 0 && (
        <p>
          {t('delete.subagents', {
            names: plan.subagentNames[0] ? quoted(t, plan.subagentNames, subagents) : formatNumber(subagents),
          })}
        </p>
      )}
      {sides > 0 && <p>{t('delete.sides', { count: formatNumber(sides) })}</p>}
      {plan.trashed > 0 && <p>{t('delete.trashed', { count: formatNumber(plan.trashed) })}</p>}
      <Logs plan={plan} bytes={sum('bytes')} />
      {originals.length > 0 &&
        (expiring ? <p>{t('delete.originalsExpire', { names: titles(originals) })}</p> : <Originals {...planning} />)}
      {staying.length > 0 && <p data-stays>{t('delete.copiesStay', { names: titles(staying) })}</p>}
      {plan.backups.map((path) => (
        <p key={path} data-stays>
          {say({ code: 'left-backup', values: { path }, message: '' })}
        </p>
      ))}
      <p>{t('delete.final')}</p>
    </div>
  )
}

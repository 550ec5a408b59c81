import { formatNumber, Notice, usePlugin, VirtualList } from '@dsh-housekeeping/ui'
import type { RowTarget } from '@dsh-housekeeping/ui'
import { useMemo } from 'react'
import type { Outcome } from '../../protocol.ts'
import { Line, sessionKey, Tag } from '../line.tsx'
import type { Key } from '../locales/index.ts'

interface OutcomesProps {
  outcomes: readonly Outcome<{ alreadyInPlace?: true }>[]
  /** For their titles, as they were before. */
  targets: readonly RowTarget[]
  done: Key
}

/** A result per conversation, failures first. */
export function Outcomes({ outcomes, targets, done }: OutcomesProps) {
  const { t, explain } = usePlugin<Key>()
  const titles = useMemo(() => new Map(targets.map(({ sessionId, title }) => [sessionId, title])), [targets])
  const sorted = useMemo(() => outcomes.toSorted((left, right) => Number(left.ok) - Number(right.ok)), [outcomes])
  const succeeded = outcomes.filter(({ ok }) => ok).length
  return (
    <>
      <Notice tone={succeeded === outcomes.length ? 'success' : 'warning'}>
        {t('batch.summary', { done: formatNumber(succeeded), total: formatNumber(outcomes.length) })}
      </Notice>
      <VirtualList label={t('batch.results')} items={sorted} itemKey={sessionKey} rowHeight={34} maxHeight="45vh">
        {(outcome) => {
          const title = titles.get(outcome.sessionId) || t('untitled')
          if (outcome.ok) {
            return (
              <Line title={title}>
                <Tag>{t(outcome.alreadyInPlace ? 'batch.inPlace' : done)}</Tag>
              </Line>
            )
          }
          const why =
            outcome.code === 'cancelled' ? t('batch.cancelled') : explain({ ...outcome, message: outcome.error })
          return <Line title={title} detail={why} failed />
        }}
      </VirtualList>
    </>
  )
}

import { Button, formatNumber, Select, usePlugin, useStore } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { TrashedResult, TrashRow } from '../../protocol.ts'
import { hasExpired } from '../../trash/expiry.ts'
import type { Key } from '../locales.ts'
import type { Model } from '../model.ts'
import { cx } from './classes.ts'
import { ConfirmDelete } from './delete-card.tsx'

const FOREVER = 'forever'
const DAYS = [7, 30, 90]

/** "Empty trash", and how long the trash is kept. Whatever would delete something at once asks first. */
export function TrashControls({ model, trash }: { model: Model; trash: TrashedResult }) {
  const { t } = usePlugin<Key>()
  const isWorking = useStore(model.store, ({ working }) => !!working)
  const [asking, setAsking] = useState<{ question: string; rows: TrashRow[]; proceed: () => Promise<void> }>()
  const { expireAfterDays } = trash
  const stored = trash.sessions.filter(({ state }) => state === 'stored')
  const choices = [...new Set([...DAYS, expireAfterDays ?? []].flat())].sort((left, right) => left - right)

  function choose(value: string) {
    const days = value === FOREVER ? null : Number(value)
    const proceed = () => model.setRetention({ expireAfterDays: days })
    const rows = stored.filter(({ trashedAt }) => hasExpired(trashedAt!, days))
    const question = t('retention.confirm', { days: value, count: formatNumber(rows.length) })
    setAsking(rows.length > 0 ? { question, rows, proceed } : undefined)
    if (rows.length === 0) void proceed()
  }

  const empty = () =>
    setAsking({
      question: t('emptyTrash.confirm', { count: formatNumber(stored.length) }),
      rows: stored,
      proceed: () => model.run('delete', stored),
    })

  return (
    <>
      <div className={cx('bar')}>
        <div className={cx('grow')}>
          <Select
            label={t('retention.label')}
            options={[
              { value: FOREVER, label: t('retention.forever') },
              ...choices.map((days) => ({ value: String(days), label: t('retention.days', { days }) })),
            ]}
            value={String(expireAfterDays ?? FOREVER)}
            onChange={choose}
          />
        </div>
        <Button variant="danger" disabled={isWorking || stored.length === 0} onClick={empty}>
          {t('emptyTrash')}
        </Button>
      </div>
      {asking && (
        <ConfirmDelete
          entries={asking.rows}
          question={asking.question}
          onCancel={() => setAsking(undefined)}
          onConfirm={() => {
            setAsking(undefined)
            void asking.proceed()
          }}
        />
      )}
    </>
  )
}

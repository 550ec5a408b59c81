import { Button, DeleteCard, formatNumber, Select, usePlugin, useStore } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { hasExpired } from '../../trash/expiry.ts'
import type { Entry } from '../entries.ts'
import type { Key } from '../locales.ts'
import type { Model } from '../model.ts'
import { cx } from './classes.ts'

const FOREVER = 'forever'
const DAYS = [7, 30, 90]

interface Asking {
  question: string
  rows: Entry[]
  expiring?: boolean
  proceed: (withOriginals: string[]) => Promise<void>
}

/** "Empty trash", and how long the trash is kept. Whatever would delete something at once asks first. */
export function TrashControls({ model, entries }: { model: Model; entries: readonly Entry[] }) {
  const { t } = usePlugin<Key>()
  const isWorking = useStore(model.store, ({ working }) => !!working)
  const [asking, setAsking] = useState<Asking>()
  const expireAfterDays = useStore(model.lists.store, (state) => state.expireAfterDays)
  const trashed = entries.filter((entry) => entry.shelf === 'trash')
  const stored = trashed.filter(({ state }) => state === 'stored')
  const choices = [...new Set([...DAYS, expireAfterDays ?? []].flat())].sort((left, right) => left - right)

  function choose(value: string) {
    const days = value === FOREVER ? null : Number(value)
    const proceed = () => model.setRetention({ expireAfterDays: days })
    const rows = stored.filter(({ trashedAt }) => hasExpired(trashedAt!, days))
    const question = t('retention.confirm', { days: value, count: formatNumber(rows.length) })
    setAsking(rows.length > 0 ? { question, rows, proceed, expiring: true } : undefined)
    if (rows.length === 0) void proceed()
  }

  const empty = () =>
    setAsking({
      question: t(stored.length === trashed.length ? 'emptyTrash.confirm' : 'emptyTrash.confirmSome', {
        count: formatNumber(stored.length),
        total: formatNumber(trashed.length),
      }),
      rows: stored,
      proceed: (withOriginals) => model.run('delete', stored, { withOriginals }),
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
        <DeleteCard
          key={asking.question}
          expiring={asking.expiring}
          conversations={asking.rows}
          question={asking.question}
          onCancel={() => setAsking(undefined)}
          onConfirm={(withOriginals) => {
            setAsking(undefined)
            void asking.proceed(withOriginals)
          }}
        />
      )}
    </>
  )
}

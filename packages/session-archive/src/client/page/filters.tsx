import { FilterInput, formatBytes, formatNumber, Select, usePlugin } from '@dsh-housekeeping/ui'
import { MAX_QUERY_LENGTH } from '../../reading/protocol.ts'
import type { Order, Tab, Usage } from '../entries.ts'
import type { Key } from '../locales.ts'
import { cx } from './classes.ts'

export const ALL = 'all'

const ORDERS: Record<Tab, Order[]> = { archive: ['activity', 'size'], trash: ['trashed', 'activity', 'size'] }

export interface View {
  query: string
  group: string
  order: Order
}

interface FiltersProps {
  tab: Tab
  usage: readonly Usage[]
  view: View
  onChange: (view: View) => void
}

export function Filters({ tab, usage, view, onChange }: FiltersProps) {
  const { t } = usePlugin<Key>()
  const change = (part: Partial<View>) => onChange({ ...view, ...part })
  const groups = usage.map(({ group, title }) => ({ value: group, label: title ?? t('ungrouped') }))
  return (
    <>
      <div className={cx('filters')}>
        <FilterInput
          label={t('search.label')}
          value={view.query}
          maxLength={MAX_QUERY_LENGTH}
          onChange={(query) => change({ query })}
          onKeyDown={(event) => {
            if (event.key !== 'Escape' || view.query === '') return
            // Settings closes on an Esc that reaches the document.
            event.stopPropagation()
            change({ query: '' })
          }}
        />
        <Select
          label={t('filter.workspace')}
          options={[{ value: ALL, label: t('filter.all') }, ...groups.sort((a, b) => a.label.localeCompare(b.label))]}
          value={view.group}
          onChange={(group) => change({ group })}
        />
        <Select
          label={t('order.label')}
          options={ORDERS[tab].map((value) => ({ value, label: t(`order.${value}`) }))}
          value={view.order}
          onChange={(order) => change({ order })}
        />
      </div>
      {tab === 'archive' && view.query === '' && (
        <ul aria-label={t('usage.label')} className={cx('usage')}>
          {usage.map(({ group, title, count, bytes }) => (
            <li key={group} data-dimmed={view.group !== ALL && view.group !== group}>
              <span className={cx('name')}>{title ?? t('ungrouped')}</span>
              <span>{`${formatNumber(count)} · ${formatBytes(bytes)}`}</span>
              <div className={cx('track')}>
                <div style={{ width: `${(100 * bytes) / (usage[0]!.bytes || 1)}%` }} />
              </div>
            </li>
          ))}
        </ul>
      )}
    </>
  )
}

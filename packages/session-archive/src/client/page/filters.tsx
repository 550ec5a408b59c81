import { Checkbox, FilterInput, formatBytes, Select, usePlugin } from '@dsh-housekeeping/ui'
import type { Shelf } from '../../protocol.ts'
import { MAX_QUERY_LENGTH } from '../../reading/protocol.ts'
import type { Key } from '../locales.ts'
import { ANY, type Order, type View } from '../view.ts'
import { cx } from './classes.ts'

const ORDERS: Order[] = ['activity', 'oldest', 'size', 'workspace', 'blank']
const AGES = [-7, -30, 7, 30, 90, 180, 365]
const SIZES = [1e5, 1e6, 1e7, 1e8]

interface FiltersProps {
  shelf: Shelf
  groups: ReadonlyMap<string, string | null>
  view: View
  onChange: (view: View) => void
}

export function Filters({ shelf, groups, view, onChange }: FiltersProps) {
  const { t } = usePlugin<Key>()
  const change = (part: Partial<View>) => onChange({ ...view, ...part })
  const workspaces = [...groups].map(([value, title]) => ({ value, label: title ?? t('ungrouped') }))
  const ages = AGES.map((days) => ({
    value: String(days),
    label: t(days < 0 ? 'filter.age.within' : 'filter.age.over', { days: Math.abs(days) }),
  }))
  const sizes = SIZES.map((bytes) => ({
    value: String(bytes),
    label: t('filter.size.over', { size: formatBytes(bytes) }),
  }))
  const orders: Order[] = shelf === 'trash' ? ['trashed', ...ORDERS] : ORDERS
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
        <Checkbox
          label={t('search.everywhere')}
          checked={view.everywhere}
          onChange={(everywhere) => change({ everywhere })}
        />
      </div>
      <div className={cx('choices')}>
        <Select
          label={t('filter.workspace')}
          options={[
            { value: ANY, label: t('filter.all') },
            ...workspaces.sort((a, b) => a.label.localeCompare(b.label)),
          ]}
          value={view.group}
          onChange={(group) => change({ group })}
        />
        <Select
          label={t('filter.age')}
          options={[{ value: ANY, label: t('filter.age.any') }, ...ages]}
          value={view.age}
          onChange={(age) => change({ age })}
        />
        <Select
          label={t('filter.size')}
          options={[{ value: ANY, label: t('filter.size.any') }, ...sizes]}
          value={view.size}
          onChange={(size) => change({ size })}
        />
        <Select
          label={t('filter.blank')}
          options={([ANY, 'only', 'none'] as const).map((value) => ({ value, label: t(`filter.blank.${value}`) }))}
          value={view.blank}
          onChange={(blank) => change({ blank })}
        />
        <Select
          label={t('order.label')}
          options={orders.map((value) => ({ value, label: t(`order.${value}`) }))}
          value={view.order}
          onChange={(order) => change({ order })}
        />
      </div>
    </>
  )
}

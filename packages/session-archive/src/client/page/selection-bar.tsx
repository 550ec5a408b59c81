import { allOf, Button, Checkbox, formatBytes, formatNumber, usePlugin } from '@dsh-housekeeping/ui'
import { totalBytes, type Action, type ShelvedConversation, type Tab } from '../entries.ts'
import type { Key } from '../locales.ts'
import { cx } from './classes.ts'

const ACTIONS: Record<Tab, Action[]> = { archive: ['restore', 'trash', 'delete'], trash: ['untrash', 'delete'] }

interface SelectionBarProps {
  tab: Tab
  shown: readonly ShelvedConversation[]
  selectable: readonly ShelvedConversation[]
  selected: readonly ShelvedConversation[]
  searchPercent: number | undefined
  isAvailable: (action: Action) => boolean
  onSelectAll: (isOn: boolean) => void
  onAct: (action: Action) => void
}

export function SelectionBar(props: SelectionBarProps) {
  const { tab, shown, selectable, selected, searchPercent, isAvailable, onSelectAll, onAct } = props
  const { t } = usePlugin<Key>()
  const isAny = selected.length > 0
  const counted = isAny ? selected : shown
  const summary = t(isAny ? 'count.selected' : shown.length === 1 ? 'count.one' : 'count.many', {
    count: formatNumber(counted.length),
    size: formatBytes(totalBytes(counted)),
  })
  return (
    <div className={cx('bar')}>
      <Checkbox
        hideLabel
        label={t('select.all')}
        checked={allOf(selected.length, selectable.length)}
        disabled={selectable.length === 0}
        onChange={onSelectAll}
      />
      <span role="status" aria-busy={searchPercent !== undefined} className={cx('grow')}>
        {summary}
      </span>
      {!isAny && searchPercent !== undefined && <span>{t('search.running', { percent: searchPercent })}</span>}
      {isAny && (
        <div role="group" aria-label={t('select.actions')} className={cx('buttons')}>
          {ACTIONS[tab].map((action) => (
            <Button
              key={action}
              small
              variant={action === 'delete' ? 'danger' : 'outline'}
              disabled={!isAvailable(action)}
              onClick={() => onAct(action)}
            >
              {t(`action.${action}`)}
            </Button>
          ))}
        </div>
      )}
    </div>
  )
}

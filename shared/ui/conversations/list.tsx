import { useMemo } from 'react'
import type { ReactNode } from 'react'
import { usePlugin } from '../context.ts'
import { Checkbox } from '../controls/fields.tsx'
import { allOf, toggled } from '../controls/selection.ts'
import { VirtualList, type VirtualListProps } from '../controls/virtual-list.tsx'
import { cx } from '../styles.ts'
import { ListRow, type ListRowProps } from './row.tsx'

export interface ConversationListProps<Item> extends Pick<
  VirtualListProps<Item>,
  'label' | 'items' | 'itemKey' | 'maxHeight'
> {
  /** Keys. One that `items` lacks, because a filter hides it, is never among the selected. */
  ticked: ReadonlySet<string>
  onTick: (ticked: Set<string>) => void
  /** Define it outside the component, like `itemKey`. */
  canTick?: (item: Item) => boolean
  disabled?: boolean
  /** The words beside "select all". */
  summary: (selected: readonly Item[]) => ReactNode
  /** Buttons for the selection. One that has acted clears the ticks. */
  actions?: (selected: readonly Item[]) => ReactNode
  /** Between the bar and the rows: an empty state, progress or a confirmation. */
  notice?: ReactNode
  /** Changing it scrolls back to the top. */
  view?: string
  rowHeight?: number
  children: (item: Item) => Omit<ListRowProps, 'before'>
}

const always = () => true

/** Conversations to tick and act on. */
export function ConversationList<Item>(props: ConversationListProps<Item>) {
  const {
    ticked,
    onTick,
    canTick = always,
    disabled,
    summary,
    actions,
    notice,
    view,
    rowHeight = 52,
    children,
    ...list
  } = props
  const { items, itemKey } = list
  const { t } = usePlugin()
  const tickable = useMemo(() => items.filter(canTick), [items, canTick])
  const selected = useMemo(() => tickable.filter((item) => ticked.has(itemKey(item))), [tickable, ticked, itemKey])
  const tick = (chosen: readonly Item[], isOn: boolean) => onTick(toggled(ticked, chosen.map(itemKey), isOn))

  function row(item: Item) {
    const shown = children(item)
    const box = (
      <Checkbox
        hideLabel
        label={shown.title}
        checked={canTick(item) && ticked.has(itemKey(item))}
        disabled={disabled || !canTick(item)}
        onChange={(isOn) => tick([item], isOn)}
      />
    )
    return <ListRow {...shown} before={box} />
  }

  return (
    <>
      {items.length > 0 && (
        <div className={cx('list-bar')}>
          <Checkbox
            hideLabel
            label={t('select.all')}
            checked={allOf(selected.length, tickable.length)}
            disabled={disabled || tickable.length === 0}
            onChange={(isOn) => tick(tickable, isOn)}
          />
          <span role="status">{summary(selected)}</span>
          {actions && (
            <div role="group" aria-label={t('select.actions')} className={cx('row')}>
              {actions(selected)}
            </div>
          )}
        </div>
      )}
      {notice}
      {items.length > 0 && (
        <VirtualList key={view} {...list} rowHeight={rowHeight}>
          {row}
        </VirtualList>
      )}
    </>
  )
}

import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual'
import { memo, useCallback, useRef, useState } from 'react'
import type { ReactNode } from 'react'
import { cx } from '../styles.ts'

export interface VirtualListProps<Item> {
  label: string
  items: readonly Item[]
  /** Define it outside the component: a new function makes the list lay out every row again. */
  itemKey: (item: Item) => string
  /** A row's usual height. Rows are measured, so any of them may be taller. */
  rowHeight: number
  maxHeight?: number | string
  children: (item: Item, index: number) => ReactNode
}

interface RowContentProps<Item> {
  item: Item
  index: number
  render: VirtualListProps<Item>['children']
}

/** Scrolling changes none of these, so only the rows that come into view are rendered. */
const RowContent = memo(<Item,>({ item, index, render }: RowContentProps<Item>) => render(item, index)) as <Item>(
  props: RowContentProps<Item>,
) => ReactNode

/** Renders only the rows in view, and the one that holds the focus. */
export function VirtualList<Item>({
  label,
  items,
  itemKey,
  rowHeight,
  maxHeight = '60vh',
  children,
}: VirtualListProps<Item>) {
  const scroller = useRef<HTMLDivElement>(null)
  const [focused, setFocused] = useState<number>()
  const rows = useVirtualizer({
    count: items.length,
    overscan: 8,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    getItemKey: useCallback((index: number) => itemKey(items[index] as Item), [items, itemKey]),
    rangeExtractor: useCallback<typeof defaultRangeExtractor>(
      (range) => {
        const indexes = defaultRangeExtractor(range)
        if (focused === undefined || focused >= range.count || indexes.includes(focused)) return indexes
        return [...indexes, focused].sort((a, b) => a - b)
      },
      [focused],
    ),
  })
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard scrolls it
    <div ref={scroller} role="group" aria-label={label} tabIndex={0} className={cx('virtual')} style={{ maxHeight }}>
      <div role="list" style={{ position: 'relative', height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ key, index, start }) => (
          <div
            key={key}
            ref={rows.measureElement}
            data-index={index}
            role="listitem"
            aria-posinset={index + 1}
            aria-setsize={items.length}
            className={cx('virtual-row')}
            style={{ transform: `translateY(${start}px)` }}
            onFocusCapture={() => setFocused(index)}
          >
            <RowContent item={items[index] as Item} index={index} render={children} />
          </div>
        ))}
      </div>
    </div>
  )
}

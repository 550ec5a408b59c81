/** Where a key takes you among `count` items, wrapping round; undefined for any other key. -1 is "nowhere yet". */
export function stepIndex(key: string, index: number, count: number, horizontal = false): number | undefined {
  if (count === 0) return undefined
  if (key === (horizontal ? 'ArrowRight' : 'ArrowDown')) return (index + 1) % count
  if (key === (horizontal ? 'ArrowLeft' : 'ArrowUp')) return (index <= 0 ? count : index) - 1
  if (key === 'Home') return 0
  if (key === 'End') return count - 1
  return undefined
}

/** Arrow keys for any `role="menu"`. Returns whether the key was one of them. */
export function stepMenuFocus(menu: Element, key: string): boolean {
  const items = [...menu.querySelectorAll<HTMLElement>('[role=menuitem]:enabled')]
  const next = stepIndex(key, items.indexOf(document.activeElement as HTMLElement), items.length)
  if (next !== undefined) items[next]?.focus()
  return next !== undefined
}

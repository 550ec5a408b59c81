// DSH 0.1 has no slot in a conversation row's menu. This is the only file that reads the host's markup or React's
// internals, and it leaves alone any menu that is not the one it knows.
import { ICON_ATTRIBUTES, ICON_STROKE } from '../controls/icons.tsx'
import { stepMenuFocus } from '../controls/keys.ts'

export interface RowTarget {
  sessionId: string
  title: string
}

export interface RowMenuItem {
  id: string
  /** Among all plugins' items and the host's: Rename is 200, Fork 300 and Archive 600. */
  order: number
  label: () => string
  icon: string
  danger?: boolean
  run: (target: RowTarget) => void
}

interface Fiber {
  return: Fiber | null
  memoizedProps?: {
    node?: { id?: unknown; title?: unknown }
    onFork?: unknown
    items?: unknown
    onClose?: () => void
  } | null
}

const HOST_ORDERS = [200, 300, 600]
/** Kits of all versions sort by this attribute. */
const ORDER = 'data-dsh-housekeeping-order'

/** Rows carry no id in the DOM, but the menu is a React child of its row. */
function findRow(menu: Element): { target: RowTarget; close: () => void } | undefined {
  let close: (() => void) | undefined
  let fiber: Fiber | null | undefined = Object.entries(menu).find(([key]) => key.startsWith('__reactFiber$'))?.[1]
  for (; fiber; fiber = fiber.return) {
    const { node, onFork, items, onClose } = fiber.memoizedProps ?? {}
    if (Array.isArray(items)) close ??= onClose
    if (close && onFork && typeof node?.id === 'string' && typeof node.title === 'string') {
      return { target: { sessionId: node.id, title: node.title }, close }
    }
  }
  return undefined
}

function drawIcon(path: string): SVGElement {
  const create = (tag: string) => document.createElementNS('http://www.w3.org/2000/svg', tag)
  const svg = create('svg')
  for (const [name, value] of Object.entries({ ...ICON_ATTRIBUTES, width: 16, height: 16 })) {
    svg.setAttribute(name, String(value))
  }
  Object.assign(svg.style, ICON_STROKE)
  svg.appendChild(create('path')).setAttribute('d', path)
  return svg
}

/** A clone of one of the host's own entries looks right without our naming any of its classes. */
function createEntry(template: Element, item: RowMenuItem, select: () => void): Element {
  const entry = template.cloneNode(true) as HTMLElement
  const [icon, label] = entry.querySelectorAll('span')
  icon?.replaceChildren(drawIcon(item.icon))
  label?.replaceChildren(item.label())
  if (item.danger)
    for (const part of [icon, label]) part?.style.setProperty('color', 'var(--dsw-alias-state-error-primary)')
  entry.setAttribute(ORDER, String(item.order))
  entry.addEventListener('click', select)
  return entry
}

function extendMenu(menu: Element, items: readonly RowMenuItem[]): (() => void) | undefined {
  const row = findRow(menu)
  const hostEntries = [...menu.querySelectorAll(`:scope > [role=presentation] > :not([${ORDER}])`)]
  const [template] = hostEntries
  const list = template?.parentElement
  if (!row || !list || template.querySelectorAll(':scope > button[role=menuitem] > span').length !== 2) return undefined

  const orderOf = (entry: Element) =>
    Number(entry.getAttribute(ORDER) ?? HOST_ORDERS[hostEntries.indexOf(entry)] ?? Infinity)
  const opener = document.activeElement?.closest<HTMLElement>('[role=treeitem]')
  const entries = items.map((item) => {
    const entry = createEntry(template, item, () => {
      // So that a dialog has somewhere to give the focus back to. The "…" button shows only under the pointer.
      if (opener && !opener.hasAttribute('tabindex')) opener.tabIndex = -1
      opener?.focus()
      row.close()
      item.run(row.target)
    })
    return list.insertBefore(entry, [...list.children].find((other) => orderOf(other) > item.order) ?? null)
  })
  // The host placed the menu before it grew, and places it again on this event.
  dispatchEvent(new Event('resize'))

  // The host leaves the focus on the "…" button, a whole page of tab stops away from its menu.
  const onKeyDown = (event: KeyboardEvent) => {
    const key = event.key === 'Tab' ? (event.shiftKey ? 'ArrowUp' : 'ArrowDown') : event.key
    if (!event.defaultPrevented && stepMenuFocus(menu, key)) event.preventDefault()
  }
  document.addEventListener('keydown', onKeyDown, true)
  return () => {
    document.removeEventListener('keydown', onKeyDown, true)
    for (const entry of entries) entry.remove()
  }
}

/** Adds `items()` to each conversation row's menu as it opens. Returns the disposer. */
export function watchRowMenus(items: () => readonly RowMenuItem[]): () => void {
  const extended = new Map<Element, (() => void) | undefined>()
  const observer = new MutationObserver(() => {
    for (const [menu, restore] of extended) {
      if (menu.isConnected) continue
      restore?.()
      extended.delete(menu)
    }
    if (items().length === 0) return
    for (const child of document.body.children) {
      if (child.role === 'menu' && !extended.has(child)) extended.set(child, extendMenu(child, items()))
    }
  })
  observer.observe(document.body, { childList: true })
  return () => {
    observer.disconnect()
    for (const restore of extended.values()) restore?.()
  }
}

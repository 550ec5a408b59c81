// DSH 0.1 has no slot in a row's menu, so this adds to its markup. It leaves alone any menu that is not one it knows.
import { ICON_ATTRIBUTES, ICON_STROKE } from '../controls/icons.tsx'
import { stepMenuFocus } from '../controls/keys.ts'
import { conversationIn, propsAround, workspaceIn, type RowProps } from './fiber.ts'

export interface RowTarget {
  sessionId: string
  title: string
}

export interface RowMenuItem<Target = RowTarget> {
  id: string
  /** Among all plugins' items and the host's: Rename is 200, Fork 300 and Archive 600. */
  order: number
  label: () => string
  icon: string
  danger?: boolean
  run: (target: Target) => void
}

/** A kind of row: what it stands for, and the orders of the host's own entries in its menu. */
interface RowKind<Target> {
  targetIn: (props: RowProps) => Target | undefined
  hostOrders: number[]
}

/** Kits of all versions sort by this attribute. */
const ORDER = 'data-dsh-housekeeping-order'

function findRow<Target>(
  menu: Element,
  { targetIn }: RowKind<Target>,
): { target: Target; close: () => void } | undefined {
  let close: (() => void) | undefined
  for (const props of propsAround(menu)) {
    if (Array.isArray(props.items)) close ??= props.onClose
    const target = targetIn(props)
    if (close && target) return { target, close }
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
function createEntry(template: Element, item: RowMenuItem<never>, select: () => void): Element {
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

function extendMenu<Target>(
  menu: Element,
  kind: RowKind<Target>,
  items: readonly RowMenuItem<Target>[],
): (() => void) | undefined {
  const row = findRow(menu, kind)
  const hostEntries = [...menu.querySelectorAll(`:scope > [role=presentation] > :not([${ORDER}])`)]
  const [template] = hostEntries
  const list = template?.parentElement
  if (!row || !list || template.querySelectorAll(':scope > button[role=menuitem] > span').length !== 2) return undefined

  const orderOf = (entry: Element) =>
    Number(entry.getAttribute(ORDER) ?? kind.hostOrders[hostEntries.indexOf(entry)] ?? Infinity)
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

function watchMenus<Target>(kind: RowKind<Target>, items: () => readonly RowMenuItem<Target>[]): () => void {
  const extended = new Map<Element, (() => void) | undefined>()
  const observer = new MutationObserver(() => {
    for (const [menu, restore] of extended) {
      if (menu.isConnected) continue
      restore?.()
      extended.delete(menu)
    }
    if (items().length === 0) return
    for (const child of document.body.children) {
      if (child.role === 'menu' && !extended.has(child)) extended.set(child, extendMenu(child, kind, items()))
    }
  })
  observer.observe(document.body, { childList: true })
  return () => {
    observer.disconnect()
    for (const restore of extended.values()) restore?.()
  }
}

/** Adds `items()` to each conversation row's menu as it opens. Returns the disposer. */
export const watchRowMenus = (items: () => readonly RowMenuItem[]): (() => void) =>
  watchMenus(
    { targetIn: (props) => (props.onFork ? conversationIn(props) : undefined), hostOrders: [200, 300, 600] },
    items,
  )

/** The same for a workspace's row. */
export const watchWorkspaceMenus = (items: () => readonly RowMenuItem<string>[]): (() => void) =>
  watchMenus({ targetIn: workspaceIn, hostOrders: [200, 600] }, items)

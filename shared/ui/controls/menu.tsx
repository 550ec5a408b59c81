import { useEffect, useLayoutEffect, useRef, useState } from 'react'
import type { MouseEvent } from 'react'
import { createPortal } from 'react-dom'
import { cx } from '../styles.ts'
import { IconButton } from './buttons.tsx'
import { Icon, ICON_MORE } from './icons.tsx'
import { stepMenuFocus } from './keys.ts'

export interface MenuEntry {
  label: string
  icon?: string
  danger?: boolean
  disabled?: boolean
  run: () => void
}

export function MenuItem({ label, icon, danger, disabled, run, inSlot }: MenuEntry & { inSlot?: boolean }) {
  return (
    <button
      type="button"
      role="menuitem"
      disabled={disabled}
      className={cx('menu-item', inSlot && 'slot-item', danger && 'danger')}
      onClick={run}
    >
      {icon && <Icon path={icon} />}
      <span className={cx('ellipsis')}>{label}</span>
    </button>
  )
}

const MARGIN = 12

function Popup({ anchor, entries, onClose }: { anchor: HTMLElement; entries: MenuEntry[]; onClose: () => void }) {
  const menu = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const element = menu.current
    if (!element) return
    const { left, bottom } = anchor.getBoundingClientRect()
    element.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - element.offsetWidth - MARGIN))}px`
    element.style.top = `${Math.max(MARGIN, Math.min(bottom + 4, innerHeight - element.offsetHeight - MARGIN))}px`
    element.focus()
    stepMenuFocus(element, 'Home')
  }, [anchor])

  useEffect(() => {
    const listening = new AbortController()
    const closeIfOutside = ({ target }: Event) => {
      if (!(target instanceof Node && (menu.current?.contains(target) || anchor.contains(target)))) onClose()
    }
    for (const type of ['pointerdown', 'wheel', 'resize']) {
      addEventListener(type, closeIfOutside, { capture: true, passive: true, signal: listening.signal })
    }
    return () => listening.abort()
  }, [anchor, onClose])

  const leave = () => {
    anchor.focus()
    onClose()
  }
  return createPortal(
    <div
      ref={menu}
      role="menu"
      tabIndex={-1}
      className={cx('menu')}
      onKeyDown={(event) => {
        if (event.key === 'Escape' || event.key === 'Tab') leave()
        else if (!stepMenuFocus(event.currentTarget, event.key)) return
        event.preventDefault()
        event.stopPropagation()
      }}
    >
      {entries.map((entry) => (
        <MenuItem
          key={entry.label}
          {...entry}
          run={() => {
            leave()
            entry.run()
          }}
        />
      ))}
    </div>,
    document.body,
  )
}

/** An icon button that opens a small menu. */
export function MenuButton({
  label,
  icon = ICON_MORE,
  entries,
}: {
  label: string
  icon?: string
  entries: MenuEntry[]
}) {
  const [anchor, setAnchor] = useState<HTMLElement>()
  const toggle = (event: MouseEvent<HTMLElement>) => setAnchor(anchor ? undefined : event.currentTarget)
  return (
    <>
      <IconButton icon={icon} label={label} aria-haspopup="menu" aria-expanded={!!anchor} onClick={toggle} />
      {anchor && <Popup anchor={anchor} entries={entries} onClose={() => setAnchor(undefined)} />}
    </>
  )
}

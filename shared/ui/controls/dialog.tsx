import { useEffect, useId, useLayoutEffect, useRef, useState } from 'react'
import type { ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { usePlugin } from '../context.ts'
import { cx } from '../styles.ts'
import { IconButton } from './buttons.tsx'
import { ICON_CLOSE } from './icons.tsx'

export interface DialogProps {
  title: string
  description?: string
  /** Called by Esc, the close button and a click outside. */
  onClose: () => void
  /** While work runs, a stray click outside does not close the dialog. */
  busy?: boolean
  footer?: ReactNode
  width?: number
  children?: ReactNode
}

// Shared by every plugin's dialogs: the last one in the document has the keyboard.
const MARK = 'data-dsh-housekeeping-dialog'
const isTopmost = (panel: Element) => [...document.querySelectorAll(`[${MARK}]`)].at(-1) === panel

const tabStops = (panel: Element) =>
  [...panel.querySelectorAll<HTMLElement>('a[href], button, input, select, textarea, summary, [tabindex]')].filter(
    (element) => element.tabIndex >= 0 && !element.matches(':disabled') && element.getClientRects().length > 0,
  )

function keepTabInside(panel: HTMLElement, event: KeyboardEvent): void {
  const stops = tabStops(panel)
  const [edge, wrapTo] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]]
  const active = document.activeElement
  if (active !== edge && active !== panel && panel.contains(active)) return
  event.preventDefault()
  wrapTo?.focus()
}

/** Open while mounted. Focus starts on the element marked `data-autofocus`, else the first field. */
export function Dialog({ title, description, onClose, busy, footer, width = 440, children }: DialogProps) {
  const { t } = usePlugin()
  const id = useId()
  const panelRef = useRef<HTMLDivElement>(null)
  const [opener] = useState(() => document.activeElement as HTMLElement | null)

  // Also runs when the focused control was removed or disabled, which would drop focus on the page behind.
  useLayoutEffect(() => {
    const panel = panelRef.current
    const active = document.activeElement
    if (!panel || !isTopmost(panel)) return
    if (active && active !== document.body && active !== opener && !active.matches(':disabled')) return
    const first = panel.querySelector<HTMLElement>('[data-autofocus]:enabled') ?? panel.querySelector('input:enabled')
    ;(first ?? panel).focus()
  })

  useEffect(() => () => opener?.focus(), [opener])

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const panel = panelRef.current
      if (!panel || !isTopmost(panel) || event.defaultPrevented || event.isComposing) return
      if (event.key === 'Tab') keepTabInside(panel, event)
      if (event.key === 'Escape') {
        event.preventDefault()
        onClose()
      }
      if (event.key === 'Tab' || event.key === 'Escape') event.stopPropagation()
    }
    // On <html> this runs after our controls' handlers and before the host's Settings, which listens on the document.
    document.documentElement.addEventListener('keydown', onKeyDown)
    return () => document.documentElement.removeEventListener('keydown', onKeyDown)
  }, [onClose])

  return createPortal(
    <div className={cx('layer')}>
      <div className={cx('mask')} aria-hidden onClick={busy ? undefined : onClose} />
      <div
        ref={panelRef}
        {...{ [MARK]: '' }}
        role="dialog"
        aria-modal
        aria-labelledby={`${id}title`}
        aria-describedby={description && `${id}description`}
        tabIndex={-1}
        className={cx('dialog')}
        style={{ width }}
      >
        <div className={cx('dialog-header')}>
          <h2 id={`${id}title`}>{title}</h2>
          <IconButton icon={ICON_CLOSE} label={t('close')} onClick={onClose} />
        </div>
        <div className={cx('dialog-body')}>
          {description && (
            <p id={`${id}description`} className={cx('dialog-description')}>
              {description}
            </p>
          )}
          {children}
        </div>
        <div className={cx('dialog-footer')}>{footer}</div>
      </div>
    </div>,
    document.body,
  )
}

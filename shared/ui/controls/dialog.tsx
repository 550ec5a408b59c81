import { useEffect, useId, useLayoutEffect, useRef } from 'react'
import type { ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { usePlugin } from '../context.ts'
import { cx } from '../styles.ts'
import { IconButton } from './buttons.tsx'
import { DIALOG_MARK, enter, topDialog, useFocusReturn } from './focus.ts'
import { ICON_CLOSE } from './icons.tsx'

export interface DialogProps {
  title: string
  description?: string | undefined
  /** Called by Esc and the close button, and by a click outside unless that would discard what was typed or chosen. */
  onClose: () => void
  /** While work runs, a stray click outside does not close the dialog. */
  busy?: boolean
  footer?: ReactNode
  width?: number
  children?: ReactNode
}

const FIELDS = 'input, textarea, [role=listbox]'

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
  const hasEntered = useRef(false)
  useFocusReturn()

  // Also runs when the focused control was removed or disabled, which would drop focus on the page behind.
  useLayoutEffect(() => {
    const panel = panelRef.current
    const active = document.activeElement
    if (!panel || topDialog() !== panel) return
    const isLost = !active || active === document.body || active.matches(':disabled')
    if (isLost || (!hasEntered.current && !panel.contains(active))) enter(panel)
    hasEntered.current = true
  })

  // DSH's composer takes the focus whenever a conversation opens, also from behind a dialog.
  useEffect(() => {
    const takeBack = ({ target, relatedTarget }: FocusEvent) => {
      const panel = panelRef.current
      const isBehind = !(target as Element).closest('[class*="dshhk-"], [role=dialog]')
      if (!panel || topDialog() !== panel || !isBehind) return
      if (relatedTarget instanceof HTMLElement && panel.contains(relatedTarget)) relatedTarget.focus()
      else enter(panel)
    }
    document.addEventListener('focusin', takeBack)
    return () => document.removeEventListener('focusin', takeBack)
  }, [])

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const panel = panelRef.current
      if (!panel || topDialog() !== panel || event.defaultPrevented || event.isComposing) return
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
      <div
        className={cx('mask')}
        aria-hidden
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => busy || panelRef.current?.querySelector(FIELDS) || onClose()}
      />
      <div
        ref={panelRef}
        {...{ [DIALOG_MARK]: '' }}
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

import { useEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { usePlugin } from '../context.ts'
import type { Toast, ToastAction } from '../host/tools.ts'
import { createStore, useStore } from '../store.ts'
import { cx } from '../styles.ts'
import { Icon, ICON_ALERT, ICON_CHECK, ICON_CLOSE } from './icons.tsx'

const SHORT_MS = 5000
/** Time to read an error, or to reach an action by keyboard. */
const LONG_MS = 30_000
const STACK_ID = 'dsh-housekeeping-toasts'

/** Every plugin's toasts share one column, above Settings and dialogs. The last plugin to leave removes it. */
function joinStack(region: HTMLElement): () => void {
  const stack = document.getElementById(STACK_ID) ?? document.body.appendChild(document.createElement('div'))
  stack.id = STACK_ID
  stack.style.cssText = 'position:fixed;top:120px;left:0;right:0;z-index:1100;pointer-events:none'
  stack.append(region)
  return () => {
    region.remove()
    if (!stack.firstChild) stack.remove()
  }
}

function createRegion(): HTMLElement {
  const region = document.createElement('div')
  region.ariaLive = 'polite'
  region.style.cssText = 'display:flex;flex-direction:column;align-items:center'
  return region
}

function ToastView({ toast, dismiss }: { toast: Toast; dismiss: () => void }) {
  const { t } = usePlugin()
  const { text, tone, actions = [] } = toast
  const element = useRef<HTMLDivElement>(null)
  const [hovered, setHovered] = useState(false)
  const [focused, setFocused] = useState(false)
  const [running, setRunning] = useState(false)
  const hasActions = actions.length > 0

  useEffect(() => {
    if (hovered || focused || running) return undefined
    const timer = setTimeout(dismiss, hasActions || tone === 'error' ? LONG_MS : SHORT_MS)
    return () => clearTimeout(timer)
  }, [hovered, focused, running, hasActions, tone, dismiss])

  // Listeners run in the order of their toasts, so the newest ends up with the focus.
  useEffect(() => {
    const jump = (event: KeyboardEvent) => {
      if (hasActions && event.key === 'F8') element.current?.querySelector('button')?.focus()
    }
    addEventListener('keydown', jump)
    return () => removeEventListener('keydown', jump)
  }, [hasActions])

  async function act({ run, keep }: ToastAction) {
    if (running) return
    setRunning(true)
    try {
      await run()
    } finally {
      setRunning(false)
      if (!keep) dismiss()
    }
  }

  return (
    <div
      ref={element}
      role={tone === 'error' ? 'alert' : 'status'}
      className={cx('toast')}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocusCapture={() => setFocused(true)}
      onBlurCapture={() => setFocused(false)}
      onKeyDownCapture={(event) => {
        if (event.key !== 'Escape') return
        event.stopPropagation()
        dismiss()
      }}
    >
      {running ? <span className={cx('spinner')} /> : <Icon path={tone === 'error' ? ICON_ALERT : ICON_CHECK} />}
      <span className={cx('notice-text')}>{text}</span>
      {actions.map((action, index) => (
        <button
          key={action.label}
          type="button"
          {...(index === 0 && { 'aria-keyshortcuts': 'F8', title: t('toast.shortcut') })}
          aria-disabled={running}
          className={cx('toast-button')}
          onClick={() => void act(action)}
        >
          {action.label}
        </button>
      ))}
      <button type="button" aria-label={t('dismiss')} className={cx('toast-button')} onClick={dismiss}>
        <Icon path={ICON_CLOSE} size={12} />
      </button>
    </div>
  )
}

/** `show` returns a function that takes the toast away. `Toasts` belongs in `shell.overlay`. */
export function createToasts() {
  const shown = createStore<{ id: number; toast: Toast; dismiss: () => void }[]>([])
  let lastId = 0

  function show(toast: Toast): () => void {
    const id = ++lastId
    const dismiss = () => shown.set(shown.getSnapshot().filter((entry) => entry.id !== id))
    shown.set([...shown.getSnapshot(), { id, toast, dismiss }])
    return dismiss
  }

  function Toasts() {
    const entries = useStore(shown)
    const [region] = useState(createRegion)
    useEffect(() => joinStack(region), [region])
    return createPortal(
      entries.map(({ id, toast, dismiss }) => <ToastView key={id} toast={toast} dismiss={dismiss} />),
      region,
    )
  }

  return { show, Toasts }
}

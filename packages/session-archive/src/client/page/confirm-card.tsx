import { Button, usePlugin } from '@dsh-housekeeping/ui'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { cx } from './classes.ts'

interface ConfirmCardProps {
  question: string
  confirm: string
  onConfirm: () => void
  onCancel: () => void
  children: ReactNode
}

/** An inline question before something that cannot be undone. The focus starts on Cancel, and Esc cancels. */
export function ConfirmCard({ question, confirm, onConfirm, onCancel, children }: ConfirmCardProps) {
  const { t } = usePlugin()
  const card = useRef<HTMLDivElement>(null)
  const [opener] = useState(() => document.activeElement as HTMLElement | null)

  useEffect(() => {
    card.current?.querySelector('button')?.focus()
  }, [])

  function cancel() {
    opener?.focus()
    onCancel()
  }

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || event.isComposing || document.querySelector('[data-dsh-housekeeping-dialog]'))
        return
      event.stopPropagation()
      cancel()
    }
    // Captured, because Settings closes on an Esc that reaches the document.
    addEventListener('keydown', onKeyDown, true)
    return () => removeEventListener('keydown', onKeyDown, true)
  })

  return (
    <div ref={card} role="alertdialog" aria-label={question} className={cx('card')}>
      <strong>{question}</strong>
      {children}
      <div className={cx('buttons')}>
        <Button small onClick={cancel}>
          {t('cancel')}
        </Button>
        <Button small variant="danger" onClick={onConfirm}>
          {confirm}
        </Button>
      </div>
    </div>
  )
}

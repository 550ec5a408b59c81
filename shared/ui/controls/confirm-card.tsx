import { useEffect, useRef, type ReactNode } from 'react'
import { usePlugin } from '../context.ts'
import { cx } from '../styles.ts'
import { Button } from './buttons.tsx'
import { topDialog, useFocusReturn } from './focus.ts'

interface ConfirmCardProps {
  question: string
  confirm: string
  disabled?: boolean
  onConfirm: () => void
  onCancel: () => void
  children: ReactNode
}

/** An inline question before something that cannot be undone. The focus starts on Cancel, and Esc cancels. */
export function ConfirmCard({ question, confirm, disabled, onConfirm, onCancel, children }: ConfirmCardProps) {
  const { t } = usePlugin()
  const card = useRef<HTMLDivElement>(null)
  useFocusReturn()

  useEffect(() => {
    card.current?.querySelector('button')?.focus()
  }, [])

  // It grows once it knows what to say, and a list needs a frame to make room.
  useEffect(() => {
    const frame = requestAnimationFrame(() => card.current?.scrollIntoView({ block: 'nearest' }))
    return () => cancelAnimationFrame(frame)
  }, [disabled])

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || event.isComposing || topDialog()) return
      event.stopPropagation()
      onCancel()
    }
    // Captured, because Settings closes on an Esc that reaches the document.
    addEventListener('keydown', onKeyDown, true)
    return () => removeEventListener('keydown', onKeyDown, true)
  })

  return (
    <div ref={card} role="alertdialog" aria-label={question} className={cx('card')}>
      <strong>{question}</strong>
      {children}
      <div className={cx('row')}>
        <Button small onClick={onCancel}>
          {t('cancel')}
        </Button>
        <Button small variant="danger" disabled={disabled} onClick={onConfirm}>
          {confirm}
        </Button>
      </div>
    </div>
  )
}

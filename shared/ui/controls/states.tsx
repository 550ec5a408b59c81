import type { Failure } from '@dsh-housekeeping/core/wire'
import type { ReactNode } from 'react'
import { usePlugin } from '../context.ts'
import { cx } from '../styles.ts'
import { Button } from './buttons.tsx'
import { Icon, ICON_ALERT, ICON_CHECK, ICON_INFO } from './icons.tsx'

export interface NoticeProps {
  tone?: 'info' | 'success' | 'warning' | 'error'
  action?: ReactNode
  children: ReactNode
}

export function Notice({ tone = 'info', action, children }: NoticeProps) {
  const isProblem = tone === 'warning' || tone === 'error'
  return (
    <div role={isProblem ? 'alert' : 'status'} className={cx('notice', tone)}>
      <Icon path={isProblem ? ICON_ALERT : tone === 'success' ? ICON_CHECK : ICON_INFO} />
      <div className={cx('notice-text')}>{children}</div>
      {action}
    </div>
  )
}

const TONES: Record<string, NoticeProps['tone']> = { 'session-active': 'warning', cancelled: 'info' }

/** A failure in the user's language, with its next step. */
export function ErrorState({ failure, onRetry }: { failure: Failure; onRetry?: () => void }) {
  const { t, explain } = usePlugin()
  const retry = onRetry && (
    <Button small onClick={onRetry}>
      {t('retry')}
    </Button>
  )
  return (
    <Notice tone={TONES[failure.code] ?? 'error'} action={retry}>
      {explain(failure)}
    </Notice>
  )
}

export function Hint({ children }: { children: ReactNode }) {
  return <p className={cx('hint')}>{children}</p>
}

export function EmptyState({ children }: { children: ReactNode }) {
  return (
    <div role="status" className={cx('hint', 'placeholder')}>
      {children}
    </div>
  )
}

export function BusyState({ label }: { label?: string }) {
  const { t } = usePlugin()
  return (
    <EmptyState>
      <span className={cx('spinner')} />
      {label ?? t('loading')}
    </EmptyState>
  )
}

/** Without `percent` it shows only that work is going on. */
export function ProgressBar({ label, percent }: { label: string; percent?: number }) {
  const value = percent === undefined ? undefined : Math.round(Math.min(100, Math.max(0, percent)))
  return (
    <div className={cx('stack')}>
      <div className={cx('hint', 'progress-label')}>
        <span aria-live="polite">{label}</span>
        {value !== undefined && <span>{value}%</span>}
      </div>
      <div role="progressbar" aria-label={label} aria-valuenow={value} className={cx('progress')}>
        <div style={value === undefined ? undefined : { width: `${value}%` }} />
      </div>
    </div>
  )
}

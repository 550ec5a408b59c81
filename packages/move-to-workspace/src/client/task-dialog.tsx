import { Button, Dialog, formatNumber, ProgressBar, usePlugin } from '@dsh-housekeeping/ui'
import type { ReactNode } from 'react'
import type { Key } from './locales/index.ts'
import type { Task } from './use-task.ts'

interface TaskDialogProps {
  title: string
  description?: string | undefined
  task: Task
  /** Absent once there is only a result to read. */
  confirm?: { label: string; enabled: boolean; danger?: boolean; run: () => void } | undefined
  onClose: () => void
  width?: number
  children: ReactNode
}

/** A dialog that confirms long work. While that runs, closing it cancels the work instead. */
export function TaskDialog({ task, confirm, onClose, children, ...frame }: TaskDialogProps) {
  const { t } = usePlugin<Key>()
  const running = task.progress !== undefined
  const leave = running ? task.cancel : onClose
  const footer = (
    <>
      {confirm ? (
        <Button data-autofocus={confirm.danger ? '' : undefined} disabled={task.cancelling} onClick={leave}>
          {t('cancel')}
        </Button>
      ) : (
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- the control that had the focus has just gone
        <Button key="close" autoFocus onClick={onClose}>
          {t('close')}
        </Button>
      )}
      {confirm && (
        <Button
          variant={confirm.danger ? 'danger' : 'primary'}
          disabled={running || !confirm.enabled}
          onClick={confirm.run}
        >
          {confirm.label}
        </Button>
      )}
    </>
  )
  return (
    <Dialog {...frame} onClose={leave} busy={running} footer={footer}>
      {children}
    </Dialog>
  )
}

export function TaskProgress({ task: { progress, cancelling } }: { task: Task }) {
  const { t } = usePlugin<Key>()
  if (!progress) return null
  const { stage, percent, completed = 0, total = 0 } = progress
  function label() {
    if (cancelling) return t('task.cancelling')
    if (stage === 'copying' || stage === 'attaching') return t(`move.${stage}`)
    return total > 1
      ? t('task.count', { completed: formatNumber(completed), total: formatNumber(total) })
      : t('task.working')
  }
  return <ProgressBar label={label()} percent={percent || undefined} />
}

import type { ReactNode } from 'react'
import { usePlugin } from '../context.ts'
import type { Request } from '../requests/use-request.ts'
import { cx } from '../styles.ts'
import { formatNumber } from '../text/format.ts'
import { Button } from './buttons.tsx'
import { Dialog } from './dialog.tsx'
import { ErrorState, ProgressBar } from './states.tsx'

/** What the request is doing. `stages` has the words for its stages; `working` stands for any other. */
export function RequestProgress({
  request,
  stages = {},
}: {
  request: Request
  stages?: Record<string, string> | undefined
}) {
  const { t } = usePlugin()
  if (!request.progress) return null
  const { stage = 'working', percent, completed = 0, total = 0 } = request.progress
  const count = total > 1 && t('task.count', { completed: formatNumber(completed), total: formatNumber(total) })
  const label = request.cancelling
    ? t('task.cancelling')
    : (stages[stage] ?? stages.working ?? (count || t('task.working')))
  return <ProgressBar label={label} percent={percent || undefined} />
}

export interface TaskDialogProps {
  title: string
  description?: string | undefined
  width?: number
  request: Request
  stages?: Record<string, string>
  /** The button that starts the work. */
  confirm?: { label: string; enabled?: boolean; danger?: boolean; focus?: boolean; run: () => unknown } | undefined
  /** A lesser button, at the other end of the footer. */
  aside?: { label: string; run: () => unknown } | undefined
  /** Shown last, while there is no progress or failure to show in its place. */
  status?: ReactNode
  onClose: () => void
  children?: ReactNode
}

/** A dialog that starts a request. While that runs, closing the dialog asks it to stop and waits for its answer. */
export function TaskDialog({ request, stages, confirm, aside, status, onClose, children, ...frame }: TaskDialogProps) {
  const { t } = usePlugin()
  const { running, cancelling, failure } = request
  const leave = running ? request.cancel : onClose
  const footer = (
    <>
      {aside && (
        <span className={cx('aside')}>
          <Button variant="ghost" disabled={running} onClick={aside.run}>
            {aside.label}
          </Button>
        </span>
      )}
      <Button data-autofocus={confirm?.danger || running ? '' : undefined} disabled={cancelling} onClick={leave}>
        {t('cancel')}
      </Button>
      {confirm && (
        <Button
          variant={confirm.danger ? 'danger' : 'primary'}
          data-autofocus={confirm.focus ? '' : undefined}
          disabled={running || confirm.enabled === false}
          onClick={confirm.run}
        >
          {confirm.label}
        </Button>
      )}
    </>
  )
  const state = running ? (
    <RequestProgress request={request} stages={stages} />
  ) : (
    failure && <ErrorState failure={failure} />
  )
  return (
    <Dialog {...frame} onClose={leave} busy={running} footer={footer}>
      {children}
      {status === undefined ? state : <div className={cx('status')}>{state ?? status}</div>}
    </Dialog>
  )
}

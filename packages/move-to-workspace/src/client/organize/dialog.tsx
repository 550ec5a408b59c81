import { BusyState, EmptyState, ErrorState, toggled, usePlugin } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { OrganizeApplyRequest, OrganizePlan } from '../../protocol.ts'
import { Outcomes } from '../batch/outcomes.tsx'
import { useBatch } from '../batch/use-batch.ts'
import { sessionKey } from '../line.tsx'
import type { Key } from '../locales/index.ts'
import { useKeepId } from '../move/keep-id.tsx'
import { TaskDialog, TaskProgress } from '../task-dialog.tsx'
import { useReply } from '../use-reply.ts'
import { Groups, StayCounts } from './plan-view.tsx'

export function OrganizeDialog({ onClose }: { onClose: () => void }) {
  const { t } = usePlugin<Key>()
  const { reply, retry } = useReply<{ plan: OrganizePlan }>('organize', { body: { mode: 'plan' } })
  const [skipped, setSkipped] = useState<ReadonlySet<string>>(new Set())
  const { task, running, outcomes, failure, run } = useBatch()
  const { keepId, checkbox } = useKeepId(running)
  const plan = reply?.ok ? reply.plan : undefined
  const chosen = plan?.targets.filter(({ path }) => !skipped.has(path)) ?? []
  const frame = { title: t('organize.title'), task, onClose, width: 560 }

  function organize() {
    const targets = chosen.map(({ path, sessions }) => ({ path, sessionIds: sessions.map(sessionKey) }))
    void run('organize', { mode: 'apply', targets, keepId } satisfies OrganizeApplyRequest)
  }

  if (outcomes) {
    return (
      <TaskDialog {...frame}>
        <Outcomes outcomes={outcomes} targets={chosen.flatMap(({ sessions }) => sessions)} done="batch.moved" />
      </TaskDialog>
    )
  }
  return (
    <TaskDialog
      {...frame}
      description={t('organize.description')}
      confirm={{ label: t('organize.confirm'), enabled: chosen.length > 0, run: organize }}
    >
      {!reply && <BusyState label={t('organize.planning')} />}
      {reply?.ok === false && <ErrorState failure={reply} onRetry={retry} />}
      {plan?.targets.length === 0 && <EmptyState>{t('organize.nothing')}</EmptyState>}
      {!!plan?.targets.length && (
        <Groups
          targets={plan.targets}
          skipped={skipped}
          onToggle={(path) => setSkipped(toggled(skipped, [path], !skipped.has(path)))}
          keepId={keepId}
          disabled={running}
        />
      )}
      {plan && <StayCounts stays={plan.stays} />}
      {plan?.targets.some(({ sessions }) => sessions.some(({ mode }) => mode === 'move')) && checkbox}
      {failure && <ErrorState failure={failure} />}
      <TaskProgress task={task} />
    </TaskDialog>
  )
}

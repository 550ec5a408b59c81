import {
  BusyState,
  EmptyState,
  ErrorState,
  sessionKey,
  TaskDialog,
  toggled,
  usePlugin,
  useReply,
  useRequest,
} from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { ROUTES } from '../../protocol.ts'
import { useMoveResults } from '../batch/results.tsx'
import type { Key } from '../locales/index.ts'
import { useKeepId } from '../move/keep-id.tsx'
import { Groups, StayCounts } from './plan-view.tsx'

export function OrganizeDialog({ onClose }: { onClose: () => void }) {
  const { t } = usePlugin<Key>()
  const { reply, retry } = useReply(ROUTES['organize-plan'], {})
  const [skipped, setSkipped] = useState<ReadonlySet<string>>(new Set())
  const request = useRequest()
  const { running } = request
  const { keepId, checkbox } = useKeepId(running)
  const plan = reply?.ok ? reply.plan : undefined
  const chosen = plan?.targets.filter(({ path }) => !skipped.has(path)) ?? []
  const planned = chosen.flatMap(({ sessions }) => sessions)
  const results = useMoveResults(t('organize.title'), planned, onClose)

  function organize() {
    const targets = chosen.map(({ path, sessions }) => ({ path, sessionIds: sessions.map(sessionKey) }))
    const applying = request.run(ROUTES.organize, { mode: 'apply', targets, keepId })
    return results.show(applying.then((done) => (done && 'sessions' in done ? done : undefined)))
  }

  if (results.dialog) return results.dialog
  return (
    <TaskDialog
      {...{ title: t('organize.title'), width: 560, request, onClose }}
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
    </TaskDialog>
  )
}

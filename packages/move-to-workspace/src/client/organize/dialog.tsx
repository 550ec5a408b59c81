import {
  BusyState,
  EmptyState,
  ErrorState,
  sessionKey,
  TaskDialog,
  usePlugin,
  useReply,
  useRequest,
} from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { ROUTES, type PlannedSession } from '../../protocol.ts'
import { useMoveResults } from '../batch/results.tsx'
import type { Key } from '../locales/index.ts'
import { useLeaveCopy } from '../move/leave-copy.tsx'
import { Groups, StayCounts, Totals } from './plan-view.tsx'

export function OrganizeDialog({ onClose }: { onClose: () => void }) {
  const { t } = usePlugin<Key>()
  const { reply, retry } = useReply(ROUTES['organize-plan'], {})
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map())
  const request = useRequest()
  const { running } = request
  const { keepId, checkbox } = useLeaveCopy(running)
  const plan = reply?.ok ? reply.plan : undefined
  const isTicked = ({ sessionId, guess }: PlannedSession) => ticks.get(sessionId) ?? !guess
  const chosen = (plan?.targets ?? [])
    .map((target) => ({ ...target, sessions: target.sessions.filter(isTicked) }))
    .filter(({ sessions }) => sessions.length > 0)
  const planned = chosen.flatMap(({ sessions }) => sessions)
  const results = useMoveResults(t('organize.title'), planned, onClose)

  function organize() {
    const targets = chosen.map(({ path, sessions }) => ({ path, sessionIds: sessions.map(sessionKey) }))
    const expected = Object.fromEntries(planned.map(({ sessionId, cwd }) => [sessionId, cwd]))
    const applying = request.run(ROUTES.organize, { mode: 'apply', targets, keepId, expected })
    return results.show(applying.then((done) => (done && 'sessions' in done ? done : undefined)))
  }

  const tick = (sessions: readonly PlannedSession[], isOn: boolean) =>
    setTicks(new Map([...ticks, ...sessions.map(({ sessionId }) => [sessionId, isOn] as const)]))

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
        <>
          <Groups targets={plan.targets} isTicked={isTicked} onTick={tick} keepId={keepId} disabled={running} />
          <Totals chosen={chosen} offered={plan.summary.moves} />
        </>
      )}
      {plan && <StayCounts stays={plan.stays} />}
      {plan?.targets.some(({ sessions }) => sessions.some(({ mode }) => mode === 'move')) && checkbox}
    </TaskDialog>
  )
}

import { ErrorState, Notice, usePlugin, WorkspaceChooser } from '@dsh-housekeeping/ui'
import type { RowTarget } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { MoveManyRequest } from '../../protocol.ts'
import { sessionKey } from '../line.tsx'
import { countConversations, type Key } from '../locales/index.ts'
import { useKeepId } from '../move/keep-id.tsx'
import { TaskDialog, TaskProgress } from '../task-dialog.tsx'
import { Outcomes } from './outcomes.tsx'
import { useBatch } from './use-batch.ts'

export function MoveManyDialog({ targets, onClose }: { targets: RowTarget[]; onClose: () => void }) {
  const { t } = usePlugin<Key>()
  const [workspaceId, setWorkspaceId] = useState<string>()
  const { task, running, outcomes, failure, run } = useBatch()
  const { keepId, checkbox } = useKeepId(running)
  const frame = { title: t('move.title'), task, onClose }

  function move() {
    if (workspaceId === undefined || running) return
    void run('move-many', { sessionIds: targets.map(sessionKey), workspaceId, keepId } satisfies MoveManyRequest)
  }

  if (outcomes) {
    return (
      <TaskDialog {...frame}>
        <Outcomes outcomes={outcomes} targets={targets} done="batch.moved" />
      </TaskDialog>
    )
  }
  const note = failure ? (
    <ErrorState failure={failure} />
  ) : (
    <Notice>{t(keepId ? 'batch.keepNote' : 'batch.copyNote')}</Notice>
  )
  return (
    <TaskDialog
      {...frame}
      description={t('batch.moveDescription', { conversations: countConversations(t, targets.length) })}
      confirm={{ label: t('move.confirm'), enabled: workspaceId !== undefined, run: move }}
    >
      <WorkspaceChooser value={workspaceId} onChange={setWorkspaceId} onSubmit={move} disabled={running} />
      {checkbox}
      <div className="dshhk-move-to-workspace-status">{running ? <TaskProgress task={task} /> : note}</div>
    </TaskDialog>
  )
}

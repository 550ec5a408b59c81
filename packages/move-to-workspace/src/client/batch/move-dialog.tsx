import { counted, Notice, sessionKey, TaskDialog, usePlugin, useRequest, WorkspaceChooser } from '@dsh-housekeeping/ui'
import type { RowTarget } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { ROUTES } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'
import { useKeepId } from '../move/keep-id.tsx'
import { useMoveResults } from './results.tsx'

interface MoveManyDialogProps {
  targets: readonly RowTarget[]
  onDone: () => void
  onClose: () => void
}

export function MoveManyDialog({ targets, onDone, onClose }: MoveManyDialogProps) {
  const { t } = usePlugin<Key>()
  const [workspaceId, setWorkspaceId] = useState<string>()
  const request = useRequest()
  const { keepId, checkbox } = useKeepId(request.running)
  const results = useMoveResults(t('move.title'), targets, onClose)

  async function move() {
    if (workspaceId === undefined) return
    const moving = request.run(ROUTES['move-many'], { sessionIds: targets.map(sessionKey), workspaceId, keepId })
    if (await results.show(moving)) onDone()
  }

  return (
    results.dialog ?? (
      <TaskDialog
        title={t('move.title')}
        description={t('batch.moveDescription', { conversations: counted(t, 'conversation', targets.length) })}
        request={request}
        confirm={{ label: t('move.confirm'), enabled: workspaceId !== undefined, run: move }}
        status={<Notice>{t(keepId ? 'batch.keepNote' : 'batch.copyNote')}</Notice>}
        onClose={onClose}
      >
        <WorkspaceChooser
          value={workspaceId}
          onChange={setWorkspaceId}
          onSubmit={() => void move()}
          disabled={request.running}
        />
        {checkbox}
      </TaskDialog>
    )
  )
}

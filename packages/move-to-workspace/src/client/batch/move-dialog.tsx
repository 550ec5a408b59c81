import { counted, Notice, sessionKey, TaskDialog, usePlugin, useRequest, WorkspaceChooser } from '@dsh-housekeeping/ui'
import type { RowTarget } from '@dsh-housekeeping/ui'
import { ROUTES } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'
import { useDestination } from '../move/destination.ts'
import { useLeaveCopy } from '../move/leave-copy.tsx'
import { useMoveResults } from './results.tsx'

interface MoveManyDialogProps {
  targets: readonly RowTarget[]
  onDone: () => void
  onClose: () => void
}

export function MoveManyDialog({ targets, onDone, onClose }: MoveManyDialogProps) {
  const { t } = usePlugin<Key>()
  const { chosen, chooser } = useDestination()
  const request = useRequest()
  const { keepId, checkbox } = useLeaveCopy(request.running)
  const results = useMoveResults(t('move.title'), targets, onClose)

  async function move() {
    if (!chosen) return
    const moving = request.run(ROUTES['move-many'], { sessionIds: targets.map(sessionKey), ...chosen.place, keepId })
    if (await results.show(moving)) onDone()
  }

  return (
    results.dialog ?? (
      <TaskDialog
        title={t('move.title')}
        description={t('batch.moveDescription', { conversations: counted(t, 'conversation', targets.length) })}
        request={request}
        confirm={{ label: t('move.confirm'), enabled: !!chosen, run: move }}
        status={<Notice>{t(keepId ? 'batch.keepNote' : 'batch.copyNote')}</Notice>}
        onClose={onClose}
      >
        <WorkspaceChooser {...chooser} onSubmit={() => void move()} disabled={request.running} />
        {checkbox}
      </TaskDialog>
    )
  )
}

import { Hint, Row, Select, TaskDialog, usePlugin, useRequest, useStore } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { EXPORT_ROUTES, type ExportPlan, type ExportRequest } from '../../export/protocol.ts'
import { download, DownloadsDialog } from './downloads.tsx'
import type { ExportKey } from './locales.ts'
import { ConversationPicker } from './picker.tsx'

const [EVERYTHING, CHOSEN] = [':everything', ':chosen']

interface ExportDialogProps {
  /** Those that are chosen at first. Without any, everything is. */
  sessionIds?: readonly string[] | undefined
  onDone?: () => void
  onClose: () => void
}

export function ExportDialog({ sessionIds, onDone, onClose }: ExportDialogProps) {
  const { t, host } = usePlugin<ExportKey>()
  const workspaces = useStore(host.workspaces, (list) => list.items)
  const [scope, setScope] = useState(sessionIds ? CHOSEN : EVERYTHING)
  const [chosen, setChosen] = useState(new Set(sessionIds))
  const [plan, setPlan] = useState<ExportPlan>()
  const request = useRequest()
  const busy = request.running

  const wanted: ExportRequest =
    scope === CHOSEN ? { sessionIds: [...chosen] } : scope === EVERYTHING ? {} : { workspaceId: scope }

  async function start() {
    const planned = await request.run(EXPORT_ROUTES.export, wanted)
    if (!planned) return
    setPlan(planned)
    onDone?.()
    // Browsers block a page that starts several downloads by itself.
    if (planned.parts.length === 1) download(planned, 1)
  }

  if (plan) return <DownloadsDialog first={plan} wanted={wanted} onClose={onClose} />
  return (
    <TaskDialog
      {...{ title: t('export.title'), width: 560, request, onClose }}
      stages={{ working: t('export.reading') }}
      confirm={{ label: t('export.confirm'), enabled: scope !== CHOSEN || chosen.size > 0, focus: true, run: start }}
    >
      <Row>
        <Select
          label={t('export.scope')}
          value={scope}
          onChange={setScope}
          disabled={busy}
          options={[
            { value: EVERYTHING, label: t('export.everything') },
            { value: CHOSEN, label: t('export.chosen') },
            ...workspaces.map(({ workspaceId, title }) => ({
              value: workspaceId,
              label: t('export.workspace', { title }),
            })),
          ]}
        />
      </Row>
      {scope === CHOSEN && <ConversationPicker chosen={chosen} onChange={setChosen} disabled={busy} />}
      <Hint>{t('export.hint')}</Hint>
    </TaskDialog>
  )
}

import { Button, Dialog, Hint, Row, Select, TaskDialog, usePlugin, useRequest, useStore } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { ROUTES, type ExportPlan, type ExportRequest } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { download, Downloads } from './downloads.tsx'
import { ConversationPicker } from './picker.tsx'

const [EVERYTHING, CHOSEN] = [':everything', ':chosen']

export function ExportDialog({ sessionId, onClose }: { sessionId: string | undefined; onClose: () => void }) {
  const { t, host } = usePlugin<Key>()
  const workspaces = useStore(host.workspaces, (list) => list.items)
  const [scope, setScope] = useState(sessionId === undefined ? EVERYTHING : CHOSEN)
  const [chosen, setChosen] = useState(new Set(sessionId === undefined ? [] : [sessionId]))
  const [plan, setPlan] = useState<ExportPlan>()
  const request = useRequest()
  const busy = request.running

  async function start() {
    const wanted: ExportRequest =
      scope === CHOSEN ? { sessionIds: [...chosen] } : scope === EVERYTHING ? {} : { workspaceId: scope }
    const planned = await request.run(ROUTES.export, wanted)
    setPlan(planned)
    // Browsers block a page that starts several downloads by itself.
    if (planned?.parts.length === 1) download(planned, 1)
  }

  if (plan) {
    const footer = (
      <Button variant="primary" data-autofocus onClick={onClose}>
        {t('done')}
      </Button>
    )
    return (
      <Dialog title={t('export.title')} width={560} onClose={onClose} footer={footer}>
        <Downloads plan={plan} />
      </Dialog>
    )
  }
  return (
    <TaskDialog
      {...{ title: t('export.title'), width: 560, request, onClose }}
      stages={{ working: t('stage.reading') }}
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

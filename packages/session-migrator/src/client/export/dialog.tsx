import { Button, ErrorState, Hint, ProgressBar, Row, Select, usePlugin, useStore } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { ExportPlan, ExportRequest } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { Step } from '../step.tsx'
import { useWork } from '../use-work.ts'
import { download, Downloads } from './downloads.tsx'
import { ConversationPicker } from './picker.tsx'

const [EVERYTHING, CHOSEN] = [':everything', ':chosen']

export function ExportDialog({ sessionId, onClose }: { sessionId: string | undefined; onClose: () => void }) {
  const { t, api, host } = usePlugin<Key>()
  const workspaces = useStore(host.workspaces, (list) => list.items)
  const [scope, setScope] = useState(sessionId === undefined ? EVERYTHING : CHOSEN)
  const [chosen, setChosen] = useState(new Set(sessionId === undefined ? [] : [sessionId]))
  const [plan, setPlan] = useState<ExportPlan>()
  const { status, failure, run, cancel } = useWork()
  const busy = status !== undefined
  const stop = busy ? cancel : onClose

  async function start() {
    const request: ExportRequest =
      scope === CHOSEN ? { sessionIds: [...chosen] } : scope === EVERYTHING ? {} : { workspaceId: scope }
    const planned = await run('reading', (options) => api.post<ExportPlan>('export', request, options))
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
      <Step title={t('export.title')} onClose={onClose} footer={footer}>
        <Downloads plan={plan} />
      </Step>
    )
  }
  return (
    <Step
      title={t('export.title')}
      onClose={stop}
      busy={busy}
      footer={
        <>
          <Button onClick={stop}>{t('cancel')}</Button>
          <Button
            variant="primary"
            data-autofocus
            disabled={busy || (scope === CHOSEN && chosen.size === 0)}
            onClick={() => void start()}
          >
            {t('export.confirm')}
          </Button>
        </>
      }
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
      {status && <ProgressBar label={t('stage.reading')} percent={status.percent} />}
      {failure && <ErrorState failure={failure} />}
    </Step>
  )
}

import { apiBase } from '@dsh-housekeeping/core/wire'
import { Button, counted, Dialog, ErrorState, formatBytes, formatNumber, ListRow, Notice } from '@dsh-housekeeping/ui'
import { RequestProgress, usePlugin, useRequest } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { EXPORT_ROUTES, type ExportPlan, type ExportRequest } from '../../export/protocol.ts'
import { PLUGIN } from '../../protocol.ts'
import { own } from '../look.ts'
import type { ExportKey } from './locales.ts'

const NAMED = 20

/** The browser writes the stream straight to disk. */
export function download({ exportId, parts }: ExportPlan, part: number): void {
  const link = document.createElement('a')
  link.href = `${apiBase(PLUGIN)}/download?${new URLSearchParams({ exportId, part: String(part) })}`
  link.download = parts[part - 1]?.name ?? ''
  link.click()
}

function Shortcomings({ plan }: { plan: ExportPlan }) {
  const { t, host, explain } = usePlugin<ExportKey>()
  const titleOf = (id: string) => host.sessions.getSnapshot().byId[id]?.displayTitle ?? id
  const said = (key: 'export.leftOut' | 'export.flawed', { sessionId, ...problem }: ExportPlan['leftOut'][number]) =>
    t(key, { title: titleOf(sessionId), detail: explain({ ok: false, ...problem }) })
  const notices = (tone: 'error' | 'warning', texts: string[]) =>
    [
      ...texts.slice(0, NAMED),
      ...(texts.length > NAMED ? [t('export.more', { count: texts.length - NAMED })] : []),
    ].map((text, index) => (
      <Notice key={index} tone={tone}>
        {text}
      </Notice>
    ))
  const subagents = plan.missingSubagents.map(({ sessionId, count }) =>
    t('export.missingSubagents', { title: titleOf(sessionId), subagents: counted(t, 'subagent', count) }),
  )
  return (
    <>
      {notices(
        'error',
        plan.leftOut.map((one) => said('export.leftOut', one)),
      )}
      {notices(
        'warning',
        plan.flawed.map((one) => said('export.flawed', one)),
      )}
      {notices('warning', subagents)}
      {plan.missingAttachments > 0 && (
        <Notice tone="warning">{t('export.missing', { count: formatNumber(plan.missingAttachments) })}</Notice>
      )}
    </>
  )
}

interface DownloadsProps {
  first: ExportPlan
  wanted: ExportRequest
  onClose: () => void
}

/** DSH forgets a plan when it restarts, so each download asks first, and plans again if it has to. */
export function DownloadsDialog({ first, wanted, onClose }: DownloadsProps) {
  const { t, api } = usePlugin<ExportKey>()
  const [plan, setPlan] = useState(first)
  const request = useRequest()
  const { parts } = plan

  async function save(part: number) {
    request.reset()
    const check = await api.call(EXPORT_ROUTES['download-check'], { exportId: plan.exportId, part })
    if (check.ok) return download(plan, part)
    const planned = await request.run(EXPORT_ROUTES.export, wanted)
    if (!planned) return
    setPlan(planned)
    if (planned.parts.length === 1) download(planned, 1)
  }

  function status() {
    if (request.running) return <RequestProgress request={request} stages={{ working: t('export.reading') }} />
    if (request.failure) return <ErrorState failure={request.failure} />
    if (parts.length === 1) return <Notice tone="success">{t('export.started')}</Notice>
    if (plan !== first) return <Notice tone="warning">{t('export.replanned')}</Notice>
    return <Notice tone="success">{t('export.inParts', { count: parts.length })}</Notice>
  }

  const footer = (
    <Button variant="primary" data-autofocus onClick={onClose}>
      {t('export.done')}
    </Button>
  )
  return (
    <Dialog title={t('export.title')} width={560} onClose={onClose} footer={footer}>
      {status()}
      <div className={own('scroll')}>
        {parts.map(({ name, conversations, bytes }, index) => (
          <ListRow
            key={name}
            title={name}
            detail={`${counted(t, 'conversation', conversations)} · ${t('export.unpacked', { size: formatBytes(bytes) })}`}
            after={
              <Button small aria-label={`${t('export.download')} ${name}`} onClick={() => void save(index + 1)}>
                {t('export.download')}
              </Button>
            }
          />
        ))}
      </div>
      <Shortcomings plan={plan} />
    </Dialog>
  )
}

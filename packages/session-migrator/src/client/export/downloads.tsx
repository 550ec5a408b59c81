import { apiBase } from '@dsh-housekeeping/core/wire'
import { Button, counted, formatBytes, ListRow, Notice, usePlugin } from '@dsh-housekeeping/ui'
import { PLUGIN, type ExportPlan } from '../../protocol.ts'
import type { Key } from '../locales.ts'
import { own } from '../look.ts'

/** The browser writes the stream straight to disk. */
export function download({ exportId, parts }: ExportPlan, part: number): void {
  const link = document.createElement('a')
  link.href = `${apiBase(PLUGIN)}/download?${new URLSearchParams({ exportId, part: String(part) })}`
  link.download = parts[part - 1]?.name ?? ''
  link.click()
}

export function Downloads({ plan }: { plan: ExportPlan }) {
  const { t, host, explain } = usePlugin<Key>()
  const { parts, leftOut, missingAttachments } = plan
  const titleOf = (id: string) => host.sessions.getSnapshot().byId[id]?.displayTitle ?? id
  return (
    <>
      <Notice tone="success">
        {t(parts.length > 1 ? 'export.inParts' : 'export.started', { count: parts.length })}
      </Notice>
      <div className={own('scroll')}>
        {parts.map(({ name, conversations, bytes }, index) => (
          <ListRow
            key={name}
            title={name}
            detail={`${counted(t, 'conversation', conversations)} · ${t('export.unpacked', { size: formatBytes(bytes) })}`}
            after={
              <Button small aria-label={`${t('export.download')} ${name}`} onClick={() => download(plan, index + 1)}>
                {t('export.download')}
              </Button>
            }
          />
        ))}
      </div>
      {missingAttachments > 0 && (
        <Notice tone="warning">
          {t('export.missing', { attachments: counted(t, 'attachment', missingAttachments) })}
        </Notice>
      )}
      {plan.flawed.map(({ sessionId, ...problem }) => (
        <Notice key={sessionId} tone="warning">
          {t('export.flawed', { title: titleOf(sessionId), detail: explain({ ok: false, ...problem }) })}
        </Notice>
      ))}
      {leftOut.map(({ sessionId, ...problem }) => (
        <Notice key={sessionId} tone="error">
          {t('export.leftOut', { title: titleOf(sessionId), detail: explain({ ok: false, ...problem }) })}
        </Notice>
      ))}
    </>
  )
}

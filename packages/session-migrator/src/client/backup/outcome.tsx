import { Button, counted, formatBytes, formatDate, Hint, Notice, usePlugin } from '@dsh-housekeeping/ui'
import type { BackupStatus, KeptConversation, Verification } from '../../backup/protocol.ts'
import type { BackupKey } from './locales.ts'
import { Remarks } from './remarks.tsx'

export function LastBackup({ status, kept }: { status: BackupStatus; kept: readonly KeptConversation[] | undefined }) {
  const { t, say } = usePlugin<BackupKey>()
  const { lastSuccess: success, lastFailure: failure } = status
  if (!success && !failure) return <Hint>{t('backup.never')}</Hint>
  const isFlawless = !failure && !success?.remarks.some(({ severity }) => severity === 'fault')
  return (
    <>
      {failure && (
        <Notice tone="error">
          {t('backup.failed', { date: formatDate(failure.at), detail: say(failure.reason) })}
        </Notice>
      )}
      {success && (
        <Notice tone={isFlawless ? 'success' : 'info'}>
          {t('backup.succeeded', {
            date: formatDate(success.at),
            conversations: counted(t, 'conversation', success.conversations),
          })}
        </Notice>
      )}
      {success && <Remarks remarks={success.remarks} unlisted={success.moreRemarks} kept={kept} />}
    </>
  )
}

export function Verified({ result, onRepair }: { result: Verification; onRepair: () => void }) {
  const { t } = usePlugin<BackupKey>()
  const { remarks, bytes } = result
  const values = { conversations: counted(t, 'conversation', result.conversations), size: formatBytes(bytes) }
  const repair = (
    <Button small onClick={onRepair}>
      {t('backup.repair')}
    </Button>
  )
  return (
    <>
      {remarks.some(({ severity }) => severity === 'fault') ? (
        <Notice tone="error" action={repair}>
          {t('backup.unsound', values)}
        </Notice>
      ) : (
        <Notice tone="success">{t('backup.sound', values)}</Notice>
      )}
      <Remarks remarks={remarks} />
    </>
  )
}

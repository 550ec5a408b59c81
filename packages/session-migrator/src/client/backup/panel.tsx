import { Button, BusyState, Checkbox, ErrorState, FolderPicker, Hint, ListRow, ProgressBar } from '@dsh-housekeeping/ui'
import { RequestProgress, usePlugin, useReply, useRequest } from '@dsh-housekeeping/ui'
import { useEffect, useState } from 'react'
import { BACKUP_ROUTES, type BackupStatus, type Verification } from '../../backup/protocol.ts'
import { ExportDialog } from '../export/dialog.tsx'
import type { ExportKey } from '../export/locales.ts'
import { RestoreDialog } from '../import/restore-dialog.tsx'
import { own } from '../look.ts'
import { Computers } from './computers.tsx'
import type { BackupKey } from './locales.ts'
import { LastBackup, Verified } from './outcome.tsx'
import { Remarks } from './remarks.tsx'
import { PruneDialog } from './prune-dialog.tsx'

const POLL_MS = 1000

function Backups({ status, refresh }: { status: BackupStatus; refresh: () => void }) {
  const { t, api, explain } = usePlugin<BackupKey>()
  const { folder, lastSuccess, lastFailure } = status
  const [dialog, setDialog] = useState<'folder' | 'restore' | 'prune'>()
  const [verified, setVerified] = useState<Verification>()
  const [daily, setDaily] = useState<boolean>()
  const work = useRequest()
  const saving = useRequest()
  const listing = useReply(BACKUP_ROUTES['backup-list'], { folder }, { paused: !folder, revision: lastSuccess?.at })
  const listed = listing.reply?.ok ? listing.reply : undefined
  const kept = listed?.computers.find(({ isThis }) => isThis)?.kept
  const isBusy = work.running || status.running
  const close = () => setDialog(undefined)

  async function backUp(repair?: boolean) {
    setVerified(undefined)
    await work.run(BACKUP_ROUTES.backup, { repair })
    refresh()
  }

  async function verify() {
    setVerified(undefined)
    setVerified(await work.run(BACKUP_ROUTES['backup-verify'], {}))
  }

  async function choose(path: string) {
    const reply = await api.call(BACKUP_ROUTES['backup-settings'], { folder: path })
    if (!reply.ok) throw new Error(explain(reply))
    setVerified(undefined)
    work.reset()
    refresh()
    close()
  }

  async function schedule(isOn: boolean) {
    setDaily(isOn)
    const saved = await saving.run(BACKUP_ROUTES['backup-settings'], { daily: isOn })
    setDaily(saved?.daily)
    if (saved?.daily && !lastSuccess) await backUp()
  }

  function afterRestore() {
    close()
    listing.refresh()
    // What the last backup said of lost or damaged logs may no longer be so.
    if (lastSuccess?.remarks.length) void backUp()
  }

  function outcome() {
    if (work.running) {
      return (
        <RequestProgress request={work} stages={{ copying: t('backup.copying'), checking: t('backup.checking') }} />
      )
    }
    if (status.running) return <ProgressBar label={t('backup.copying')} />
    if (verified) return <Verified result={verified} onRepair={() => void backUp(true)} />
    const isRemembered = work.failure?.reason && work.failure.reason.message === lastFailure?.reason.message
    return (
      <>
        {work.failure && !isRemembered && <ErrorState failure={work.failure} />}
        {folder && <LastBackup status={status} kept={kept} />}
        {listed && <Remarks remarks={listed.remarks} />}
      </>
    )
  }

  return (
    <>
      <ListRow
        title={t('backup.folder')}
        detail={folder ?? t('backup.noFolder')}
        after={
          <Button small variant={folder ? 'outline' : 'primary'} disabled={isBusy} onClick={() => setDialog('folder')}>
            {t(folder ? 'backup.change' : 'backup.choose')}
          </Button>
        }
      />
      <Checkbox
        label={t('backup.daily')}
        checked={daily ?? status.daily}
        disabled={!folder}
        onChange={(isOn) => void schedule(isOn)}
      />
      {saving.failure && <ErrorState failure={saving.failure} />}
      <div className={own('backup-buttons')}>
        {/* One button, so that the focus stays on it. */}
        <Button
          variant={folder && !work.running ? 'primary' : 'outline'}
          disabled={!folder || work.cancelling || (status.running && !work.running)}
          onClick={work.running ? work.cancel : () => void backUp()}
        >
          {t(work.running ? 'cancel' : 'backup.now')}
        </Button>
        <Button disabled={isBusy} onClick={() => setDialog('restore')}>
          {t('backup.restore')}
        </Button>
        <Button disabled={!listed || status.running} onClick={() => void (work.running || verify())}>
          {t('backup.verify')}
        </Button>
      </div>
      {outcome()}
      {listing.reply?.ok === false && listing.reply.code !== 'backup-not-found' && (
        <ErrorState failure={listing.reply} onRetry={listing.retry} />
      )}
      {listed && listed.computers.length > 0 && (
        <Computers computers={listed.computers} disabled={isBusy} onPrune={() => setDialog('prune')} />
      )}
      {dialog === 'folder' && <FolderPicker title={t('backup.folder')} onPick={choose} onClose={close} />}
      {dialog === 'restore' && <RestoreDialog from={listed && folder} onClose={afterRestore} />}
      {dialog === 'prune' && kept && (
        <PruneDialog kept={kept} onClose={() => (close(), refresh(), listing.refresh())} />
      )}
    </>
  )
}

export function BackupPanel() {
  const { t } = usePlugin<BackupKey | ExportKey>()
  const { reply, refresh, retry } = useReply(BACKUP_ROUTES['backup-status'], {}, { onFocus: true })
  const [isExporting, setExporting] = useState(false)

  // The daily backup, or another tab's, has no request here whose end would tell.
  useEffect(() => {
    const timer = reply?.ok && reply.running ? setTimeout(refresh, POLL_MS) : undefined
    return () => clearTimeout(timer)
  }, [reply, refresh])

  return (
    <div className={own('backup')}>
      <div className={own('backup-scroll')}>
        <Hint>{t('backup.intro')}</Hint>
        {!reply && <BusyState />}
        {reply &&
          (reply.ok ? <Backups status={reply} refresh={refresh} /> : <ErrorState failure={reply} onRetry={retry} />)}
      </div>
      <section aria-label={t('backup.export')}>
        <ListRow
          title={t('backup.export')}
          detail={t('backup.exportHint')}
          after={
            <Button small onClick={() => setExporting(true)}>
              {t('export.action')}
            </Button>
          }
        />
      </section>
      {isExporting && <ExportDialog onClose={() => setExporting(false)} />}
    </div>
  )
}

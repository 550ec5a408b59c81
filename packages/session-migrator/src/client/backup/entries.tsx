import { afterPageStart, SettingsPage, usePlugin, withoutConversationsPage, type Plugin } from '@dsh-housekeeping/ui'
import { BACKUP_ROUTES } from '../../backup/protocol.ts'
import type { BackupKey } from './locales.ts'
import { BackupPanel } from './panel.tsx'

function BackupPage() {
  const { t } = usePlugin<BackupKey>()
  return (
    <SettingsPage title={t('backup.title')}>
      <BackupPanel />
    </SettingsPage>
  )
}

/** Nobody watches a daily backup, so its failure is said when the page opens. */
async function sayFailure({ api, t, say, toast }: Plugin<BackupKey>): Promise<void> {
  await afterPageStart()
  const status = await api.call(BACKUP_ROUTES['backup-status'], {})
  if (status.ok && status.daily && status.lastFailure)
    toast({ tone: 'error', text: t('backup.dailyFailed', { detail: say(status.lastFailure.reason) }) })
}

export function addBackup(plugin: Plugin<BackupKey>): void {
  const label = () => plugin.t('backup.title')
  plugin.addToPage({ kind: 'tab', id: 'backup', order: 20, label, View: BackupPanel })
  plugin.slot('settings.section', { id: 'backup', order: 26, label, when: withoutConversationsPage }, BackupPage)
  void sayFailure(plugin)
}

import { Button, counted, formatBytes, formatDate, ListRow, Notice, Tag, usePlugin } from '@dsh-housekeeping/ui'
import type { ComputerSummary } from '../../backup/protocol.ts'
import type { BackupKey } from './locales.ts'

interface ComputersProps {
  computers: readonly ComputerSummary[]
  disabled: boolean
  onPrune: () => void
}

export function Computers({ computers, disabled, onPrune }: ComputersProps) {
  const { t } = usePlugin<BackupKey>()
  const kept = computers.find(({ isThis }) => isThis)?.kept.length ?? 0
  const prune = (
    <Button small disabled={disabled} onClick={onPrune}>
      {t('backup.prune')}
    </Button>
  )
  return (
    <section aria-label={t('backup.computers')}>
      {computers.map(({ id, name, isThis, behind, conversations, bytes, savedAt }) => (
        <ListRow
          key={id}
          title={name}
          detail={[
            counted(t, 'conversation', conversations),
            formatBytes(bytes),
            t('backup.changed', { date: formatDate(Date.parse(savedAt) || 0) }),
          ].join(' · ')}
          after={isThis ? <Tag>{t('backup.thisComputer')}</Tag> : behind && <Tag warning>{t('backup.behind')}</Tag>}
        />
      ))}
      {kept > 0 && (
        <Notice action={prune}>{t('backup.keptCount', { conversations: counted(t, 'conversation', kept) })}</Notice>
      )}
    </section>
  )
}

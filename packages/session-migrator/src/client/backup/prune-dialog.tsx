import { ConversationList, counted, formatBytes, formatDate, sessionKey, Tag } from '@dsh-housekeeping/ui'
import { TaskDialog, usePlugin, useRequest } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { BACKUP_ROUTES, type KeptConversation } from '../../backup/protocol.ts'
import type { BackupKey } from './locales.ts'

interface PruneProps {
  kept: readonly KeptConversation[]
  onClose: () => void
}

export function PruneDialog({ kept, onClose }: PruneProps) {
  const { t, toast } = usePlugin<BackupKey>()
  // The backup may have the only good copy of any other.
  const [ticked, setTicked] = useState(() => new Set(kept.filter((one) => one.kept === 'deleted').map(sessionKey)))
  const request = useRequest()

  async function run() {
    const result = await request.run(BACKUP_ROUTES['backup-prune'], { sessionIds: [...ticked] })
    if (!result) return
    toast({
      tone: 'success',
      text: t('backup.pruned', { conversations: counted(t, 'conversation', result.removed.length) }),
    })
    onClose()
  }

  return (
    <TaskDialog
      {...{ title: t('backup.keptTitle'), description: t('backup.keptHint'), width: 560, request, onClose }}
      stages={{ working: t('backup.pruning') }}
      confirm={{ label: t('backup.pruneConfirm'), danger: true, enabled: ticked.size > 0, run }}
    >
      <ConversationList
        label={t('backup.keptTitle')}
        items={kept}
        itemKey={sessionKey}
        maxHeight="40vh"
        ticked={ticked}
        onTick={setTicked}
        disabled={request.running}
        summary={(selected) => t('backup.ticked', { chosen: selected.length, total: kept.length })}
      >
        {(one) => ({
          title: one.title ?? t('untitled'),
          detail: `${formatDate(one.updatedAt)} · ${formatBytes(one.bytes)}`,
          after: <Tag warning={one.kept !== 'deleted'}>{t(`backup.kept.${one.kept}`)}</Tag>,
        })}
      </ConversationList>
    </TaskDialog>
  )
}

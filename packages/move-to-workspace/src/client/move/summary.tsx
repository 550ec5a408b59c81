import { formatBytes, formatNumber, Notice, shorten, usePlugin } from '@dsh-housekeeping/ui'
import type { Workspace } from '@dsh-housekeeping/ui'
import type { PreviewResult } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'

interface MoveSummaryProps {
  preview: PreviewResult
  workspace: Workspace | undefined
  keepId: boolean
}

/** What pressing Move will do. */
export function MoveSummary({ preview, workspace, keepId }: MoveSummaryProps) {
  const { t } = usePlugin<Key>()
  const { subagents, bytes, pinned } = preview
  if (workspace?.workspaceId === preview.workspaceId) return <Notice tone="warning">{t('error.same-workspace')}</Notice>
  if (workspace?.path === preview.folder)
    return <Notice>{t('move.inPlace', { workspace: shorten(workspace.title) })}</Notice>

  const key =
    `${keepId ? 'keepId' : 'move'}.history${subagents === 0 ? '' : subagents === 1 ? 'AndSubagent' : 'AndSubagents'}` as const
  return (
    <Notice>
      {t(key, { count: formatNumber(subagents), size: formatBytes(bytes) })} {pinned && t('move.pinned')}
    </Notice>
  )
}

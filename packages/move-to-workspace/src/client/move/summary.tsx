import { formatBytes, formatList, formatNumber, Notice, shorten, someOf, usePlugin } from '@dsh-housekeeping/ui'
import type { PreviewResult } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'
import type { Destination } from './destination.ts'

interface MoveSummaryProps {
  preview: PreviewResult
  destination: Destination | undefined
  keepId: boolean
}

/** What pressing Move will do. */
export function MoveSummary({ preview, destination, keepId }: MoveSummaryProps) {
  const { t } = usePlugin<Key>()
  const { subagents, bytes, pinned, activity } = preview
  if (destination?.place.workspaceId === preview.workspaceId)
    return <Notice tone="warning">{t('error.same-workspace')}</Notice>

  const work = activity.map(({ kind, items }) => {
    const names = items.slice(0, 3).map(({ id, label }) => shorten(label ?? id))
    return t(`activity.${kind}`, { names: someOf(t, names, items.length) })
  })
  const workspace = shorten(destination?.title ?? '')
  const key =
    `${keepId ? 'keepId' : 'move'}.history${subagents === 0 ? '' : subagents === 1 ? 'AndSubagent' : 'AndSubagents'}` as const
  const sentences = [
    activity.length > 0 && t('queue.explanation', { work: formatList(work) }),
    destination?.path === preview.folder
      ? t('move.inPlace', { workspace })
      : t(key, { count: formatNumber(subagents), size: formatBytes(bytes) }),
    destination?.place.path !== undefined && t('move.creates', { workspace }),
    pinned && t('move.pinned'),
  ]
  return <Notice>{sentences.filter(Boolean).join(' ')}</Notice>
}

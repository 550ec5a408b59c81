import { Checkbox, formatNumber, Hint, ListRow, Tag, usePlugin, VirtualList } from '@dsh-housekeeping/ui'
import { useMemo } from 'react'
import type { PlannedSession, PlannedTarget, Stay } from '../../protocol.ts'
import type { Key } from '../locales/index.ts'

const REASONS = ['already-grouped', 'ambiguous', 'no-project-match', 'generic-folder', 'no-folder'] as const

interface PlanRow {
  target: PlannedTarget
  /** Absent on the group's heading. */
  session?: PlannedSession
}

const rowKey = ({ target, session }: PlanRow) => session?.sessionId ?? target.path

interface GroupsProps {
  targets: PlannedTarget[]
  /** The paths of the groups that the user has deselected. */
  skipped: ReadonlySet<string>
  onToggle: (path: string) => void
  keepId: boolean
  disabled: boolean
}

export function Groups({ targets, skipped, onToggle, keepId, disabled }: GroupsProps) {
  const { t } = usePlugin<Key>()
  const rows = useMemo(
    () =>
      targets.flatMap((target): PlanRow[] => [{ target }, ...target.sessions.map((session) => ({ target, session }))]),
    [targets],
  )
  const moveLabel = keepId ? 'organize.moveKeepingId' : 'organize.move'
  return (
    <VirtualList label={t('organize.plan')} items={rows} itemKey={rowKey} rowHeight={36} maxHeight="45vh">
      {({ target: { path, title, action }, session }) =>
        session ? (
          <div className="dshhk-move-to-workspace-member" data-skipped={skipped.has(path) || undefined}>
            <ListRow
              title={session.title || t('untitled')}
              after={<small>{t(session.mode === 'attach' ? 'organize.attach' : moveLabel)}</small>}
            />
          </div>
        ) : (
          <ListRow
            title={title}
            detail={path}
            before={
              <Checkbox
                hideLabel
                label={title}
                checked={!skipped.has(path)}
                onChange={() => onToggle(path)}
                disabled={disabled}
              />
            }
            after={<Tag>{t(`organize.${action}`)}</Tag>}
          />
        )
      }
    </VirtualList>
  )
}

export function StayCounts({ stays }: { stays: Stay[] }) {
  const { t } = usePlugin<Key>()
  const counts = REASONS.flatMap((wanted) => {
    const count = stays.filter(({ reason, candidates }) => (candidates ? 'ambiguous' : reason) === wanted).length
    return count > 0 ? t(`organize.${wanted}`, { count: formatNumber(count) }) : []
  })
  return counts.length > 0 && <Hint>{t('organize.stays', { counts: counts.join(' · ') })}</Hint>
}

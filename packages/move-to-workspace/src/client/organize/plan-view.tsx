import {
  allOf,
  Checkbox,
  counted,
  formatNumber,
  Hint,
  ListRow,
  Notice,
  Tag,
  usePlugin,
  VirtualList,
} from '@dsh-housekeeping/ui'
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
  isTicked: (session: PlannedSession) => boolean
  onTick: (sessions: readonly PlannedSession[], isOn: boolean) => void
  keepId: boolean
  disabled: boolean
}

export function Groups({ targets, isTicked, onTick, keepId, disabled }: GroupsProps) {
  const { t } = usePlugin<Key>()
  const rows = useMemo(
    () =>
      targets.flatMap((target): PlanRow[] => [{ target }, ...target.sessions.map((session) => ({ target, session }))]),
    [targets],
  )
  const box = (label: string, sessions: readonly PlannedSession[]) => (
    <Checkbox
      hideLabel
      label={label}
      checked={allOf(sessions.filter(isTicked).length, sessions.length)}
      onChange={(isOn) => onTick(sessions, isOn)}
      disabled={disabled}
    />
  )

  function member(session: PlannedSession) {
    const title = session.title || t('untitled')
    const source = t('organize.from', { workspace: session.currentWorkspace?.title ?? t('ungrouped') })
    const way = session.mode === 'attach' ? 'organize.attach' : keepId ? 'organize.move' : 'organize.copy'
    return (
      <div className="dshhk-move-to-workspace-member">
        <ListRow
          title={title}
          detail={session.guess ? `${source} · ${t('organize.guess')}` : source}
          before={box(title, [session])}
          after={<small>{t(way)}</small>}
        />
      </div>
    )
  }

  return (
    <VirtualList label={t('organize.plan')} items={rows} itemKey={rowKey} rowHeight={46} maxHeight="45vh">
      {({ target: { path, title, action, sessions }, session }) =>
        session ? (
          member(session)
        ) : (
          <ListRow
            title={title}
            detail={path}
            before={box(title, sessions)}
            after={<Tag>{t(`organize.${action}`)}</Tag>}
          />
        )
      }
    </VirtualList>
  )
}

export function Totals({ chosen, offered }: { chosen: readonly PlannedTarget[]; offered: number }) {
  const { t } = usePlugin<Key>()
  const created = chosen.filter(({ action }) => action === 'create').length
  return (
    <Notice>
      {t('organize.totals', {
        chosen: formatNumber(chosen.reduce((sum, { sessions }) => sum + sessions.length, 0)),
        offered: counted(t, 'conversation', offered),
        workspaces: counted(t, 'workspace', chosen.length),
        created: formatNumber(created),
      })}
    </Notice>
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

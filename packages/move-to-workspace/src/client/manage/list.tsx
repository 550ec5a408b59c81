import {
  allOf,
  BusyState,
  Button,
  Checkbox,
  EmptyState,
  FilterInput,
  formatDate,
  formatNumber,
  MenuButton,
  Row,
  Select,
  toggled,
  usePlugin,
  useStore,
  VirtualList,
} from '@dsh-housekeeping/ui'
import { useMemo, useState } from 'react'
import type { ReactNode } from 'react'
import { MoveManyDialog } from '../batch/move-dialog.tsx'
import { DeleteDialog } from '../delete-dialog.tsx'
import { ICON_DELETE, ICON_MOVE, ICON_RENAME } from '../icons.ts'
import { Line, sessionKey } from '../line.tsx'
import type { Key } from '../locales/index.ts'
import { MoveDialog } from '../move/dialog.tsx'
import { RenameDialog } from '../rename-dialog.tsx'
import { entriesOf, matching, type ListedConversation } from './entries.ts'

export function ConversationList() {
  const { t, host } = usePlugin<Key>()
  const sessions = useStore(host.sessions)
  const workspaces = useStore(host.workspaces)
  const [filter, setFilter] = useState('')
  const [scope, setScope] = useState('current')
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set())
  const [dialog, setDialog] = useState<ReactNode>()
  const entries = useMemo(() => entriesOf(sessions, workspaces), [sessions, workspaces])
  const shown = useMemo(() => matching(entries, scope, filter), [entries, scope, filter])
  // Nothing that the filter hides is ever moved or deleted.
  const selected = shown.filter(({ sessionId }) => ticked.has(sessionId))
  const close = () => setDialog(undefined)

  const scopes = [
    { value: 'current', label: t('manage.current') },
    ...workspaces.items.map(({ workspaceId, title }) => ({ value: workspaceId, label: title })),
    { value: 'ungrouped', label: t('ungrouped') },
    { value: 'archived', label: t('manage.archived') },
  ]
  if (!scopes.some(({ value }) => value === scope)) setScope('current')

  const menuOf = (entry: ListedConversation) => [
    {
      label: t('rename.action'),
      icon: ICON_RENAME,
      run: () => setDialog(<RenameDialog target={entry} onClose={close} />),
    },
    {
      label: t('move.action'),
      icon: ICON_MOVE,
      disabled: entry.archived,
      run: () => setDialog(<MoveDialog target={entry} onClose={close} />),
    },
    {
      label: t('delete.action'),
      icon: ICON_DELETE,
      danger: true,
      run: () => setDialog(<DeleteDialog targets={[entry]} onClose={close} />),
    },
  ]

  function rows() {
    if (sessions.phase !== 'ready') return <BusyState />
    if (shown.length === 0) return <EmptyState>{t(filter.trim() ? 'manage.noMatch' : 'manage.empty')}</EmptyState>
    return (
      <VirtualList label={t('manage.all')} items={shown} itemKey={sessionKey} rowHeight={52} maxHeight="none">
        {(entry) => (
          <Line
            title={entry.title}
            detail={`${entry.workspace?.title ?? t('ungrouped')} · ${formatDate(entry.updatedAt)}`}
            before={
              <Checkbox
                hideLabel
                label={entry.title}
                checked={ticked.has(entry.sessionId)}
                onChange={(checked) => setTicked(toggled(ticked, [entry.sessionId], checked))}
              />
            }
          >
            <MenuButton label={t('manage.rowMenu', { title: entry.title })} entries={menuOf(entry)} />
          </Line>
        )}
      </VirtualList>
    )
  }

  return (
    <>
      <Row>
        <FilterInput label={t('manage.filter')} value={filter} onChange={setFilter} />
        <Select label={t('manage.scope')} options={scopes} value={scope} onChange={setScope} />
      </Row>
      <div className="dshhk-move-to-workspace-toolbar">
        <Checkbox
          label={t('manage.selectAll')}
          checked={allOf(selected.length, shown.length)}
          onChange={(all) => setTicked(new Set(all ? shown.map(sessionKey) : []))}
          disabled={shown.length === 0}
        />
        <small aria-live="polite">
          {selected.length > 0 && t('manage.selected', { count: formatNumber(selected.length) })}
        </small>
        <Button
          small
          disabled={selected.length === 0 || scope === 'archived'}
          onClick={() => setDialog(<MoveManyDialog targets={selected} onClose={close} />)}
        >
          {t('manage.move')}
        </Button>
        <Button
          small
          variant="danger"
          disabled={selected.length === 0}
          onClick={() => setDialog(<DeleteDialog targets={selected} onClose={close} />)}
        >
          {t('manage.delete')}
        </Button>
      </div>
      {rows()}
      {dialog}
    </>
  )
}

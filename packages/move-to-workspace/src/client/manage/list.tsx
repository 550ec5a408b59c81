import {
  BusyState,
  Button,
  ConversationList,
  DeleteDialog,
  EmptyState,
  FilterInput,
  formatDate,
  formatNumber,
  ICON_DELETE,
  MenuButton,
  Row,
  Select,
  sessionKey,
  counted,
  useConversations,
  usePlugin,
  useStore,
  wordFilter,
  type ListedConversation,
} from '@dsh-housekeeping/ui'
import { useMemo, useState } from 'react'
import type { ReactNode } from 'react'
import { MoveManyDialog } from '../batch/move-dialog.tsx'
import { ICON_MOVE, ICON_RENAME } from '../icons.ts'
import type { Key } from '../locales/index.ts'
import { MoveDialog } from '../move/dialog.tsx'
import { RenameDialog } from '../rename-dialog.tsx'

/** `scope` is `current`, `archived`, `ungrouped` or a workspace id. */
const isIn = (scope: string, { archived, workspace }: ListedConversation) =>
  archived ? scope === 'archived' : scope === 'current' || scope === (workspace?.workspaceId ?? 'ungrouped')

export function AllConversations() {
  const { t, host } = usePlugin<Key>()
  const { conversations, isReady } = useConversations()
  const workspaces = useStore(host.workspaces, (list) => list.items)
  const [filter, setFilter] = useState('')
  const [scope, setScope] = useState('current')
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set())
  const [dialog, setDialog] = useState<ReactNode>()
  const shown = useMemo(() => {
    const matches = wordFilter(filter)
    return conversations.filter((conversation) => isIn(scope, conversation) && matches(conversation.text))
  }, [conversations, scope, filter])
  const onClose = () => setDialog(undefined)
  const bulk = { onClose, onDone: () => setTicked(new Set()) }

  const scopes = [
    { value: 'current', label: t('manage.current') },
    ...workspaces.map(({ workspaceId, title }) => ({ value: workspaceId, label: title })),
    { value: 'ungrouped', label: t('ungrouped') },
    { value: 'archived', label: t('manage.archived') },
  ]
  if (!scopes.some(({ value }) => value === scope)) setScope('current')

  const menuOf = (target: ListedConversation) => [
    { label: t('rename.action'), icon: ICON_RENAME, run: () => setDialog(<RenameDialog {...{ target, onClose }} />) },
    {
      label: t('move.action'),
      icon: ICON_MOVE,
      disabled: target.archived,
      run: () => setDialog(<MoveDialog {...{ target, onClose }} />),
    },
    {
      label: t('delete.action'),
      icon: ICON_DELETE,
      danger: true,
      run: () => setDialog(<DeleteDialog targets={[target]} onClose={onClose} />),
    },
  ]

  const actions = (targets: readonly ListedConversation[]) => (
    <>
      <Button
        small
        disabled={targets.length === 0 || scope === 'archived'}
        onClick={() => setDialog(<MoveManyDialog targets={targets} {...bulk} />)}
      >
        {t('manage.move')}
      </Button>
      <Button
        small
        variant="danger"
        disabled={targets.length === 0}
        onClick={() => setDialog(<DeleteDialog targets={targets} {...bulk} />)}
      >
        {t('manage.delete')}
      </Button>
    </>
  )
  const empty = isReady ? (
    <EmptyState>{t(filter.trim() ? 'manage.noMatch' : 'manage.empty')}</EmptyState>
  ) : (
    <BusyState />
  )

  return (
    <>
      <Row>
        <FilterInput label={t('manage.filter')} value={filter} onChange={setFilter} />
        <Select label={t('manage.scope')} options={scopes} value={scope} onChange={setScope} />
      </Row>
      <ConversationList
        label={t('manage.all')}
        items={shown}
        itemKey={sessionKey}
        maxHeight="none"
        ticked={ticked}
        onTick={setTicked}
        summary={({ length }) =>
          length > 0 ? t('manage.selected', { count: formatNumber(length) }) : counted(t, 'conversation', shown.length)
        }
        actions={actions}
        notice={shown.length === 0 && empty}
      >
        {(conversation) => ({
          title: conversation.title,
          detail: `${conversation.workspace?.title ?? t('ungrouped')} · ${formatDate(conversation.updatedAt)}`,
          after: (
            <MenuButton label={t('manage.rowMenu', { title: conversation.title })} entries={menuOf(conversation)} />
          ),
        })}
      </ConversationList>
      {dialog}
    </>
  )
}

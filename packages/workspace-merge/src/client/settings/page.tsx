import {
  BusyState,
  Button,
  Checkbox,
  EmptyState,
  ErrorState,
  Hint,
  ICON_PLUS,
  SettingsPage,
  usePlugin,
  useReply,
} from '@dsh-housekeeping/ui'
import { useState } from 'react'
import { ROUTES, type Group, type GroupList, type ListedGroup, type SaveRequest } from '../../protocol.ts'
import { css } from '../classes.ts'
import { groupsRevision } from '../header.tsx'
import type { Key } from '../locales.ts'
import { RootLines } from '../root-lines.tsx'
import { shortPath } from '../short-path.ts'
import { GroupEditor } from './editor.tsx'
import { GrantDialog } from './grant-dialog.tsx'
import { ImportDialog } from './import-dialog.tsx'
import { RemoveDialog } from './remove-dialog.tsx'

type Seen = NonNullable<SaveRequest['replaces']>

type OpenDialog =
  | { kind: 'edit'; group: Group; replaces?: Seen; skipped?: string[] }
  | { kind: 'remove'; seen: Seen }
  | { kind: 'grant'; group: ListedGroup }
  | { kind: 'import' }

interface GroupItemProps {
  group: ListedGroup
  list: GroupList
  onOpen: (dialog: OpenDialog) => void
}

function GroupItem({ group, list, onOpen }: GroupItemProps) {
  const { t } = usePlugin<Key>()
  const { name, description, roots, revision, granted } = group
  const writable = roots.filter(({ readOnly }) => !readOnly).length
  const seen = { name, revision }
  return (
    <li className={css('group')} aria-label={name}>
      <div className={css('line')}>
        <h3 title={name}>{name}</h3>
        <Button
          small
          aria-label={t('edit.named', { name })}
          onClick={() => onOpen({ kind: 'edit', group, replaces: seen })}
        >
          {t('edit')}
        </Button>
        <Button small aria-label={t('remove.named', { name })} onClick={() => onOpen({ kind: 'remove', seen })}>
          {t('remove')}
        </Button>
      </div>
      {description && <Hint>{description}</Hint>}
      <RootLines roots={roots} granted={granted} list={list} />
      {writable > 0 && (
        <Checkbox
          label={t('grant')}
          checked={granted.length === writable || (granted.length > 0 && 'mixed')}
          onChange={() => onOpen({ kind: 'grant', group })}
        />
      )}
    </li>
  )
}

export function GroupsPage() {
  const { t } = usePlugin<Key>()
  // The file may have been edited by hand meanwhile.
  const { reply: list, refresh: reload } = useReply(ROUTES.groups, {}, { onFocus: true })
  const [dialog, setDialog] = useState<OpenDialog>()
  function close() {
    setDialog(undefined)
    reload()
    groupsRevision.set(groupsRevision.getSnapshot() + 1)
  }

  const actions = (
    <>
      <Button small disabled={!list?.ok} onClick={() => setDialog({ kind: 'import' })}>
        {t('import')}
      </Button>
      <Button
        small
        variant="primary"
        icon={ICON_PLUS}
        disabled={!list?.ok}
        onClick={() => setDialog({ kind: 'edit', group: { name: '', roots: [] } })}
      >
        {t('new')}
      </Button>
    </>
  )
  return (
    <SettingsPage title={t('title')} intro={t('intro')} actions={actions}>
      {!list && <BusyState />}
      {list?.ok === false && <ErrorState failure={list} onRetry={reload} />}
      {list?.ok && list.groups.length === 0 && <EmptyState>{t('empty')}</EmptyState>}
      {list?.ok && list.groups.length > 0 && (
        <>
          <ul className={css('list')}>
            {list.groups.map((group) => (
              <GroupItem key={group.name} group={group} list={list} onOpen={setDialog} />
            ))}
          </ul>
          <Hint>{t('file', { file: shortPath(list.file, list.home) })}</Hint>
        </>
      )}
      {dialog?.kind === 'edit' && (
        <GroupEditor
          title={t(dialog.replaces ? 'edit.title' : 'new')}
          initial={dialog.group}
          skipped={dialog.skipped}
          replaces={dialog.replaces}
          onClose={close}
        />
      )}
      {dialog?.kind === 'remove' && <RemoveDialog seen={dialog.seen} onClose={close} />}
      {dialog?.kind === 'grant' && list?.ok && <GrantDialog group={dialog.group} list={list} onClose={close} />}
      {dialog?.kind === 'import' && (
        <ImportDialog onImport={({ group, skipped }) => setDialog({ kind: 'edit', group, skipped })} onClose={close} />
      )}
    </SettingsPage>
  )
}

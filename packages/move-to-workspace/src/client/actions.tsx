import {
  createStore,
  DeleteDialog,
  HeaderAction,
  ICON_DELETE,
  ICON_FOLDER,
  isConversation,
  MenuButton,
  usePlugin,
  useStore,
} from '@dsh-housekeeping/ui'
import type { Plugin, RowTarget } from '@dsh-housekeeping/ui'
import { useState } from 'react'
import type { ComponentType, ReactNode } from 'react'
import { ICON_LIST, ICON_MOVE, ICON_ORGANIZE, ICON_RENAME } from './icons.ts'
import type { Key } from './locales/index.ts'
import { ConversationsDialog } from './manage/page.tsx'
import { MoveDialog } from './move/dialog.tsx'
import { moveDropped } from './move/drop.ts'
import { OrganizeDialog } from './organize/dialog.tsx'
import { ChangeFolderDialog } from './reconnect/change-folder.tsx'
import { RenameDialog } from './rename-dialog.tsx'

/** Something to do from a conversation, and the dialog that it opens. */
interface Action {
  id: string
  label: Key
  icon: string
  danger?: boolean
  /** Its place in the row's menu, if it has one there. The host has its own Rename. */
  order?: number
  Dialog: ComponentType<{ target: RowTarget; onClose: () => void }>
}

const MOVE: Action = { id: 'move', order: 350, label: 'move.action', icon: ICON_MOVE, Dialog: MoveDialog }

function ChangeOwnFolder({ target, onClose }: { target: RowTarget; onClose: () => void }) {
  const { items } = usePlugin().host.workspaces.getSnapshot()
  const [workspace] = useState(items.find(({ sessionIds }) => sessionIds.includes(target.sessionId)))
  return <ChangeFolderDialog workspaceId={workspace?.workspaceId} canSwitch onClose={onClose} />
}

const IN_HEADER_MENU: Action[] = [
  { id: 'rename', label: 'rename.action', icon: ICON_RENAME, Dialog: RenameDialog },
  { id: 'organize', order: 360, label: 'organize.action', icon: ICON_ORGANIZE, Dialog: OrganizeDialog },
  { id: 'folder', label: 'folder.ofWorkspace', icon: ICON_FOLDER, Dialog: ChangeOwnFolder },
  { id: 'all', label: 'manage.action', icon: ICON_LIST, Dialog: ConversationsDialog },
  {
    id: 'delete',
    order: 610,
    label: 'delete.action',
    icon: ICON_DELETE,
    danger: true,
    Dialog: ({ target, onClose }) => <DeleteDialog targets={[target]} onClose={onClose} />,
  },
]

export function addActions(plugin: Plugin<Key>): void {
  // A menu entry unmounts with its menu, so the open dialog lives in the overlay.
  const opened = createStore<ReactNode>(null)
  const close = () => opened.set(null)
  const open = ({ Dialog }: Action, target: RowTarget) =>
    opened.set(<Dialog key={target.sessionId} target={target} onClose={close} />)

  plugin.slot('shell.overlay', { id: 'dialog' }, function OpenDialog() {
    return useStore(opened)
  })

  plugin.host.addWorkspaceMenuItem({
    id: 'change-folder',
    order: 300,
    icon: ICON_FOLDER,
    label: () => plugin.t('folder.change'),
    run: (workspaceId) =>
      opened.set(<ChangeFolderDialog key={workspaceId} workspaceId={workspaceId} onClose={close} />),
  })

  plugin.host.onRowDrop((target, workspaceId) => {
    const ask = () => opened.set(<MoveDialog key={target.sessionId} {...{ target, workspaceId }} onClose={close} />)
    void moveDropped(plugin, target, workspaceId, ask)
  })

  for (const action of [MOVE, ...IN_HEADER_MENU]) {
    const { id, order, label, icon, danger } = action
    const run = (target: RowTarget) => open(action, target)
    if (order !== undefined) plugin.rowMenuItem({ id, order, icon, danger, label: () => plugin.t(label), run })
  }

  plugin.slot(
    'conversation.session.header.actions',
    { id: 'move', order: 350 },
    function Header({ sessionId }: { sessionId: string }) {
      const { t, host } = usePlugin<Key>()
      const row = useStore(host.sessions, (list) => list.byId[sessionId])
      if (!row || !isConversation(row)) return null
      const target = { sessionId, title: row.displayTitle }
      const entries = IN_HEADER_MENU.map((action) => ({
        label: t(action.label),
        icon: action.icon,
        danger: action.danger,
        run: () => open(action, target),
      }))
      return (
        <>
          <HeaderAction icon={MOVE.icon} label={t(MOVE.label)} onClick={() => open(MOVE, target)} />
          <MenuButton label={t('menu')} entries={entries} />
        </>
      )
    },
  )
}

import {
  createStore,
  DeleteDialog,
  HeaderAction,
  ICON_DELETE,
  isConversation,
  MenuButton,
  usePlugin,
  useStore,
} from '@dsh-housekeeping/ui'
import type { Plugin, RowTarget } from '@dsh-housekeeping/ui'
import type { ComponentType } from 'react'
import { ICON_LIST, ICON_MOVE, ICON_ORGANIZE, ICON_RENAME } from './icons.ts'
import type { Key } from './locales/index.ts'
import { ConversationsDialog } from './manage/page.tsx'
import { MoveDialog } from './move/dialog.tsx'
import { OrganizeDialog } from './organize/dialog.tsx'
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

const IN_HEADER_MENU: Action[] = [
  { id: 'rename', label: 'rename.action', icon: ICON_RENAME, Dialog: RenameDialog },
  { id: 'organize', order: 360, label: 'organize.action', icon: ICON_ORGANIZE, Dialog: OrganizeDialog },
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
  const opened = createStore<{ action: Action; target: RowTarget } | undefined>(undefined)
  const close = () => opened.set(undefined)

  plugin.slot('shell.overlay', { id: 'dialog' }, function OpenDialog() {
    const { action, target } = useStore(opened) ?? {}
    return action && target && <action.Dialog key={target.sessionId} target={target} onClose={close} />
  })

  for (const action of [MOVE, ...IN_HEADER_MENU]) {
    const { id, order, label, icon, danger } = action
    const run = (target: RowTarget) => opened.set({ action, target })
    if (order !== undefined) plugin.rowMenuItem({ id, order, icon, danger, label: () => plugin.t(label), run })
  }

  plugin.slot(
    'conversation.session.header.actions',
    { id: 'move', order: 350 },
    function Header({ sessionId }: { sessionId: string }) {
      const { t, host } = usePlugin<Key>()
      const row = useStore(host.sessions, (list) => list.byId[sessionId])
      if (!row || !isConversation(row)) return null
      const open = (action: Action) => opened.set({ action, target: { sessionId, title: row.displayTitle } })
      const entries = IN_HEADER_MENU.map((action) => ({
        label: t(action.label),
        icon: action.icon,
        danger: action.danger,
        run: () => open(action),
      }))
      return (
        <>
          <HeaderAction icon={MOVE.icon} label={t(MOVE.label)} onClick={() => open(MOVE)} />
          <MenuButton label={t('menu')} entries={entries} />
        </>
      )
    },
  )
}

import { createStore, HeaderAction, ICON_FOLDER, usePlugin, useStore } from '@dsh-housekeeping/ui'
import type { Plugin, RowTarget } from '@dsh-housekeeping/ui'
import type { ComponentType } from 'react'
import type { Key } from './locales.ts'
import { MoveDialog } from './move/dialog.tsx'

/** Something to do with one conversation: an entry in its row's menu and in its header, and the dialog they open. */
interface Action {
  id: string
  order: number
  label: Key
  icon: string
  Dialog: ComponentType<{ target: RowTarget; onClose: () => void }>
}

const ACTIONS: Action[] = [
  { id: 'move', order: 350, label: 'move.action', icon: `${ICON_FOLDER}M5.2 9h5.4M8.8 7l2 2l-2 2`, Dialog: MoveDialog },
]

export function addActions(plugin: Plugin<Key>): void {
  // A menu entry unmounts with its menu, so the open dialog lives in the overlay.
  const opened = createStore<{ action: Action; target: RowTarget } | undefined>(undefined)
  const close = () => opened.set(undefined)

  plugin.slot('shell.overlay', { id: 'dialog' }, function OpenDialog() {
    const { action, target } = useStore(opened) ?? {}
    return action && target && <action.Dialog key={target.sessionId} target={target} onClose={close} />
  })

  for (const action of ACTIONS) {
    const { id, order, label, icon } = action
    const run = (target: RowTarget) => opened.set({ action, target })
    plugin.rowMenuItem({ id, order, icon, label: () => plugin.t(label), run })
    plugin.slot(
      'conversation.session.header.actions',
      { id, order },
      function Header({ sessionId }: { sessionId: string }) {
        const { t, host } = usePlugin<Key>()
        const row = useStore(host.sessions, (list) => list.byId[sessionId])
        if (!row || row.blank || row.origin === 'subagent') return null
        return <HeaderAction icon={icon} label={t(label)} onClick={() => run({ sessionId, title: row.displayTitle })} />
      },
    )
  }
}

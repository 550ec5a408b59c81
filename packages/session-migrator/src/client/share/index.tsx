import { createStore, useStore, type Plugin, type RowTarget } from '@dsh-housekeeping/ui'
import { own } from '../look.ts'
import { ShareDialog } from './dialog.tsx'
import type { ShareKey } from './locales.ts'
import styles from './styles.css'

export { shareMessages } from './locales.ts'
export const shareStyles = styles.replaceAll('.own-', `.${own('')}`)

const ICON_SHARE = 'M6 3H4a2 2 0 0 0-2 2v7a2 2 0 0 0 2 2h7a2 2 0 0 0 2-2v-2M10 2h4v4M14 2L7.5 8.5'

export function addShare(plugin: Plugin<ShareKey>): void {
  const opened = createStore<RowTarget[] | undefined>(undefined)
  const entry = { id: 'share', order: 390, icon: ICON_SHARE, label: () => plugin.t('share.action') }

  plugin.slot('shell.overlay', { id: 'share' }, function OpenDialog() {
    const targets = useStore(opened)
    return targets ? <ShareDialog targets={targets} onClose={() => opened.set(undefined)} /> : null
  })
  plugin.rowMenuItem({ ...entry, run: (target) => opened.set([target]) })
  plugin.addToPage({ ...entry, kind: 'action', on: ['active', 'archived'], many: true, View: ShareDialog })
}

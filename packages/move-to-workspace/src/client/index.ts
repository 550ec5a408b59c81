import { definePlugin } from '@dsh-housekeeping/ui'
import { PLUGIN } from '../protocol.ts'
import { WORDING } from '../wording.ts'
import { addActions } from './actions.tsx'
import { messages } from './locales/index.ts'
import { ConversationsPage } from './manage/page.tsx'
import { SidebarNotice } from './reconnect/notice.tsx'
import styles from './styles.css'

export const { inject, apply } = definePlugin({
  name: PLUGIN,
  messages,
  wording: WORDING,
  removes: true,
  styles,
  setUp(plugin) {
    addActions(plugin)
    plugin.slot(
      'settings.section',
      { id: 'conversations', order: 24, label: () => plugin.t('manage.title') },
      ConversationsPage,
    )
    plugin.slot('sidebar.footer.action', { id: 'missing-folder', order: 40 }, SidebarNotice)
  },
})

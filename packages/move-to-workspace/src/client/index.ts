import { definePlugin } from '@dsh-housekeeping/ui'
import { PLUGIN } from '../protocol.ts'
import { WORDING } from '../wording.ts'
import { addActions } from './actions.tsx'
import { messages } from './locales/index.ts'
import { addToSettings } from './manage/page.tsx'
import { followCopies } from './move/follow-copies.ts'
import { QueuedBanner } from './queue/banner.tsx'
import { watchQueue } from './queue/waiting.ts'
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
    addToSettings(plugin)
    plugin.slot('conversation.input.dock', { id: 'queued-move', order: -10 }, QueuedBanner)
    plugin.slot('sidebar.footer.action', { id: 'missing-folder', order: 40 }, SidebarNotice)
    plugin.host.effect(() => followCopies(plugin.host))
    plugin.host.effect(() => watchQueue(plugin))
  },
})

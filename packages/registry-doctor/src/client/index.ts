import type { Reply } from '@dsh-housekeeping/core/wire'
import { addStyles, afterPageStart, createApi, definePlugin } from '@dsh-housekeeping/ui'
import { PLUGIN, ROUTES, type StartResult } from '../protocol.ts'
import { WORDING } from '../wording.ts'
import { messages } from './locales.ts'
import { DoctorPage } from './page.tsx'
import { addStartNotice } from './start-notice.tsx'
import styles from './styles.css'

let started: Promise<Reply<StartResult>> | undefined

const settings = definePlugin({
  name: PLUGIN,
  messages,
  wording: WORDING,
  setUp(plugin) {
    plugin.slot('settings.section', { id: 'page', order: 900, label: () => plugin.t('title') }, DoctorPage)
    // DSH 0.1 does not tell a tab of titles that were rebuilt after it loaded.
    void started?.then((reply) => (reply.ok && reply.rebuiltTitles > 0 ? plugin.host.refreshSessions() : undefined))
  },
})

export const { inject } = settings

export function apply(ctx: Parameters<typeof settings.apply>[0]): void {
  try {
    started = afterPageStart().then(() => createApi(PLUGIN).call(ROUTES.start, {}))
    ctx.effect(() => addStyles(`${PLUGIN}-own`, styles))
    addStartNotice(ctx, started)
  } catch (error) {
    console.error(`dsh-housekeeping/${PLUGIN} could not start:`, error)
  }
  settings.apply(ctx)
}

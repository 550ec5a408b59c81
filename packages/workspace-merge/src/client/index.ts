// DSH 0.2's slot for tool cards is followed at efbb6d5e.
import { definePlugin, type Tools } from '@dsh-housekeeping/ui'
import { PLUGIN } from '../protocol.ts'
import { WORDING } from '../wording/index.ts'
import { addCards } from './card/register.ts'
import { ActiveGroup } from './header.tsx'
import { messages } from './locales.ts'
import { GroupsPage } from './settings/page.tsx'
import styles from './styles.css'

let tools: Pick<Tools, 'say'> | undefined

const kit = definePlugin({
  name: PLUGIN,
  messages,
  wording: WORDING,
  styles,
  setUp(plugin) {
    tools = plugin
    plugin.slot('settings.section', { id: 'groups', order: 27, label: () => plugin.t('title') }, GroupsPage)
    plugin.slot('conversation.session.header.actions', { id: 'active', order: 300 }, ActiveGroup)
  },
})

export const { inject } = kit

export function apply(ctx: Parameters<typeof kit.apply>[0]): void {
  kit.apply(ctx)
  addCards(ctx, (reason) => tools?.say(reason) ?? reason.message)
}

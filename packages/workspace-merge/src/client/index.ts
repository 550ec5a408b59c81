import { definePlugin } from '@dsh-housekeeping/ui'
import { PLUGIN } from '../protocol.ts'
import { addCards } from './card/register.ts'
import { messages } from './locales.ts'
import { GroupsPage } from './settings/page.tsx'
import styles from './styles.css'

const kit = definePlugin({
  name: PLUGIN,
  messages,
  styles,
  setUp: (plugin) =>
    plugin.slot('settings.section', { id: 'groups', order: 27, label: () => plugin.t('title') }, GroupsPage),
})

export const { inject } = kit

export function apply(ctx: Parameters<typeof kit.apply>[0]): void {
  kit.apply(ctx)
  addCards(ctx)
}

import { definePlugin } from '@dsh-housekeeping/ui'
import { createElement } from 'react'
import { PLUGIN } from '../protocol.ts'
import { WORDING } from '../wording.ts'
import { messages } from './locales.ts'
import { createModel } from './model.ts'
import { Page } from './page/page.tsx'
import styles from './styles.css'

export const { inject, apply } = definePlugin({
  name: PLUGIN,
  messages,
  wording: WORDING,
  removes: true,
  styles: styles.replaceAll('.sa-', `.dshhk-${PLUGIN}-`),
  setUp(plugin) {
    // An Undo outlives the page, so the model does too.
    const model = createModel(plugin)
    // The shell draws its archive icon for this id.
    const section = { id: 'archived-sessions', exactId: true, order: 25, label: () => plugin.t('title') }
    plugin.slot('settings.section', section, () => createElement(Page, { model }))
  },
})

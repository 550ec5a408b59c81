import { definePlugin } from '@dsh-housekeeping/ui'
import { createElement } from 'react'
import { PLUGIN } from '../protocol.ts'
import { WORDING } from '../wording.ts'
import { messages } from './locales.ts'
import { createModel } from './model.ts'
import { Page } from './page/page.tsx'
import readerStyles from './reader/styles.css'
import styles from './styles.css'

export const { inject, apply } = definePlugin({
  name: PLUGIN,
  messages,
  wording: WORDING,
  removes: true,
  styles: (styles + readerStyles).replaceAll('.sa-', `.dshhk-${PLUGIN}-`),
  setUp(plugin) {
    // An Undo outlives the page, so the model does too.
    const model = createModel(plugin)
    const section = { id: 'conversations', order: 25, label: () => plugin.t('title') }
    plugin.slot('settings.section', section, () => createElement(Page, { model }))
  },
})

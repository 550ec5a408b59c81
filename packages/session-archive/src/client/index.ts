import { definePlugin, sessionKey } from '@dsh-housekeeping/ui'
import { createElement } from 'react'
import { PLUGIN } from '../protocol.ts'
import { WORDING } from '../wording.ts'
import { messages } from './locales.ts'
import { createModel } from './model.ts'
import { Page, Panel } from './page/page.tsx'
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
    const section = { id: 'conversations', order: 24, label: () => plugin.t('title') }
    plugin.slot('settings.section', section, ({ close }: { close?: () => void }) =>
      createElement(Page, { model, close }),
    )
    plugin.addToPage({
      kind: 'page',
      id: 'page',
      order: 0,
      View: () => createElement(Panel, { model }),
      moveToTrash: (targets) => model.runOn('trash', targets.map(sessionKey)),
    })
  },
})

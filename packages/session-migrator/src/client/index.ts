import { definePlugin } from '@dsh-housekeeping/ui'
import { PLUGIN } from '../protocol.ts'
import { SHARE_WORDING } from '../share/protocol.ts'
import { WORDING } from '../wording.ts'
import { addEntries } from './entries.tsx'
import { messages } from './locales.ts'
import { addShare, shareMessages, shareStyles } from './share/index.tsx'
import styles from './styles.css'

const messagesIn = (language: 'en' | 'zh') => ({ ...messages[language], ...shareMessages[language] })

export const { inject, apply } = definePlugin({
  name: PLUGIN,
  messages: { en: messagesIn('en'), zh: messagesIn('zh') },
  wording: { ...WORDING, ...SHARE_WORDING },
  styles: styles + shareStyles,
  setUp(plugin) {
    addEntries(plugin)
    addShare(plugin)
  },
})

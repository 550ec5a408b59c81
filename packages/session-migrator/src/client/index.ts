import { definePlugin } from '@dsh-housekeeping/ui'
import { BACKUP_WORDING } from '../backup/wording.ts'
import { EXPORT_WORDING } from '../export/wording.ts'
import { PLUGIN } from '../protocol.ts'
import { SHARE_WORDING } from '../share/protocol.ts'
import { WORDING } from '../wording.ts'
import { addBackup } from './backup/entries.tsx'
import { backupMessages } from './backup/locales.ts'
import backupStyles from './backup/styles.css'
import { addEntries } from './entries.tsx'
import { addExport } from './export/entries.tsx'
import { exportMessages } from './export/locales.ts'
import { messages } from './locales.ts'
import { addShare, shareMessages, shareStyles } from './share/index.tsx'
import styles from './styles.css'

const messagesIn = (language: 'en' | 'zh') => ({
  ...messages[language],
  ...exportMessages[language],
  ...backupMessages[language],
  ...shareMessages[language],
})

export const { inject, apply } = definePlugin({
  name: PLUGIN,
  messages: { en: messagesIn('en'), zh: messagesIn('zh') },
  wording: { ...WORDING, ...EXPORT_WORDING, ...BACKUP_WORDING, ...SHARE_WORDING },
  styles: styles + backupStyles + shareStyles,
  setUp(plugin) {
    addEntries(plugin)
    addExport(plugin)
    addBackup(plugin)
    addShare(plugin)
  },
})

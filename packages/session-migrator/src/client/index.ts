import { definePlugin } from '@dsh-housekeeping/ui'
import { PLUGIN } from '../protocol.ts'
import { WORDING } from '../wording.ts'
import { addEntries } from './entries.tsx'
import { messages } from './locales.ts'
import styles from './styles.css'

export const { inject, apply } = definePlugin({ name: PLUGIN, messages, wording: WORDING, styles, setUp: addEntries })

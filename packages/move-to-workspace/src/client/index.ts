import { definePlugin } from '@dsh-housekeeping/ui'
import { PLUGIN } from '../protocol.ts'
import { addActions } from './actions.tsx'
import { messages } from './locales.ts'

export const { inject, apply } = definePlugin({ name: PLUGIN, messages, setUp: addActions })

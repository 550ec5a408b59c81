import type { Plugin } from '@dsh-housekeeping/ui'

export const shareMessages = { en: {}, zh: {} }
export const shareStyles = ''

export function addShare(_plugin: Plugin<keyof typeof shareMessages.en>): void {}

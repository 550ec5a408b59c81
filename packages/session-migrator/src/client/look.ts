import { PLUGIN } from '../protocol.ts'

/** The page's name for a class of styles.css. */
export const own = (name: string): string => `dshhk-${PLUGIN}-${name}`

const TRAY = 'M2 10v2a2 2 0 0 0 2 2h8a2 2 0 0 0 2-2v-2'
export const ICON_IMPORT = `${TRAY}M8 2v8M5 7.2l3 3l3-3`
export const ICON_EXPORT = `${TRAY}M8 10.2v-8M5 5l3-3l3 3`

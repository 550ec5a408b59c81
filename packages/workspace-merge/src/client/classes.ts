import { PLUGIN } from '../protocol.ts'

/** The page's name for a class of styles.css. */
export const css = (name: string): string => `dshhk-${PLUGIN}-${name}`

import { PLUGIN } from '../../protocol.ts'

/** The page's name for a class that styles.css spells `sa-<name>`. */
export const cx = (name: string): string => `dshhk-${PLUGIN}-${name}`

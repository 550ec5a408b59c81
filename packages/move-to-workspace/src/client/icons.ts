import { ICON_FOLDER } from '@dsh-housekeeping/ui'

export const ICON_MOVE = `${ICON_FOLDER}M5.2 9h5.4M8.8 7l2 2l-2 2`
export const ICON_MISSING = `${ICON_FOLDER}M8 6.5v2.7M8 11.3v.2`
export const ICON_RENAME = 'M2.5 13.5l.6-3l7.6-7.6a1.7 1.7 0 0 1 2.4 2.4l-7.6 7.6ZM9.5 4.1l2.4 2.4'
export const ICON_ORGANIZE = 'M2.5 2.5h4.3v4.3H2.5ZM9.2 2.5h4.3v4.3H9.2ZM2.5 9.2h4.3v4.3H2.5ZM9.2 9.2h4.3v4.3H9.2Z'
export const ICON_LIST = 'M5.5 4h8M5.5 8h8M5.5 12h8M2.5 4h.2M2.5 8h.2M2.5 12h.2'

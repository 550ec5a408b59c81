import { cx } from '../styles.ts'

// An icon is one stroked path on a 16 by 16 grid, so React and plain DOM code can both draw it.
export const ICON_ALERT = 'M8 1.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13ZM8 4.8v3.8M8 11v.2'
export const ICON_CHECK = 'M2.8 8.4l3.5 3.5l6.9-7.4'
export const ICON_CHEVRON_DOWN = 'M4 6l4 4l4-4'
export const ICON_CLOSE = 'M3 3l10 10M13 3L3 13'
export const ICON_DELETE =
  'M2.5 4.2h11M6 4V2.2h4V4M3.9 4.4l.6 8.4a1.2 1.2 0 0 0 1.2 1h4.6a1.2 1.2 0 0 0 1.2-1l.6-8.4M6.6 7v4M9.4 7v4'
export const ICON_FOLDER = 'M1.5 4a2 2 0 0 1 2-2h2.3l1.7 2h5a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2Z'
export const ICON_INFO = 'M8 1.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13ZM8 7.4v3.8M8 4.8v.2'
export const ICON_MORE = 'M2.6 8a.4.4 0 1 0 0-.01M7.6 8a.4.4 0 1 0 0-.01M12.6 8a.4.4 0 1 0 0-.01'
export const ICON_PLUS = 'M8 2.5v11M2.5 8h11'
export const ICON_SEARCH = 'M7 2a5 5 0 1 0 0 10A5 5 0 0 0 7 2ZM10.7 10.7L14 14'
export const ICON_UP = 'M8 13.5v-11M3.5 7L8 2.5L12.5 7'

export const ICON_ATTRIBUTES = { viewBox: '0 0 16 16', fill: 'none', stroke: 'currentColor', 'aria-hidden': true }
export const ICON_STROKE = { strokeWidth: '1.3', strokeLinecap: 'round', strokeLinejoin: 'round' } as const

export function Icon({ path, size = 16 }: { path: string; size?: number }) {
  return (
    <svg {...ICON_ATTRIBUTES} className={cx('icon')} width={size} height={size} style={ICON_STROKE}>
      <path d={path} />
    </svg>
  )
}

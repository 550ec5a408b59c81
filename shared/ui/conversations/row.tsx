import type { ReactNode } from 'react'
import { cx } from '../styles.ts'

export interface ListRowProps {
  title: string
  /** Takes the place of the plain title, which still names the row. */
  heading?: ReactNode
  detail?: string | undefined
  before?: ReactNode
  /** Beside the title: tags and buttons. */
  after?: ReactNode
  /** Below the detail. */
  children?: ReactNode
}

/** One conversation, folder or file in a list. */
export function ListRow({ title, heading, detail, before, after, children }: ListRowProps) {
  return (
    <div role="group" aria-label={title} className={cx('list-row')}>
      {before}
      <div className={cx('list-text')}>
        {heading ?? (
          <span title={title} className={cx('ellipsis')}>
            {title}
          </span>
        )}
        {detail && <small>{detail}</small>}
        {children}
      </div>
      {after}
    </div>
  )
}

export function Tag({ warning, children }: { warning?: boolean; children: ReactNode }) {
  return <span className={cx('tag', warning && 'warning')}>{children}</span>
}

/** A line of a row that warns, or explains a failure. */
export function Remark({ error, children }: { error?: boolean; children: ReactNode }) {
  return <small className={cx('remark', error && 'danger')}>{children}</small>
}

import type { ReactNode } from 'react'
import { own } from './look.ts'

interface ItemProps {
  title: string
  detail?: string | undefined
  before?: ReactNode
  after?: ReactNode
  children?: ReactNode
}

/** One conversation or file in a list. */
export function Item({ title, detail, before, after, children }: ItemProps) {
  return (
    <div className={own('item')}>
      {before}
      <div className={own('text')}>
        <span className={own('line')} title={title}>
          {title}
        </span>
        {detail && <span className={own('detail')}>{detail}</span>}
        {children}
      </div>
      {after}
    </div>
  )
}

export function Remark({ error, children }: { error?: boolean; children: ReactNode }) {
  return (
    <span className={own('remark')} data-error={error ? '' : undefined}>
      {children}
    </span>
  )
}

export function Tag({ children }: { children: ReactNode }) {
  return <span className={own('tag')}>{children}</span>
}

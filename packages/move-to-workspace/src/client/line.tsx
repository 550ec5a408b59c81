import type { ReactNode } from 'react'

interface LineProps {
  title: string
  detail?: string | undefined
  /** The detail explains a failure, so it is shown whole. */
  failed?: boolean
  before?: ReactNode
  /** What follows the text. */
  children?: ReactNode
}

/** One row of a list of conversations. */
export function Line({ title, detail, failed, before, children }: LineProps) {
  return (
    <div className="dshhk-move-to-workspace-line">
      {before}
      <div className="dshhk-move-to-workspace-text">
        <span title={title}>{title}</span>
        {detail && (
          <small title={detail} data-failed={failed || undefined}>
            {detail}
          </small>
        )}
      </div>
      {children}
    </div>
  )
}

export function Tag({ children }: { children: string }) {
  return <span className="dshhk-move-to-workspace-tag">{children}</span>
}

export const sessionKey = ({ sessionId }: { sessionId: string }): string => sessionId

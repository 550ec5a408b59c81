import type { Query } from '@dsh-housekeeping/transcript/matching'
import { formatDate } from '@dsh-housekeeping/ui'
import { useLayoutEffect, useRef } from 'react'
import { markMatches } from './mark-matches.ts'

interface MessagesProps {
  /** From the host, which has escaped all that people, models and tools wrote. */
  html: string
  query: Query | undefined
  /** The index of the message to scroll to. */
  openAt: number | undefined
}

function reveal(message: Element): void {
  message.setAttribute('aria-current', 'true')
  for (const mark of message.querySelectorAll('.call > :not(summary) mark')) mark.closest('details')!.open = true
  ;(message.querySelector('mark') ?? message).scrollIntoView({ block: 'center' })
}

export function Messages({ html, query, openAt }: MessagesProps) {
  const frame = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const messages = frame.current!
    messages.innerHTML = html
    for (const time of messages.querySelectorAll('time')) time.textContent = formatDate(Date.parse(time.dateTime))
    const wanted = messages.querySelector(`[data-index="${openAt}"]`)
    if (query) markMatches(messages, query, wanted)
    if (wanted) reveal(wanted)
  }, [html, query, openAt])
  return <div ref={frame} />
}

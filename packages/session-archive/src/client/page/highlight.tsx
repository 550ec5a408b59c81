import type { ReactNode } from 'react'
import type { Matcher } from '../../reading/matcher.ts'

const MAX_MARKS = 200

export function Highlight({ text, match }: { text: string; match: Matcher | undefined }) {
  const parts: ReactNode[] = []
  let at = 0
  for (const [start, end] of match?.query.rangesIn(text, MAX_MARKS) ?? []) {
    parts.push(text.slice(at, start), <mark key={start}>{text.slice(start, end)}</mark>)
    at = end
  }
  return <>{[...parts, text.slice(at)]}</>
}

import { usePlugin } from '@dsh-housekeeping/ui'
import { useEffect, useState } from 'react'
import type { SubagentsResult } from '../../protocol.ts'
import { queryFor, type ShelvedConversation } from '../entries.ts'

/** Their labels, once known. A row has only their number. */
export function useSubagents(entry: ShelvedConversation | undefined): SubagentsResult['subagents'] {
  const { api } = usePlugin()
  const [subagents, setSubagents] = useState<SubagentsResult['subagents']>([])
  useEffect(() => {
    if (!entry?.subagents) return undefined
    const left = new AbortController()
    void api.get<SubagentsResult>('subagents', { query: queryFor(entry), signal: left.signal }).then((reply) => {
      if (reply.ok) setSubagents(reply.subagents)
    })
    return () => left.abort()
  }, [api, entry])
  return subagents
}

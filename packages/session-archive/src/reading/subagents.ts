import type { Host } from '@dsh-housekeeping/core/host'
import { subagentLabel } from '@dsh-housekeeping/core/operation'
import type { SubagentsResult } from './protocol.ts'
import type { Source } from './sources.ts'

export async function subagentsOf(host: Host, source: Source, signal: AbortSignal): Promise<SubagentsResult> {
  const subagents = []
  for (const id of source.sessionIds.slice(1)) {
    let isSide = false
    const open = () => {
      const session = source.open(id)
      isSide = session?.header.origin === 'side'
      return isSide ? undefined : session
    }
    const title = await subagentLabel(host, open, signal)
    subagents.push({ id, title, side: isSide || undefined })
  }
  return { subagents }
}

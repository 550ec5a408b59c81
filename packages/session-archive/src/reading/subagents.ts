import type { Host } from '@dsh-housekeeping/core/host'
import { subagentLabel } from '@dsh-housekeeping/core/operation'
import type { SubagentsResult } from './protocol.ts'
import type { Source } from './sources.ts'

export async function subagentsOf(host: Host, source: Source, signal: AbortSignal): Promise<SubagentsResult> {
  const subagents = []
  for (const id of source.sessionIds.slice(1)) {
    subagents.push({ id, title: await subagentLabel(host, () => source.open(id), signal) })
  }
  return { subagents }
}

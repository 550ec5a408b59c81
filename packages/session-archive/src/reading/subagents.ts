import type { Host } from '@dsh-housekeeping/core/host'
import { rowPicker, valueAt } from '@dsh-housekeeping/core/session-log'
import type { SubagentsResult } from '../protocol.ts'
import type { Source } from './sources.ts'

const pickDescriptors = rowPicker(['subagent/descriptor'])

/** A subagent's log opens with its label, or has it after the history that it inherits. */
async function labelOf(host: Host, source: Source, id: string, signal: AbortSignal): Promise<string | null> {
  try {
    const session = source.open(id)
    for await (const { text } of session ? host.store.read(session, signal) : []) {
      const label = valueAt(pickDescriptors(text).at(-1), 'data', 'label')
      if (typeof label === 'string') return label
    }
  } catch {
    // Opening that subagent reports the fault.
    signal.throwIfAborted()
  }
  return null
}

export async function subagentsOf(host: Host, source: Source, signal: AbortSignal): Promise<SubagentsResult> {
  const subagents = []
  for (const id of source.sessionIds.slice(1)) subagents.push({ id, title: await labelOf(host, source, id, signal) })
  return { subagents }
}

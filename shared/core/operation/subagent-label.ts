import type { StoredSession } from '../host/catalog.ts'
import type { Host } from '../host/host.ts'
import { rowPicker, valueAt } from '../session-log/rows.ts'

const pickDescriptors = rowPicker(['subagent/descriptor'])

/** A subagent's log opens with its label, or has it after the history that it inherits. Null if it cannot be read. */
export async function subagentLabel(
  host: Host,
  open: () => StoredSession | undefined,
  signal: AbortSignal,
): Promise<string | null> {
  try {
    const session = open()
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

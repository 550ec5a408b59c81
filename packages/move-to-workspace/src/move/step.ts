import type { Tree } from '@dsh-housekeeping/core/host'
import type { Change, JournalEntry, Operation } from '@dsh-housekeeping/core/operation'

/** What is to happen to one conversation, alone or in a batch. Nothing has been written yet. */
export interface MoveStep {
  /** Must be held from before `stage`. */
  leaving?: Tree
  /** Writes whatever the change brings, where the host does not see it. */
  stage(): Promise<Change>
}

export async function takeStep(operation: Operation, step: MoveStep): Promise<JournalEntry> {
  try {
    await operation.hold(step.leaving ?? [])
    return await operation.apply(await step.stage())
  } finally {
    await operation.release()
  }
}

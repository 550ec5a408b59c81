import type { Tree } from '@dsh-housekeeping/core/host/catalog'
import type { Change } from '@dsh-housekeeping/core/operation/change'
import type { Entry } from '@dsh-housekeeping/core/operation/entry'
import type { Operation } from '@dsh-housekeeping/core/operation/operation'

/** What is to happen to one conversation, alone or in a batch. Nothing has been written yet. */
export interface Step {
  /** Must be held from before `stage`. */
  leaving?: Tree
  /** Writes whatever the change brings, where the host does not see it. */
  stage(): Promise<Change>
}

export async function takeStep(operation: Operation, step: Step): Promise<Entry> {
  try {
    await operation.hold(step.leaving ?? [])
    return await operation.apply(await step.stage())
  } finally {
    await operation.release()
  }
}

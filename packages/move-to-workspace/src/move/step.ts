import { mapConcurrently } from '@dsh-housekeeping/core/base'
import type { Catalog, Tree } from '@dsh-housekeeping/core/host'
import {
  changeEach,
  type Change,
  type JournalEntry,
  type Operation,
  type Settled,
} from '@dsh-housekeeping/core/operation'
import type { Progress } from '@dsh-housekeeping/core/wire'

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

/** The same for many. A failure stops no other; a cancel stops the rest. */
export const takeSteps = (
  operation: Operation,
  sessionIds: readonly string[],
  select: (sessionId: string, catalog: Catalog) => MoveStep | Promise<MoveStep>,
  progress: (progress: Progress) => void,
): Promise<Settled<MoveStep>[]> =>
  changeEach(operation, sessionIds, {
    select,
    leaving: ({ leaving }) => leaving ?? [],
    change: (steps) => mapConcurrently(steps, (step) => step.stage()),
    copies: true,
    progress,
  })

import { messageOf, Refusal, report } from '@dsh-housekeeping/core/base'
import type { Call } from '../runtime.ts'
import { tookEffect, type Around } from './commit.ts'
import type { ProjectStep } from './files.ts'
import { forgetEarliest, historyOf, saveRecord } from './history.ts'
import { describeChange } from './record.ts'
import { whilePending } from './recovery.ts'

/** Records a change before it is made, so that one that a crash cuts short can be reverted too. */
export function recorder(
  call: Call,
  change: { group: string; atomic: boolean },
  steps: readonly ProjectStep[],
): Around {
  return async (write) => {
    const history = await historyOf(call)
    const record = { version: 2 as const, ...change, files: steps.map(describeChange) }
    async function recordAndWrite() {
      await saveRecord(history.next, record).catch((error: unknown) => {
        const message = `Nothing was changed, because the record for ws_undo could not be saved: ${messageOf(error)}`
        throw new Refusal(500, 'undo-record-failed', message)
      })
      return write()
    }
    const problems = await (change.atomic ? whilePending(call, history.next, steps, recordAndWrite) : recordAndWrite())

    const files = record.files.filter((_, index) => tookEffect(problems, steps[index]!))
    try {
      if (files.length < steps.length) await saveRecord(history.next, { ...record, files })
      if (files.length > 0) await forgetEarliest(history)
    } catch (error) {
      // The first record covers every file, so it serves.
      report('the record for ws_undo was not updated', error)
    }
    return problems
  }
}

import { Refusal, report } from '@dsh-housekeeping/core/base'
import { applyPlan } from '../change/apply.ts'
import { historyOf, loadRecord, saveRecord } from '../change/history.ts'
import { stepsOf } from '../change/plan.ts'
import { whilePending } from '../change/recovery.ts'
import { planRevert } from '../change/revert.ts'
import { readGroups } from '../groups/store.ts'
import type { RootsValue, Status } from '../protocol.ts'
import { summarize } from '../roots/summary.ts'
import type { Call } from '../runtime.ts'
import type { Arguments } from './define.ts'

const isBack = (status: Status) => status === 'reverted' || status === 'unchanged'

export async function wsUndo(call: Call, { partial, ...escalation }: Arguments<'ws_undo'>): Promise<RootsValue> {
  const { records } = await historyOf(call)
  const path = records.at(-1)
  if (!path) throw new Refusal(404, 'nothing-to-undo', 'This conversation has no change by a ws_* tool left to revert.')
  const record = await loadRecord(path)
  const groups = readGroups(call.groupFile)
  const plan = await planRevert(call, groups, record)
  const atomic = record.atomic && !partial
  const { results, notes } = await applyPlan(call, plan, {
    escalation,
    atomic,
    group: groups.find(({ name }) => name === record.group),
    isObstacle: (status) => atomic && !isBack(status),
    // After a crash, reverting the record finishes this call.
    around: (write) => (atomic ? whilePending(call, path, stepsOf(plan), write) : write()),
  })

  // `partial` gives up on what the plan could not revert, but not on a write that was denied or failed.
  const files = record.files.filter(
    (_, index) => !isBack(results[index]!.status) && (!partial || plan[index]!.steps[0]),
  )
  if (files.length < record.files.length) {
    await saveRecord(path, { ...record, files }).catch((error: unknown) =>
      report('the record for ws_undo was not updated', error),
    )
  }
  const isStuck = !partial && plan.some(({ steps, result }) => steps.length === 0 && !isBack(result.status))
  const next = isStuck
    ? 'The next ws_undo tries this call again. With partial: true it reverts what it can, and gives up on the rest.'
    : files.length === 0 && `Earlier calls that can be reverted: ${records.length - 1}.`
  return summarize({ title: 'ws_undo', group: record.group, results, notes: [...notes, next], withDiffs: false })
}

import { applyPlan } from '../change/apply.ts'
import { replacing, requireFileName, writing } from '../change/decisions.ts'
import { planEverywhere, stepsOf, type Decide } from '../change/plan.ts'
import { recorder } from '../change/recorder.ts'
import type { RootsValue } from '../protocol.ts'
import { selectPath } from '../roots/address.ts'
import { summarize } from '../roots/summary.ts'
import type { Call } from '../runtime.ts'
import { because } from '../wording/index.ts'
import type { Arguments } from './define.ts'

async function changeEverywhere(call: Call, args: Omit<Arguments<'ws_write'>, 'content'>, decide: Decide) {
  const { atomic = false, dry_run: dryRun } = args
  requireFileName(args.path)
  const selection = await selectPath(call, args)
  const { group, roots, path } = selection
  // Repositories differ, so a new file goes only where the call singles out or names the roots.
  const mayCreate = roots.length === 1 || Boolean(args.roots?.length)
  const plan = await planEverywhere(call, selection, (step) => {
    const decision = decide(step)
    return decision.status === 'created' && !mayCreate
      ? { status: 'missing', detail: because('not-created') }
      : decision
  })
  const report = await applyPlan(call, plan, {
    group,
    dryRun,
    escalation: args,
    atomic,
    isObstacle: (status) => status === 'stale' || (atomic && status !== 'unchanged' && status !== 'read-only'),
    around: recorder(call, { group: group.name, atomic }, stepsOf(plan)),
  })
  return summarize({ title: `${call.toolName} ${path}`, group: group.name, ...report })
}

export const wsEdit = async (call: Call, args: Arguments<'ws_edit'>): Promise<RootsValue> =>
  changeEverywhere(call, args, replacing(args.old_string, args.new_string, args.replace_all))

export const wsWrite = async (call: Call, args: Arguments<'ws_write'>): Promise<RootsValue> =>
  changeEverywhere(call, args, writing(args.content))

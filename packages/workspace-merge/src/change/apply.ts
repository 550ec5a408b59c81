import { mapConcurrently } from '@dsh-housekeeping/core/base'
import { pathFromHost, sessionDirectory, type Target } from '@dsh-housekeeping/core/sandbox'
import { diffLimits, diffTexts } from '../diff/texts.ts'
import { grantedRoots } from '../groups/grants.ts'
import { closeness } from '../groups/membership.ts'
import type { Group, RootResult, Status } from '../protocol.ts'
import { shareOf } from '../roots/output.ts'
import type { Report } from '../roots/summary.ts'
import type { Call } from '../runtime.ts'
import { plainText } from '../text/endings.ts'
import { commit, HELD_BACK, tookEffect, type CommitOptions, type CommitOutcome, type FileStep } from './commit.ts'
import { stepsOf, type Planned } from './plan.ts'

interface ApplyOptions extends Omit<CommitOptions, 'grantedFolder'> {
  /** Undefined if it has been removed since. */
  group: Group | undefined
  /** An outcome of the plan that keeps every file from being written. */
  isObstacle: (status: Status) => boolean
}

const FORESEEN: Partial<Record<Status, Status>> = {
  created: 'would-create',
  deleted: 'would-delete',
  renamed: 'would-rename',
}

function previewsOf(call: Call, plan: readonly Planned[]): Promise<Pick<RootResult, 'diff' | 'cut'>[]> {
  const limits = diffLimits(shareOf(plan.filter(({ texts }) => texts).length), call.exec.signal)
  async function preview({ texts: [before, after] = ['', ''] }: Planned) {
    const [oldText, newText] = [plainText(before), plainText(after)]
    const { diff, cut } = oldText === newText ? {} : await diffTexts(oldText, newText, limits)
    return { diff, cut }
  }
  return mapConcurrently(plan, preview, 2)
}

/** A grant serves the group's own conversations, and never reaches DSH's settings or the group file. */
async function grantOf(call: Call, group: Group | undefined): Promise<CommitOptions['grantedFolder']> {
  const { ctx, fs, exec } = call
  const granted = group ? await grantedRoots(call, group) : []
  if (granted.length === 0 || !(await closeness(fs, sessionDirectory(ctx, fs, exec.agent), group!))) return undefined
  const reachable = [call.home, call.groupFile].flatMap((path) => pathFromHost(fs, path) ?? [])
  const settings = await Promise.all(reachable.map((path) => fs.resolve(path)))
  return (target: Target) => {
    const holder = granted.find(({ folder }) => fs.contains(folder, target))
    return holder && !settings.some((place) => fs.contains(place, target)) ? fs.processPath(holder.folder) : undefined
  }
}

/** Writes nothing, but still shows what the sandbox would deny, so that one retry can mend both. */
async function holdBack(call: Call, steps: readonly FileStep[], options: CommitOptions): Promise<CommitOutcome> {
  const { problems, denial } = await commit(call, steps, { ...options, dryRun: true })
  for (const step of steps) if (!problems.has(step)) problems.set(step, HELD_BACK)
  return { problems, denial }
}

/** Carries out a plan, or in a dry run only judges it, and gives the outcome of each of its entries. */
export async function applyPlan(
  call: Call,
  plan: readonly Planned[],
  { group, isObstacle, ...given }: ApplyOptions,
): Promise<Required<Omit<Report, 'title' | 'group'>>> {
  const { dryRun = false, escalation } = given
  const options = { ...given, grantedFolder: await grantOf(call, group) }
  const steps = stepsOf(plan)
  // Before the writes, since nothing that can fail or be cancelled may come between them and their report.
  const previews = await previewsOf(call, plan)
  const isHeldBack = plan.some((planned) => planned.steps.length === 0 && isObstacle(planned.result.status))
  const { problems, denial } = await (isHeldBack ? holdBack : commit)(call, steps, options)

  const results = plan.map(({ result, steps: own }, index): RootResult => {
    if (own.length === 0) return result
    if (!own.some((step) => steps.includes(step))) return { ...result, status: 'unchanged', detail: undefined }
    const found = own.flatMap((step) => problems.get(step) ?? [])
    // Of a rename's two files, the one that has more to say than that it went along with the rest.
    const problem = found.find(({ status }) => status !== 'skipped' && status !== 'rolled-back') ?? found[0]
    if (problem) return { ...result, ...problem, ...(dryRun && previews[index]) }
    return {
      ...result,
      ...previews[index],
      status: dryRun ? (FORESEEN[result.status] ?? 'would-change') : result.status,
    }
  })
  const notes = [
    dryRun
      ? 'Dry run: nothing was written.'
      : !steps.some((step) => tookEffect(problems, step)) && 'No file was changed.',
    dryRun && escalation.sandbox_permissions && 'The real call will ask the user for the wider sandbox mode.',
    denial,
  ]
  return { results, notes, withDiffs: dryRun }
}

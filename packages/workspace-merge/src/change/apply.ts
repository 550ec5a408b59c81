import { mapConcurrently } from '@dsh-housekeeping/core/base'
import { diffLimits, diffTexts } from '../diff/texts.ts'
import type { RootResult, Status } from '../protocol.ts'
import { shareOf } from '../roots/output.ts'
import type { Report } from '../roots/summary.ts'
import type { Call } from '../runtime.ts'
import { plainText } from '../text/endings.ts'
import { commit, type CommitOptions, type CommitOutcome, type FileStep } from './commit.ts'
import { stepsOf, type Planned } from './plan.ts'

const HARMLESS: readonly Status[] = ['unchanged', 'read-only']

async function previewSteps(
  call: Call,
  steps: readonly FileStep[],
): Promise<Map<FileStep, Pick<RootResult, 'diff' | 'cut'>>> {
  const limits = diffLimits(shareOf(steps.length), call.exec.signal)
  async function preview(step: FileStep) {
    const [before, after] = [plainText(step.previous ?? ''), plainText(step.content ?? '')]
    const { diff, cut } = before === after ? {} : await diffTexts(before, after, limits)
    return [step, { diff, cut }] as const
  }
  return new Map(await mapConcurrently(steps, preview, 2))
}

/** Writes nothing, but still shows what the sandbox would deny, so that one retry can mend both. */
async function skipAll(
  call: Call,
  steps: readonly FileStep[],
  options: CommitOptions,
  { root, status }: RootResult,
): Promise<CommitOutcome> {
  const { problems, denial } = await commit(call, steps, { ...options, dryRun: true })
  const skipped = { status: 'skipped', detail: `Not written: the call is atomic, and [${root}] is ${status}.` } as const
  for (const step of steps) if (problems.get(step)?.status !== 'denied') problems.set(step, skipped)
  return { problems, denial }
}

/** Carries out a plan, or in a dry run only judges it, and gives every root's outcome. */
export async function applyPlan(
  call: Call,
  plan: readonly Planned[],
  options: CommitOptions,
): Promise<Omit<Report, 'title' | 'group'>> {
  const { dryRun = false, atomic, escalation } = options
  const steps = stepsOf(plan)
  // Before the writes, since nothing that can fail or be cancelled may come between them and their report.
  const previews = await previewSteps(call, steps)
  const obstacle = atomic && plan.find(({ step, result }) => !step && !HARMLESS.includes(result.status))
  const { problems, denial } = obstacle
    ? await skipAll(call, steps, options, obstacle.result)
    : await commit(call, steps, options)

  const results = plan.map(({ result, step }): RootResult => {
    if (!step) return result
    const problem = problems.get(step)
    if (problem) return { ...result, ...problem, ...(dryRun && previews.get(step)) }
    const foreseen = step.version === undefined ? 'would-create' : 'would-change'
    return { ...result, ...previews.get(step), status: dryRun ? foreseen : result.status }
  })
  const untouched = steps.every((step) => (problems.get(step)?.status ?? 'left') !== 'left')
  const notes = [
    dryRun ? 'Dry run: nothing was written.' : untouched && 'No file was changed.',
    dryRun && escalation.sandbox_permissions && 'The real call will ask the user for the wider sandbox mode.',
    denial,
  ]
  return { results, notes, withDiffs: dryRun }
}

import { codeOf, mapConcurrently, messageOf } from '@dsh-housekeeping/core/base'
import {
  canDelete,
  declareIntent,
  judgeWrites,
  mutate,
  type Escalation,
  type Mutation,
  type PolicyFor,
  type Target,
} from '@dsh-housekeeping/core/sandbox'
import type { Reason } from '@dsh-housekeeping/core/wording'
import { causeOf } from '../roots/copy.ts'
import type { Call } from '../runtime.ts'
import { because } from '../wording/index.ts'
import { forWriting, readContent } from './content.ts'

export interface FileStep extends Mutation {
  content: string | undefined
  /** The text at `version`, which a rollback puts back. */
  previous: string | undefined
}

interface Problem {
  status: 'denied' | 'stale' | 'failed' | 'skipped' | 'rolled-back' | 'left'
  detail: Reason
}

/** A step that is not here was carried out, or in a dry run would be. */
type Problems = Map<FileStep, Problem>

/** Runs the writes, once everything allows them. */
export type Around = (write: () => Promise<Problems>) => Promise<Problems>

export interface CommitOptions {
  escalation: Escalation
  dryRun?: boolean | undefined
  /** A write that fails has the others rolled back. */
  atomic?: boolean | undefined
  grantedFolder?: ((target: Target) => string | undefined) | undefined
  around: Around
}

export interface CommitOutcome {
  problems: Problems
  /** The host's words, after a denial by the sandbox or the user. */
  denial?: string | undefined
}

export const HELD_BACK: Problem = { status: 'skipped', detail: because('held-back') }
const STALE: Problem = { status: 'stale', detail: because('changed-after-reading') }
const SANDBOXED: Problem = { status: 'denied', detail: because('sandboxed') }
const REJECTED: Problem = { status: 'denied', detail: because('rejected') }
const ROLLED_BACK: Problem = { status: 'rolled-back', detail: because('rolled-back') }

export const tookEffect = (problems: Problems, step: FileStep): boolean =>
  (problems.get(step)?.status ?? 'left') === 'left'

function problemOf(error: unknown): Problem {
  const code = codeOf(error)
  // A file that appeared meanwhile fails its creation with the second code.
  if (code === 'FS_STALE_VERSION' || code === 'FS_NOT_OBSERVED') return STALE
  if (code === 'FS_SANDBOX_DENIED') return SANDBOXED
  return { status: 'failed', detail: because('write-failed', { cause: causeOf(error) }) }
}

const carryOut = (call: Call, step: FileStep, policyFor: PolicyFor) =>
  mutate(call, { ...step, content: forWriting(step.content) }, policyFor(step.target))

async function rollBack(
  call: Call,
  step: FileStep,
  version: string | undefined,
  policyFor: PolicyFor,
): Promise<Problem> {
  const { target, previous: content } = step
  const path = target.displayPath
  if (content === undefined && !canDelete(call.fs, target))
    return { status: 'left', detail: because('cannot-delete', { path }) }
  try {
    await declareIntent(call, { ...step, version, content })
    await carryOut(call, { ...step, version, content }, policyFor)
    return ROLLED_BACK
  } catch (error) {
    return { status: 'left', detail: because('not-put-back', { path, cause: causeOf(error) }) }
  }
}

/** The host writes by replacing a file, which gives its other hard links a new version but the same old content. */
async function readAgain(call: Call, step: FileStep): Promise<FileStep> {
  const version = (await call.fs.stat(step.target))?.version
  if (version === step.version || version === undefined) return step
  return (await readContent(call, step)) === step.previous ? { ...step, version } : step
}

export async function writeAll(
  call: Call,
  steps: readonly FileStep[],
  policyFor: PolicyFor,
  atomic: boolean,
): Promise<Problems> {
  const problems: Problems = new Map()
  const written = new Map<FileStep, string | undefined>()
  // After a denial the approved retry must find every root as it was.
  const mustUndo = () => (atomic && problems.size > 0) || [...problems.values()].includes(SANDBOXED)
  const isLink = (step: FileStep) =>
    step.version !== undefined && steps.some((other) => other !== step && other.version === step.version)
  async function write(step: FileStep): Promise<void> {
    try {
      if (mustUndo()) problems.set(step, HELD_BACK)
      else written.set(step, await carryOut(call, isLink(step) ? await readAgain(call, step) : step, policyFor))
    } catch (error) {
      problems.set(step, problemOf(error))
    }
  }
  // New files come late, and one at a time if they may have to go again: not every host can delete them. Deleting
  // comes last, so that a renamed file is under one of its names at every instant.
  const {
    existing = [],
    links = [],
    created = [],
    deleted = [],
  } = Object.groupBy(steps, (step) => {
    if (step.content === undefined) return 'deleted'
    return step.version === undefined ? 'created' : isLink(step) ? 'links' : 'existing'
  })
  await mapConcurrently(existing, write)
  await mapConcurrently(links, write, 1)
  await mapConcurrently(created, write, atomic ? 1 : undefined)
  await mapConcurrently(deleted, write, 1)
  if (!mustUndo()) return problems
  for (const [step, version] of [...written].reverse())
    problems.set(step, await rollBack(call, step, version, policyFor))
  return problems
}

/** Carries out the steps through the host. None is written unless all pass the sandbox, vetoes and version check. */
export async function commit(call: Call, steps: readonly FileStep[], options: CommitOptions): Promise<CommitOutcome> {
  const targets = steps.map(({ target }) => target)
  const { denied, denial, approve } = await judgeWrites(call, targets, options.escalation, options.grantedFolder)
  const blocked = new Map(steps.filter(({ target }) => denied.includes(target)).map((step) => [step, SANDBOXED]))
  const writeNone = (otherwise = HELD_BACK) => new Map(steps.map((step) => [step, blocked.get(step) ?? otherwise]))
  if (blocked.size > 0) return { problems: writeNone(), denial }
  if (options.dryRun || steps.length === 0) return { problems: new Map() }

  const answer = await approve()
  if ('rejection' in answer) return { problems: writeNone(REJECTED), denial: answer.rejection }
  for (const step of steps) {
    await declareIntent(call, step).catch((error: unknown) =>
      blocked.set(step, { status: 'denied', detail: because('vetoed', { text: messageOf(error) }) }),
    )
  }
  return call.exclusively(async () => {
    // Waiting for the user's approval can take long.
    await mapConcurrently(steps, async (step) => {
      if (!blocked.has(step) && (await call.fs.stat(step.target))?.version !== step.version) blocked.set(step, STALE)
    })
    call.exec.signal.throwIfAborted()
    if (blocked.size > 0) return { problems: writeNone() }

    const problems = await options.around(() => writeAll(call, steps, answer.policyFor, options.atomic === true))
    return { problems, denial: [...problems.values()].includes(SANDBOXED) ? denial : undefined }
  })
}

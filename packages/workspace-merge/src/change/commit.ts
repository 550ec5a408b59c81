import { codeOf, mapConcurrently, messageOf } from '@dsh-housekeeping/core/base'
import {
  canDelete,
  declareIntent,
  judgeWrites,
  mutate,
  type Escalation,
  type Mutation,
  type Policy,
} from '@dsh-housekeeping/core/sandbox'
import { readText } from '../roots/copy.ts'
import type { Call } from '../runtime.ts'

export interface FileStep extends Mutation {
  /** The text at `version`, which a rollback puts back. */
  previous: string | undefined
}

export interface Problem {
  status: 'denied' | 'stale' | 'failed' | 'skipped' | 'rolled-back' | 'left'
  detail: string
}

export interface CommitOptions {
  escalation: Escalation
  dryRun?: boolean | undefined
  atomic?: boolean | undefined
  /** Gets all the steps before the first write, and then, if not all took effect, those that did. */
  record?: (steps: readonly FileStep[]) => Promise<void>
}

export interface CommitOutcome {
  /** A step that is not here was carried out, or in a dry run would be. */
  problems: Map<FileStep, Problem>
  /** The host's marker and hint, after a denial by the sandbox. */
  denial?: string | undefined
}

const STALE: Problem = { status: 'stale', detail: 'The file changed after it was read. Read it again first.' }
const SANDBOXED: Problem = { status: 'denied', detail: 'The sandbox does not allow writing here.' }
const SKIPPED: Problem = { status: 'skipped', detail: 'Not written, because another root could not be.' }
const ROLLED_BACK: Problem = { status: 'rolled-back', detail: 'Put back, because another root failed.' }

export const CANNOT_DELETE = 'This DSH cannot delete files, so the new file is still there. Remove it by hand:'

function problemOf(error: unknown, status: 'denied' | 'failed'): Problem {
  const code = codeOf(error)
  if (code === 'FS_STALE_VERSION') return STALE
  if (code === 'FS_SANDBOX_DENIED' && status === 'failed') return SANDBOXED
  // A file that appeared meanwhile fails its creation with this code.
  if (code === 'FS_NOT_OBSERVED' && status === 'failed') return STALE
  return { status, detail: `${status === 'denied' ? 'Vetoed' : 'The write failed'}: ${messageOf(error)}` }
}

async function rollBack(
  call: Call,
  step: FileStep,
  version: string | undefined,
  policy: Policy | undefined,
): Promise<Problem> {
  const { target, previous: content } = step
  if (content === undefined && !canDelete(call.fs)) {
    return { status: 'left', detail: `${CANNOT_DELETE} ${target.displayPath}` }
  }
  try {
    await declareIntent(call, { target, version, content })
    await mutate(call, { target, version, content }, policy)
    return ROLLED_BACK
  } catch (error) {
    return {
      status: 'left',
      detail: `${target.displayPath} was written and could not be put back: ${messageOf(error)}`,
    }
  }
}

/** The host writes by replacing a file, which gives its other hard links a new version but the same old content. */
async function readAgain(call: Call, step: FileStep): Promise<FileStep> {
  const version = (await call.fs.stat(step.target))?.version
  if (version === step.version || version === undefined) return step
  if ((await readText(call, step)) !== step.previous) return step
  await declareIntent(call, { ...step, version })
  return { ...step, version }
}

async function writeAll(call: Call, steps: readonly FileStep[], policy: Policy | undefined, atomic: boolean) {
  const problems = new Map<FileStep, Problem>()
  const written = new Map<FileStep, string | undefined>()
  // After a denial the approved retry must find every root as it was.
  const mustUndo = () => (atomic && problems.size > 0) || [...problems.values()].includes(SANDBOXED)
  const isLaterLink = (step: FileStep) =>
    step.version !== undefined && steps.find(({ version }) => version === step.version) !== step
  async function write(step: FileStep): Promise<void> {
    try {
      if (mustUndo()) problems.set(step, SKIPPED)
      else written.set(step, await mutate(call, isLaterLink(step) ? await readAgain(call, step) : step, policy))
    } catch (error) {
      problems.set(step, problemOf(error, 'failed'))
    }
  }
  // New files come last, and one at a time if they may have to go again: not every host can delete them.
  const {
    existing = [],
    links = [],
    created = [],
  } = Object.groupBy(steps, (step) =>
    step.version === undefined ? 'created' : isLaterLink(step) ? 'links' : 'existing',
  )
  await mapConcurrently(existing, write)
  await mapConcurrently(links, write, 1)
  await mapConcurrently(created, write, atomic ? 1 : undefined)
  if (mustUndo()) for (const [step, version] of written) problems.set(step, await rollBack(call, step, version, policy))
  return problems
}

/** Carries out the steps through the host. None is written unless all pass the sandbox, vetoes and version check. */
export async function commit(call: Call, steps: readonly FileStep[], options: CommitOptions): Promise<CommitOutcome> {
  const targets = steps.map(({ target }) => target)
  const { denied, denial, grant } = await judgeWrites(call, targets, options.escalation)
  const blocked = new Map(steps.filter(({ target }) => denied.includes(target)).map((step) => [step, SANDBOXED]))
  const writeNone = () => new Map(steps.map((step) => [step, blocked.get(step) ?? SKIPPED]))
  if (blocked.size > 0) return { problems: writeNone(), denial }
  if (options.dryRun || steps.length === 0) return { problems: new Map() }

  const policy = await grant()
  for (const step of steps) {
    await declareIntent(call, step).catch((error: unknown) => blocked.set(step, problemOf(error, 'denied')))
  }
  return call.exclusively(async () => {
    // Waiting for the user's approval can take long.
    await mapConcurrently(steps, async (step) => {
      if (!blocked.has(step) && (await call.fs.stat(step.target))?.version !== step.version) blocked.set(step, STALE)
    })
    call.exec.signal.throwIfAborted()
    if (blocked.size > 0) return { problems: writeNone() }

    await options.record?.(steps)
    const problems = await writeAll(call, steps, policy, options.atomic === true)
    if (problems.size > 0)
      await options.record?.(steps.filter((step) => (problems.get(step)?.status ?? 'left') === 'left'))
    return { problems, denial: [...problems.values()].includes(SANDBOXED) ? denial : undefined }
  })
}

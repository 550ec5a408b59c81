import { reasonOf, Refusal } from '@dsh-housekeeping/core/base'
import { Journal, lockHome, recover, sweepStaging } from '@dsh-housekeeping/core/operation'
import type { Site } from '@dsh-housekeeping/core/site'
import { examine, type ExamineOptions, type Examination } from '../check/examine.ts'
import { losesSomething } from '../kept.ts'
import { isFault, type Finding } from '../protocol.ts'
import { explained, why } from '../wording.ts'
import { FileKeeper } from './keeper.ts'
import { Repair } from './repair.ts'
import { sweepTemporaries } from './sweep.ts'

export interface RepairOutcome extends Pick<Examination, 'findings' | 'logs' | 'unchecked'> {
  repaired: Finding[]
  backup?: string | undefined
}

const keyOf = ({ code, file, sessionId, eventType }: Finding) => JSON.stringify([code, file, sessionId, eventType])

/** Repairs what can be repaired and checks again. `assertStopped` is asked once more before the first write. */
export async function fix(
  site: Site,
  given: ExamineOptions,
  assertStopped: () => Promise<void>,
  lock = lockHome,
): Promise<RepairOutcome> {
  const options = { ...given, verified: new Map() }
  const first = await examine(site, options)
  const unfinished = first.findings.some(({ code }) => code === 'unfinished-operation')
  // Even the lock would add a file to a healthy home.
  if (first.steps.length === 0 && !unfinished) return { ...first, repaired: [] }

  const unlock = await lock(site.home)
  try {
    const repair = await Repair.after(site.home)
    await assertStopped()
    await sweepTemporaries(site)
    const recovered = await recover(new FileKeeper(site, repair))
    if (recovered.length > 0 && (await new Journal(site.home).unfinished()).length === 0) {
      await sweepStaging(site.home, site.storeRoot)
    }
    const planned = await examine(site, options)
    for (const step of planned.steps) await step(repair)
    const { findings, logs, unchecked } = await examine(site, options)
    for (const { path, error } of recovered) {
      const stuck = error !== undefined && findings.find(({ file }) => file === path)
      if (stuck) Object.assign(stuck, { fix: 'manual', ...explained(reasonOf(error)) })
    }
    const remaining = new Set(findings.map(keyOf))
    const found = new Map(
      [...first.findings, ...planned.findings].filter(isFault).map((finding) => [keyOf(finding), finding]),
    )
    const repaired = [...found].flatMap(([key, finding]) => (remaining.has(key) ? [] : [finding]))
    for (const finding of repaired) {
      if (
        finding.fix === 'set-aside' ||
        (finding.kept && losesSomething(finding.kept)) ||
        finding.fix === 'keep-loadable'
      )
        finding.rest = repair.restOf(finding.file)
    }
    return { findings, logs, unchecked, repaired, backup: repair.backup }
  } catch (error) {
    if (error instanceof Refusal) throw error
    throw new Refusal(500, 'repair-failed', why('repair-stopped', { cause: reasonOf(error) }))
  } finally {
    unlock()
  }
}

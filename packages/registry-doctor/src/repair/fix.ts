import { messageOf, Refusal } from '@dsh-housekeeping/core/base'
import { Journal, lockHome, recover, sweepStaging } from '@dsh-housekeeping/core/operation'
import type { Site } from '@dsh-housekeeping/core/site'
import { examine, type ExamineOptions, type Examination } from '../check/examine.ts'
import { isFault, type Finding } from '../protocol.ts'
import { FileKeeper } from './keeper.ts'
import { Repair } from './repair.ts'
import { sweepTemporaries } from './sweep.ts'

export interface RepairOutcome extends Pick<Examination, 'findings' | 'logs'> {
  repaired: Finding[]
  backup?: string | undefined
}

const keyOf = ({ code, file, sessionId, eventType }: Finding) => JSON.stringify([code, file, sessionId, eventType])

/** Repairs what can be repaired and checks again. `assertStopped` is asked once more before the first write. */
export async function fix(
  site: Site,
  given: ExamineOptions,
  assertStopped: () => Promise<void>,
): Promise<RepairOutcome> {
  const options = { ...given, verified: new Map() }
  const first = await examine(site, options)
  const unfinished = first.findings.some(({ code }) => code === 'unfinished-operation')
  // Even the lock would add a file to a healthy home.
  if (first.steps.length === 0 && !unfinished) return { findings: first.findings, logs: first.logs, repaired: [] }

  const unlock = await lockHome(site.home)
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
    const { findings, logs } = await examine(site, options)
    for (const { path, error } of recovered) {
      const stuck = error !== undefined && findings.find(({ file }) => file === path)
      if (stuck) Object.assign(stuck, { fix: 'manual', detail: messageOf(error) })
    }
    const remaining = new Set(findings.map(keyOf))
    const found = new Map(
      [...first.findings, ...planned.findings].filter(isFault).map((finding) => [keyOf(finding), finding]),
    )
    const repaired = [...found].flatMap(([key, finding]) => (remaining.has(key) ? [] : [finding]))
    return { findings, logs, repaired, backup: repair.backup }
  } catch (error) {
    if (error instanceof Refusal) throw error
    const message = `The repair stopped: ${messageOf(error)}. Nothing was lost. Remove the cause and run the same command again to finish.`
    throw new Refusal(500, 'repair-failed', message)
  } finally {
    unlock()
  }
}

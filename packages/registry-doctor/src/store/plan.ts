import { realpathSync } from 'node:fs'
import { basename, dirname, isAbsolute } from 'node:path'
import { pace } from '@dsh-housekeeping/core/base'
import { decodeId, type Header } from '@dsh-housekeeping/core/session-log'
import type { Site } from '@dsh-housekeeping/core/site'
import { headerFault, unknownHeaderFields } from '@dsh-housekeeping/core/verdict'
import { isRepairable } from '../check/command.ts'
import type { Flaw } from '../log/content.ts'
import { keepRest } from '../log/readable.ts'
import type { Witness } from '../log/rebuild/rebuilder.ts'
import { treat, type TreatOptions } from '../log/treatment.ts'
import { isFault, type Finding } from '../protocol.ts'
import type { Repair } from '../repair/repair.ts'
import { explained, why } from '../wording.ts'
import { distinctHistories, historiesIn, idFor, type CheckedCopy, type History } from './histories.ts'
import { hasSoundRows, moveOut, pathFor, settle, type Settlement, type Target, type Treated } from './rewrite.ts'
import type { Copy, ScanOptions, Survey } from './survey.ts'

export interface PlanOptions extends TreatOptions, ScanOptions {
  deep?: boolean | undefined
  /** The sessions that are read in full even without `deep`. */
  suspects?: ReadonlySet<string> | undefined
  /** Whether a journal entry that we cannot read names the session. */
  isOffLimits?: (id: string) => boolean
  witnessFor: (header: Header) => Witness
  verify: (copy: Copy, header: Header, onRead: (offset: number) => void) => Promise<Flaw[]>
}

export interface StorePlan {
  findings: Finding[]
  steps: ((repair: Repair) => Promise<void>)[]
  /** The repairs that stay within a session's own directory, and so can be made while DSH runs. */
  inPlace: Map<string, Settlement>
  /** Of every session, as it will be after the repair. */
  headers: Map<string, Header>
  /** Those among them that DSH has not listed before. */
  newcomers: Header[]
}

/** As DSH judges it: on a volume that ignores case, another spelling is the same file. */
function isSameFile(path: string, expected: string): boolean {
  try {
    return path === expected || realpathSync.native(path) === realpathSync.native(expected)
  } catch {
    return false
  }
}

/** A file of which no conversation can be made. */
function planUnusable(
  { state, body, loose, older, named }: Copy,
  { target: { encoding }, options }: Setting,
  plan: StorePlan,
): void {
  const file = body.path
  const sessionId = loose ? undefined : decodeId(basename(dirname(file)))
  const isIgnored = state === 'empty' && !loose && named.encoding === encoding
  if (isIgnored && older.length === 0) {
    plan.findings.push({ code: 'log-empty', severity: 'notice', file, sessionId, fix: 'none' })
    return
  }
  const code = loose
    ? 'stray-file'
    : state === 'headless'
      ? 'log-header'
      : state === 'empty'
        ? 'log-empty'
        : 'log-unreadable'
  if (sessionId !== undefined && options.isOffLimits?.(sessionId))
    return void plan.findings.push({ code, severity: 'blocks-start', file, sessionId, fix: 'manual' })
  plan.findings.push({
    code,
    severity: isIgnored ? 'will-not-load' : 'blocks-start',
    file,
    sessionId,
    ...(state === 'headless' && explained(why('folder-untold'))),
    fix: 'set-aside',
  })
  plan.steps.push(async (repair) => {
    if (state === 'headless') await keepRest(repair, body, sessionId, () => false)
    await repair.setAside(file, sessionId)
  })
}

/** What is wrong with where and how a copy is stored. `fate` is set for one that will not keep the id. */
function layoutFlaws(copy: CheckedCopy, { encoding }: Target, fate?: 'keep-fuller' | 'keep-both'): Flaw[] {
  const flaws: Flaw[] = []
  const blocks = (code: Flaw['code'], fix: Flaw['fix']) =>
    flaws.push({ code, severity: 'blocks-start', fix: fate ?? fix })
  if (copy.state !== 'sound') {
    // DSH passes over a first line that it can read but not use, and trips over a first frame that it cannot decode.
    const trips = copy.named.encoding === 'zstd' && !copy.remnant
    const [code, fix] =
      copy.state === 'framing' ? (['log-framing', 'reencode'] as const) : (['log-header', 'rebuild-header'] as const)
    flaws.push({
      code,
      severity: trips ? 'blocks-start' : 'will-not-load',
      fix: fate ?? fix,
      reason: copy.remnant && headerFault(copy.remnant),
    })
  }
  if (copy.loose) blocks('stray-file', 'refile')
  else if (copy.named.encoding !== encoding) blocks('log-encoding', 'reencode')
  else if (fate) blocks(fate === 'keep-both' ? 'log-diverged' : 'log-duplicate', fate)
  else if (!copy.inPlace) blocks('log-misplaced', 'refile')
  return flaws
}

interface Setting {
  survey: Survey
  target: Target
  options: PlanOptions
}

async function planSession(
  copies: CheckedCopy[],
  { survey, target, options }: Setting,
  plan: StorePlan,
): Promise<void> {
  const { id: sessionId } = copies[0]!.header
  function leaveAlone(): void {
    const flawsOf = (copy: CheckedCopy) => [...layoutFlaws(copy, target), ...copy.flaws]
    for (const copy of copies)
      plan.findings.push(
        ...flawsOf(copy).map((flaw): Finding => ({
          ...flaw,
          file: copy.body.path,
          sessionId,
          fix: isFault(flaw) ? 'manual' : flaw.fix,
        })),
      )
  }
  // Without reading every copy, there is no telling which one to keep.
  const isUnread = copies.some(({ flaws }) => flaws.some(({ code }) => code === 'file-unreadable'))
  if (isUnread || survey.closedIds.has(sessionId) || options.isOffLimits?.(sessionId)) return leaveAlone()
  const histories = await historiesIn(copies)
  const distinct = histories.length > 1 ? await distinctHistories(histories, options) : []
  async function treated<Kind extends History>(history: Kind): Promise<Kind & Treated> {
    const { copy, strand } = history
    const patient = { ...copy, strand, witness: options.witnessFor(copy.header) }
    return { ...history, treatment: hasSoundRows(copy) ? undefined : await treat(patient, options) }
  }
  const main = await treated(distinct[0] ?? histories[0]!)
  const branches: Settlement['branches'] = []
  for (const history of distinct.slice(1)) {
    const header = { ...history.copy.header, id: idFor(history) }
    branches.push({ ...(await treated(history)), header, stored: survey.ids.has(header.id) })
  }
  if ([main, ...branches].some(({ copy, treatment }) => !treatment && !hasSoundRows(copy))) return leaveAlone()
  const { header } = main.copy
  let needsWork = !hasSoundRows(main.copy)
  const first = plan.findings.length
  for (const copy of copies) {
    const branched = branches.some((branch) => branch.copy === copy)
    const layout = layoutFlaws(copy, target, copy === main.copy ? undefined : branched ? 'keep-both' : 'keep-fuller')
    const rows = copy.flaws.map((flaw): Flaw =>
      branched && flaw.code === 'seq-repeated' ? { ...flaw, fix: 'keep-both' } : flaw,
    )
    needsWork ||= layout.length > 0
    plan.findings.push(...[...layout, ...rows].map((flaw) => ({ ...flaw, file: copy.body.path, sessionId: header.id })))
  }
  if (header.cwd !== undefined && !isAbsolute(header.cwd)) {
    plan.findings.push({
      code: 'foreign-folder',
      severity: 'will-not-load',
      file: main.copy.body.path,
      sessionId: header.id,
      ...explained(why('folder-foreign', { path: header.cwd })),
      fix: 'manual',
    })
  }
  const refused = unknownHeaderFields(header)
  if (refused.length > 0) {
    // Left as it is, since a later DSH may have added the field.
    const flaw = { code: 'header-field', severity: 'will-not-load', detail: refused.join(', '), fix: 'manual' } as const
    plan.findings.push({ ...flaw, reason: headerFault(header), file: main.copy.body.path, sessionId: header.id })
  }
  for (const kept of [header, ...branches.map((branch) => branch.header)]) plan.headers.set(kept.id, kept)
  plan.newcomers.push(
    ...branches.map((branch) => branch.header),
    ...(copies.every(({ loose }) => loose) ? [header] : []),
  )
  const isInPlace =
    copies.length === 1 &&
    main.copy.inPlace &&
    plan.findings.slice(first).every(({ severity }) => severity !== 'blocks-start')
  const settlement = { copies, main, branches }
  if (isInPlace && (needsWork || main.copy.flaws.some(({ fix }) => fix.startsWith('on-request'))))
    plan.inPlace.set(header.id, settlement)
  if (!needsWork) return
  plan.steps.push((repair) => settle(repair, settlement, target))
  const faults = plan.findings.slice(first).filter((finding) => isFault(finding) && isRepairable(finding))
  const told = faults.find(({ file }) => file === main.copy.body.path)
  if (told && main.treatment) {
    const { turns, isMarked, hasTitle } = main.treatment
    told.kept = { turns, isMarked, ...(isMarked && !hasTitle && { lostTitles: 1 }) }
  }
}

function isInAnothersDirectory({ header, body, loose }: Copy, target: Target, { headers }: StorePlan): boolean {
  const directory = dirname(body.path)
  const owner = headers.get(decodeId(basename(directory)))
  if (loose || !header || !owner || owner.id === header.id) return false
  return isSameFile(directory, dirname(pathFor(target, owner)))
}

/** Decides, for each session, which copy stays and what becomes of the others. */
export async function planStore(site: Site, survey: Survey, options: PlanOptions): Promise<StorePlan> {
  const plan: StorePlan = { findings: [], steps: [], inPlace: new Map(), headers: new Map(), newcomers: [] }
  const target: Target = { site, encoding: survey.encoding }
  const sessions = Map.groupBy(survey.copies, ({ header }) => header?.id)
  const totalBytes = survey.copies.reduce((sum, { body }) => sum + body.bytes, 1)
  let [bytes, completed] = [0, 0]
  const onRead = (offset: number) =>
    options.progress?.({
      stage: 'rows',
      percent: (100 * (bytes + offset)) / totalBytes,
      completed,
      total: sessions.size,
    })
  for (const copy of sessions.get(undefined) ?? []) planUnusable(copy, { survey, target, options }, plan)
  sessions.delete(undefined)
  const firstSettlement = plan.steps.length
  for (const copies of sessions.values()) {
    const checked: CheckedCopy[] = []
    for (const copy of copies) {
      const header = copy.header!
      const expected = pathFor(target, header)
      const isOnlyWayThere = copies.length === 1 || copy.body.path.toLowerCase() === expected.toLowerCase()
      const inPlace = isOnlyWayThere && isSameFile(copy.body.path, expected)
      // Whatever will be compared or rewritten is read in full, with or without `deep`.
      const isRead =
        options.deep ||
        options.suspects?.has(header.id) ||
        copies.length > 1 ||
        copy.state !== 'sound' ||
        copy.loose ||
        copy.named.encoding !== target.encoding
      checked.push({ ...copy, header, inPlace, flaws: isRead ? await options.verify(copy, header, onRead) : [] })
      bytes += copy.body.bytes
    }
    await planSession(checked, { survey, target, options }, plan)
    completed++
    await pace(options.signal)
  }
  // Or the rightful log would be written over one that has yet to be refiled, and then be set aside in its stead.
  const intruders = survey.copies.filter(
    (copy) => isInAnothersDirectory(copy, target, plan) && !options.isOffLimits?.(copy.header!.id),
  )
  plan.steps.splice(firstSettlement, 0, ...intruders.map((copy) => (repair: Repair) => moveOut(repair, copy)))
  return plan
}

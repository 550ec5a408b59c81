import { statSync } from 'node:fs'
import { isMissing } from '@dsh-housekeeping/core/base'
import { serializeUnit } from '@dsh-housekeeping/core/registry'
import { isTopLevel, LogDigest, type Encoding, type Header } from '@dsh-housekeeping/core/session-log'
import { uncheckedBy } from '@dsh-housekeeping/core/verdict'
import { because, type Reason } from '@dsh-housekeeping/core/wording'
import type { Site } from '@dsh-housekeeping/core/site'
import { attachmentChecker } from '../log/attachments.ts'
import type { Flaw } from '../log/content.ts'
import type { Judges, Requests } from '../log/rows.ts'
import { salvage, type Body } from '../log/salvage.ts'
import { verifyBody } from '../log/verify.ts'
import { isFault, SEVERITIES, type Finding } from '../protocol.ts'
import { checkRegistry } from '../registry/check.ts'
import { registryNotices } from '../registry/notices.ts'
import { readRegistry } from '../registry/read.ts'
import type { Repair } from '../repair/repair.ts'
import { checkStartFiles } from '../settings/check.ts'
import { unreadable } from '../settings/files.ts'
import { planStore, type StorePlan } from '../store/plan.ts'
import { rebuildHeaders } from '../store/rebuild-header.ts'
import { surveyStore, type Copy, type ScanOptions } from '../store/survey.ts'
import { checkTitleCache, recordOf, titleIn, witnessOf } from '../titles/cache.ts'
import { why } from '../wording.ts'
import { folderResolver } from './folders.ts'
import { checkOperations } from './operations.ts'

export interface ExamineOptions extends Requests, Judges, ScanOptions {
  deep?: boolean | undefined
  /** Has DSH's own reader read each log that is read. */
  full?: boolean | undefined
  /** The sessions that are read even without `deep`. */
  suspects?: ReadonlySet<string> | undefined
  isRunning?: boolean
  /** Lets the checks of one run read an unchanged log once. */
  verified?: Map<string, Flaw[]>
}

export type RepairStep = (repair: Repair) => Promise<void>

export interface Examination {
  /** The gravest first. */
  findings: Finding[]
  logs: number
  /** What a repair would do, in an order that is safe to stop at any point. */
  steps: RepairStep[]
  inPlace: StorePlan['inPlace']
  encoding: Encoding
  /** What was passed over, and what a deep check could not judge. */
  unchecked: Reason | undefined
}

const PASSED_OVER = new Set<Finding['code']>(['store-unknown', 'newer-format', 'file-unreadable', 'unknown-operation'])

type Caveat = Reason | false | undefined

function unjudgedIn(headers: Iterable<Header>, { dsh, reader, full, presets }: ExamineOptions): Caveat[] {
  if (!dsh) return [uncheckedBy(dsh)]
  const count = [...headers].filter(({ version }) => version > dsh.SESSION_FORMAT_VERSION).length
  return [
    count > 0 && because('unchecked-newer', { count }),
    !(full && reader) && uncheckedBy(dsh),
    !presets && why('unchecked-presets'),
  ]
}

function joined(caveats: readonly Caveat[]): Reason | undefined {
  const reasons = caveats.filter((reason) => !!reason)
  return reasons.length > 0 ? reasons.reduce((first, second) => why('unchecked-both', { first, second })) : undefined
}

async function titleFromLog(body: Body): Promise<string | undefined> {
  const digest = new LogDigest()
  try {
    for await (const piece of salvage(body)) if ('text' in piece) digest.addLines(piece.text)
  } catch {
    // That it cannot be read is the finding which this title is for.
  }
  return digest.title
}

/** Judges a home and plans its repair. Writes nothing. */
export async function examine(site: Site, options: ExamineOptions = {}): Promise<Examination> {
  const resolve = folderResolver()
  const operations = await checkOperations(site)
  const stored = await readRegistry(site.registryFile)
  const titles = await checkTitleCache(site)
  const registry = stored.state === 'read' ? stored.registry : undefined
  const members = new Set(Object.values(registry?.tables.workspaces ?? {}).flatMap(({ sessionIds }) => sessionIds))
  const wasListed = (id: string) => members.has(id) || titles.records.has(id)
  const survey = await surveyStore(site, { ...options, wasListed })
  await rebuildHeaders(survey.copies, { registry, titles: titles.records, wasListed })

  const verifyOptions = { ...options, checkAttachment: attachmentChecker(site.home) }
  async function verify(
    { body, ino, mtimeMs }: Copy,
    header: Header,
    onRead: (offset: number) => void,
  ): Promise<Flaw[]> {
    const stamp = `${body.path}:${ino}:${body.bytes}:${mtimeMs}`
    try {
      const flaws = options.verified?.get(stamp) ?? (await verifyBody(body, header, { ...verifyOptions, onRead }))
      // Without the home's lock, another file may have taken its place since the survey.
      if (options.verified && statSync(body.path).ino === ino) options.verified.set(stamp, flaws)
      return flaws
    } catch (error) {
      options.signal?.throwIfAborted()
      // While DSH runs, a log can be deleted between the listing and its turn.
      return isMissing(error) ? [] : [{ ...unreadable(body.path, error), severity: 'will-not-load' }]
    }
  }
  const store = await planStore(site, survey, {
    ...options,
    verify,
    isOffLimits: operations.isOffLimits,
    witnessFor: (header) => witnessOf(recordOf(titles.records, header)),
  })
  const startFiles = await checkStartFiles(site, options.isRunning)
  const findings = [
    ...startFiles.findings,
    ...operations.findings,
    ...stored.findings,
    ...titles.findings,
    ...survey.findings,
    ...store.findings,
  ]
  if (site.unclearSettings)
    findings.push({ code: 'store-unknown', severity: 'notice', file: site.unclearSettings, fix: 'say-store' })

  // The registry goes first: it may list a log that is not there yet, so a rerun after a crash finds nothing half done.
  const steps: RepairStep[] = [...startFiles.steps]
  if (stored.state === 'read') {
    const checked = await checkRegistry(stored, { headers: store.headers, resolve, newcomers: store.newcomers })
    const { mended } = checked
    if (mended) steps.push((repair) => repair.write(site.registryFile, serializeUnit(mended)))
    if (mended && stored.findings.length > 0) {
      const ids = Object.keys(mended.tables.workspaces)
      // A workspace without a row comes back under a new id if it has conversations, and otherwise not at all.
      const untitled = (all: string[]) => new Set(all.filter((id) => !stored.titled.has(id))).size
      const lostTitles = Math.max(untitled(ids), untitled(stored.registry.global.workspaceIds))
      stored.findings.at(-1)!.kept = { workspaces: ids.length, lostTitles, lostMarks: !stored.hasMarks }
    }
    const mayExist = (id: string) =>
      !survey.complete || survey.ids.has(id) || store.headers.has(id) || operations.involved.has(id)
    const notices = await registryNotices(mended ?? stored.registry, {
      file: site.registryFile,
      headers: store.headers,
      resolve,
      mayExist,
    })
    findings.push(...checked.findings, ...notices)
  }
  // The cache goes last, since a header may have to be rebuilt from it.
  steps.push(...store.steps, ...titles.steps)

  const copies = new Map(survey.copies.map((copy) => [copy.header?.id, copy]))
  for (const [id, { body }] of copies) {
    const header = id === undefined ? undefined : store.headers.get(id)
    if (header && isTopLevel(header) && !recordOf(titles.records, header)) {
      findings.push({ code: 'title-missing', severity: 'notice', file: body.path, sessionId: id, fix: 'rebuild-title' })
    }
  }
  for (const finding of findings) {
    if (finding.sessionId === undefined) continue
    const copy = isFault(finding) ? copies.get(finding.sessionId) : undefined
    finding.title = titleIn(titles.records.get(finding.sessionId)) ?? (copy && (await titleFromLog(copy.body)))
  }
  findings.sort((left, right) => SEVERITIES.indexOf(left.severity) - SEVERITIES.indexOf(right.severity))
  const isPartial = !survey.complete || findings.some(({ code }) => PASSED_OVER.has(code))
  const unjudged = options.deep ? unjudgedIn(store.headers.values(), options) : []
  const unchecked = joined([isPartial && why('unchecked-some'), ...unjudged])
  return { findings, logs: survey.copies.length, steps, inPlace: store.inPlace, encoding: survey.encoding, unchecked }
}

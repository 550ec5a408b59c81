import { exists } from '@dsh-housekeeping/core/base'
import {
  connectPersistence,
  connectStore,
  hasRegistry,
  homeOf,
  Host,
  importFromHost,
  service,
  type HostContext,
} from '@dsh-housekeeping/core/host'
import { lockHome, placesIn } from '@dsh-housekeeping/core/operation'
import { commandFor, isRepairable } from '../check/command.ts'
import { examine, type ExamineOptions } from '../check/examine.ts'
import { siteOf, type Site } from '../check/site.ts'
import type { CheckResult, Feature, Finding } from '../protocol.ts'

const NO_REGISTRY = 'DSH has not loaded its workspace list.'
const NO_FILES = 'This DSH does not keep one file per conversation, so its logs cannot be checked or repaired.'

const fileStoreOf = (ctx: HostContext) =>
  service(ctx, 'sessionPersistence') ? connectStore(ctx, connectPersistence(ctx), () => undefined).files : undefined

/** The host knows where its store is, whatever the settings files seem to say. */
export function siteOfHost(ctx: HostContext): Promise<Site> {
  const files = fileStoreOf(ctx)
  return siteOf(homeOf(ctx), { storeRoot: files?.root, encoding: files?.encoding })
}

async function hostTypesOf(ctx: HostContext): Promise<ExamineOptions['hostTypes']> {
  type Vocabulary = { SESSION_FORMAT_VERSION?: number; KNOWN_SESSION_EVENT_TYPES?: ReadonlySet<string> }
  const vocabulary = await importFromHost<Vocabulary>(ctx, '@deepseek-ai/dsh-session').catch((): Vocabulary => ({}))
  const { SESSION_FORMAT_VERSION: version, KNOWN_SESSION_EVENT_TYPES: known } = vocabulary
  return version === undefined || !known ? undefined : { version, known }
}

function featuresOf(ctx: HostContext, host: Host | undefined): Feature[] {
  const blocked = { message: NO_REGISTRY }
  const limits = host?.limits ?? { keepId: blocked, remove: blocked, unarchive: blocked }
  return [
    { name: 'copy', reason: host ? undefined : NO_REGISTRY },
    { name: 'keepId', reason: limits.keepId?.message },
    { name: 'unarchive', reason: limits.unarchive?.message },
    { name: 'remove', reason: limits.remove?.message },
    { name: 'repairStore', reason: fileStoreOf(ctx) ? undefined : NO_FILES },
  ]
}

/** A loaded conversation has its title in memory, and its log may be in the middle of a write. */
const isPassing = (host: Host | undefined, { code, sessionId }: Finding) =>
  ['title-missing', 'torn-tail', 'log-missing', 'log-empty'].includes(code) &&
  sessionId !== undefined &&
  !!host?.isLoaded(sessionId)

/** The command's findings, read while DSH runs. Needs none of the host's services. */
export async function checkRunningHost(ctx: HostContext, options: ExamineOptions): Promise<CheckResult> {
  const site = await siteOfHost(ctx)
  const hostTypes = await hostTypesOf(ctx)
  // An operation under way looks like an interrupted one. Where there has never been one, no lock file is made.
  const unlock = (await exists(placesIn(site.home).lock)) ? await lockHome(site.home, options) : undefined
  const { findings: all, logs } = await examine(site, { ...options, hostTypes }).finally(unlock)
  const host = hasRegistry(ctx) ? new Host(ctx) : undefined
  const findings = all.filter((finding) => !isPassing(host, finding))
  const command = findings.some(isRepairable)
    ? commandFor(site, ...(options.deep ? ['--deep'] : []), '--fix')
    : undefined
  return { findings, logs, features: featuresOf(ctx, host), command }
}

import {
  connectLogFormat,
  connectPersistence,
  connectStore,
  hasRegistry,
  homeOf,
  Host,
  service,
  type HostContext,
} from '@dsh-housekeeping/core/host'
import { siteOf, type Site } from '@dsh-housekeeping/core/site'
import { uncheckedBy } from '@dsh-housekeeping/core/verdict'
import { commandFor, isRepairable } from '../check/command.ts'
import type { ExamineOptions } from '../check/examine.ts'
import { examineLive } from '../check/live.ts'
import type { CheckResult, Feature, Finding } from '../protocol.ts'
import { why } from '../wording.ts'

const fileStoreOf = (ctx: HostContext) =>
  service(ctx, 'sessionPersistence') ? connectStore(ctx, connectPersistence(ctx), () => undefined).files : undefined

/** The host knows where its store is, whatever the settings files seem to say. */
export function siteOfHost(ctx: HostContext): Promise<Site> {
  const files = fileStoreOf(ctx)
  return siteOf(homeOf(ctx), { storeRoot: files?.root, encoding: files?.encoding })
}

function featuresOf(ctx: HostContext, host: Host | undefined): Feature[] {
  const blocked = why('registry-unloaded')
  const limits = host?.limits ?? { keepId: blocked, remove: blocked, unarchive: blocked }
  return [
    { name: 'copy', reason: host ? undefined : blocked },
    { name: 'keepId', reason: limits.keepId },
    { name: 'unarchive', reason: limits.unarchive },
    { name: 'remove', reason: limits.remove },
    { name: 'repairStore', reason: fileStoreOf(ctx) ? undefined : why('store-unchecked') },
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
  const dsh = (await connectLogFormat(ctx).catch(() => {}))?.dsh
  const { findings: all, logs } = await examineLive(site, { ...options, dsh })
  const host = hasRegistry(ctx) ? new Host(ctx) : undefined
  const findings = all.filter((finding) => !isPassing(host, finding))
  const command = findings.some(isRepairable)
    ? commandFor(site, ...(options.deep ? ['--deep'] : []), '--fix')
    : undefined
  return {
    findings,
    logs,
    features: featuresOf(ctx, host),
    command,
    unchecked: options.deep ? uncheckedBy(dsh) : undefined,
  }
}

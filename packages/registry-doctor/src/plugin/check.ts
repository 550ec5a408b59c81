import { hasRegistry, Host, type HostContext } from '@dsh-housekeeping/core/host'
import { liveRows } from '@dsh-housekeeping/core/registry'
import type { Site } from '@dsh-housekeeping/core/site'
import { uncheckedBy } from '@dsh-housekeeping/core/verdict'
import { commandFor, isRepairable, requestFlags } from '../check/command.ts'
import { currentRuntime } from '../check/shell.ts'
import type { ExamineOptions } from '../check/examine.ts'
import { folderResolver } from '../check/folders.ts'
import { examineLive } from '../check/live.ts'
import { isFault, type CheckResult, type Feature, type Finding } from '../protocol.ts'
import { readRegistry } from '../registry/read.ts'
import { why } from '../wording.ts'
import { isReplaceable } from './repair-logs.ts'
import { fileStoreOf, judgesOfHost, siteOfHost } from './site.ts'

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

/** DSH resolves each conversation's folder once, at its start, and goes on hiding those whose folder was absent. */
async function hiddenMembers(host: Host, { registryFile: file }: Site): Promise<Finding[]> {
  const stored = await readRegistry(file)
  const shown = new Set(host.registry.workspaces().flatMap(({ sessionIds }) => sessionIds))
  const resolve = folderResolver()
  const findings: Finding[] = []
  for (const { path, sessionIds } of stored.state === 'read' ? liveRows(stored.registry).values() : []) {
    for (const sessionId of sessionIds.filter((id) => !shown.has(id))) {
      const header = host.registry.knownHeader(sessionId)
      if (header?.cwd === undefined || (await resolve(header.cwd)) !== path) continue
      const title = host.titles.cached(header)?.title
      findings.push({
        code: 'members-hidden',
        severity: 'notice',
        file,
        sessionId,
        title,
        detail: path,
        fix: 'regroup',
      })
    }
  }
  return findings
}

/**
 * The command's findings, read while DSH runs. Needs none of the host's services. `suspects` are the sessions in which
 * a check has found a fault. Every later check reads them, so that a quick one does not call them sound.
 */
export async function checkRunningHost(
  ctx: HostContext,
  options: ExamineOptions,
  suspects: Set<string>,
): Promise<CheckResult> {
  const [site, judges] = [await siteOfHost(ctx), await judgesOfHost(ctx)]
  const full = options.full || (!options.deep && suspects.size > 0)
  const examined = await examineLive(site, { ...options, ...judges, full, suspects, isRunning: true })
  const host = hasRegistry(ctx) ? new Host(ctx) : undefined
  const findings = examined.findings.filter((finding) => !isPassing(host, finding))
  if (host) findings.push(...(await hiddenMembers(host, site)))
  for (const { sessionId } of findings.filter(isFault)) if (sessionId !== undefined) suspects.add(sessionId)
  const canReplace = host !== undefined && !host.limits.keepId
  const repairable = new Set(
    [...examined.inPlace].flatMap(([id, plan]) => (canReplace && isReplaceable(plan) ? id : [])),
  )
  const needsTerminal = (finding: Finding) =>
    isRepairable(finding) && !(host && finding.fix === 'finish-operation') && !repairable.has(finding.sessionId!)
  const depth = options.deep || suspects.size > 0 ? ['--deep'] : []
  const requests = requestFlags(findings).map(([fix, flags]) => [fix, commandFor(site, '--fix', ...flags)])
  return {
    findings,
    logs: examined.logs,
    features: featuresOf(ctx, host),
    unchecked: examined.unchecked,
    canReadWhole: !!judges.reader && !!uncheckedBy(judges.dsh),
    repairable: [...repairable],
    presets: judges.presets,
    needsTerminal: findings.some(needsTerminal),
    command: findings.some(isRepairable) ? commandFor(site, ...depth, '--fix') : undefined,
    requestCommands: Object.fromEntries(requests),
    isPowerShell: currentRuntime().isPowerShell,
  }
}

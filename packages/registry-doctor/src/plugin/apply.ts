// The repairs that are safe while DSH runs, because they go through its own services.
import { messageOf, pace, reasonOf } from '@dsh-housekeeping/core/base'
import { Host, type HostContext } from '@dsh-housekeeping/core/host'
import { Journal, operate } from '@dsh-housekeeping/core/operation'
import type { Placement } from '@dsh-housekeeping/core/registry'
import { isTopLevel } from '@dsh-housekeeping/core/session-log'
import { folderResolver } from '../check/folders.ts'
import { PLUGIN, type ApplyResult, type OnlineFix } from '../protocol.ts'
import type { ScanOptions } from '../store/survey.ts'
import { why } from '../wording.ts'
import { rebuildTitles } from './titles.ts'

function regroup(host: Host, { signal }: ScanOptions): Promise<ApplyResult> {
  return operate(host, { plugin: PLUGIN, signal }, async (operation) => {
    const catalog = await host.store.catalog()
    const resolve = folderResolver()

    const workspaces = new Map(host.registry.workspaces().map(({ id, path }) => [path, id]))
    const grouped = new Set(host.registry.workspaces().flatMap(({ sessionIds }) => sessionIds))
    const failed: ApplyResult['failed'] = []
    const joining: { placement: Placement; createdAt: number }[] = []
    for (const sessionId of catalog.ids().filter((id) => !grouped.has(id))) {
      await pace(signal)
      try {
        const header = catalog.get(sessionId)?.header
        if (header?.cwd === undefined || !isTopLevel(header)) continue
        const workspaceId = workspaces.get((await resolve(header.cwd)) ?? '')
        if (workspaceId === undefined) continue
        await host.registry.remember(header)
        joining.push({ placement: { sessionId, workspaceId }, createdAt: header.createdAt })
      } catch (error) {
        failed.push({ sessionId, message: messageOf(error), reason: reasonOf(error) })
      }
    }
    // Each joins at the top, so the newest ends up first.
    const placements = joining.sort((left, right) => left.createdAt - right.createdAt).map(({ placement }) => placement)
    // A member that was only hidden is back in its place now. Only a write tells the tabs.
    const returned = new Set<string>()
    for (const workspace of host.registry.workspaces()) {
      const members = workspace.sessionIds.filter((id) => !grouped.has(id))
      for (const id of members) returned.add(id)
      if (members.length > 0) await workspace.setTitle(workspace.title)
    }
    const missing = placements.filter(({ sessionId }) => !returned.has(sessionId))
    if (missing.length > 0) await operation.apply({ kind: 'regroup', placements: missing })
    return { applied: placements.length, failed }
  })
}

/** Every operation starts by ending the unfinished ones. */
async function finishOperations(host: Host, { signal }: ScanOptions): Promise<ApplyResult> {
  const unfinished = async () => (await new Journal(host.home).unfinished()).filter(({ entry }) => entry)
  const before = await unfinished()
  const left = await operate(host, { plugin: PLUGIN, signal }, unfinished)
  const failed = left.map(({ path, entry }) => ({
    sessionId: [...entry!.removed, ...entry!.added][0]?.id ?? '',
    message: why('operation-stuck', { path }).message,
    reason: why('operation-stuck', { path }),
  }))
  return { applied: Math.max(0, before.length - left.length), failed }
}

const FIXERS = { regroup, 'rebuild-title': rebuildTitles, 'finish-operation': finishOperations }

export const applyFix = (ctx: HostContext, fix: OnlineFix, options: ScanOptions): Promise<ApplyResult> =>
  FIXERS[fix](new Host(ctx), options)

import { namesIn, report } from '@dsh-housekeeping/core/base'
import { deferred, mountRoutes, type HostContext } from '@dsh-housekeeping/core/plugin'
import { addPromptSection, listen, protectFile, registerTools } from '@dsh-housekeeping/core/sandbox'
import { trace } from './debug.ts'
import type { FolderMove } from './groups/moves.ts'
import type { GroupsRequest } from './groups/restore.ts'
import { readGroupsQuietly } from './groups/store.ts'
import { describeGroup } from './prompt.ts'
import { PLUGIN, ROUTES } from './protocol.ts'
import { createRuntime, type Config } from './runtime.ts'
import { defineTools, NEEDING_A_GROUP } from './tools/define.ts'

trace('module evaluated')

export const name = `dsh-housekeeping-${PLUGIN}`

function mount(ctx: HostContext, config: Config): void {
  const runtime = createRuntime(ctx, config, () => reconsiderTools())
  const started = deferred(ctx, PLUGIN, async () => (await import('./start.ts')).start(runtime))
  const reconsiderTools = registerTools(ctx, defineTools(runtime, started), {
    withheld: () => (readGroupsQuietly(runtime.groupFile)?.length === 0 ? NEEDING_A_GROUP : []),
    trace,
  })
  addPromptSection(ctx, 'WORKSPACE_MERGE_GROUPS', (agent) => describeGroup(runtime, agent))
  protectFile(ctx, runtime.grantFile, 'Only the user changes this file, in Settings → Groups.')
  mountRoutes(ctx, PLUGIN, ROUTES, started)
  listen(ctx, 'dsh-housekeeping/folder-moved', async (move: FolderMove) => (await started()).followFolder(move))
  listen(ctx, 'dsh-housekeeping/groups', async (request: GroupsRequest) => (await started()).answerGroups(request))
  // After a crash the projects may be half changed, which cannot wait. `deferred` reports a failure.
  namesIn(runtime.pendingFolder)
    .then((marks) => (marks.length > 0 ? started() : undefined))
    .catch(() => {})
}

export function apply(ctx: HostContext, config?: Config | null): void {
  trace('apply')
  try {
    mount(ctx, config ?? {})
  } catch (error) {
    report(`${PLUGIN} did not start; check that its storePath is a path`, error)
  }
}

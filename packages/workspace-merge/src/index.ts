import { report } from '@dsh-housekeeping/core/base'
import { deferred, mountRoutes, type HostContext } from '@dsh-housekeeping/core/plugin'
import { addPromptSection, listen, registerTools } from '@dsh-housekeeping/core/sandbox'
import { forgetOldChanges } from './change/undo-record.ts'
import { trace } from './debug.ts'
import type { FolderMove, GroupsRequest } from './groups/requests.ts'
import { describeGroups } from './prompt.ts'
import { PLUGIN, ROUTES } from './protocol.ts'
import { createRuntime, type Config } from './runtime.ts'
import { tools } from './tools/index.ts'

trace('module evaluated')

export const name = `dsh-housekeeping-${PLUGIN}`

export function apply(ctx: HostContext, config?: Config | null): void {
  trace('apply')
  try {
    const runtime = createRuntime(ctx, config ?? {})
    registerTools(ctx, tools(runtime), trace)
    addPromptSection(ctx, 'WORKSPACE_MERGE_GROUPS', () => describeGroups(runtime.groupFile))
    const started = deferred(ctx, PLUGIN, async () => ({ routes: (await import('./routes.ts')).routes(runtime) }))
    mountRoutes(ctx, PLUGIN, ROUTES, started)
    const requests = () => import('./groups/requests.ts')
    listen(ctx, 'dsh-housekeeping/folder-moved', async (move: FolderMove) =>
      (await requests()).followFolder(runtime, move),
    )
    listen(ctx, 'dsh-housekeeping/groups', async (request: GroupsRequest) =>
      (await requests()).answerGroups(runtime, request),
    )
    forgetOldChanges(runtime).catch((error: unknown) => report('old ws_undo records were not removed', error))
  } catch (error) {
    report(`${PLUGIN} did not start; check that its storePath is a path`, error)
  }
}

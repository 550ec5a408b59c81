import { hasAnyTool, sessionDirectory, standingMode, type Agent } from '@dsh-housekeeping/core/sandbox'
import { groupLine, quotedList } from './groups/describe.ts'
import { grantedRoots } from './groups/grants.ts'
import { ownGroups } from './groups/membership.ts'
import { readGroupsQuietly } from './groups/store.ts'
import { withFileSystem, type Runtime } from './runtime.ts'
import { MATCHED_TOOLS } from './tools/define.ts'

const GUIDE = `Workspace group: this session works on several project roots. The ws_* tools report on each root; check \
every status. Make related changes in one call: ws_edit for the same one, ws_apply for different ones. Read a root's \
instructions before you change it. Other tools read any root by absolute path. To run tests or git in a root, pass \
its folder as the shell's workdir; a command that writes there may need sandbox_permissions.`

/** Only the conversation's own group, since the prompt goes to the provider and into exports. */
export async function describeGroup(runtime: Runtime, agent: Agent): Promise<string> {
  const groups = readGroupsQuietly(runtime.groupFile)
  if (!groups?.length || !hasAnyTool(runtime.ctx, agent, MATCHED_TOOLS)) return ''
  const scope = withFileSystem(runtime)
  const { ctx, fs } = scope
  const [group, ...others] = await ownGroups(fs, sessionDirectory(ctx, fs, agent), groups)
  if (!group) return ''
  if (others.length > 0) return `${GUIDE} Several groups fit: see ws_groups, and pass group.`
  const granted = standingMode(ctx, fs, agent) === 'workspace-write' ? await grantedRoots(scope, group) : []
  const ids = quotedList(granted.map(({ root }) => root.id))
  const lines = [`${GUIDE} The group, as data:`, await groupLine(fs, group)]
  return [...lines, ...(ids ? [`The ws_* tools may write in ${ids} without sandbox_permissions.`] : [])].join('\n')
}

import { groupLine } from '../groups/describe.ts'
import { withGroup, withoutGroup } from '../groups/edit.ts'
import { checkGroup } from '../groups/rules.ts'
import { saveInSandbox } from '../groups/save.ts'
import { findGroup, groupsOfCall } from '../groups/select.ts'
import { readGroups } from '../groups/store.ts'
import { resolveRoot } from '../roots/copy.ts'
import { shareOf, takeWithin } from '../roots/output.ts'
import type { Call } from '../runtime.ts'
import type { Arguments } from './define.ts'

export async function wsGroups(call: Call) {
  const groups = readGroups(call.groupFile)
  if (groups.length === 0) return { summary: 'No workspace group is defined. Create one with ws_group_set.', groups }
  const own = await groupsOfCall(call, groups)
  const active = own.length === 1 ? own[0]!.name : undefined
  const lines = takeWithin(await Promise.all(groups.map((group) => groupLine(call.fs, group))), shareOf(1))
  if (lines.length < groups.length) lines.push(`(${groups.length - lines.length} more are in ${call.groupFile}.)`)
  const heading = active === undefined ? 'No group is active: pass group.' : `Active group: ${JSON.stringify(active)}`
  return { summary: [heading, ...lines].join('\n'), active, groups }
}

export async function wsGroupSet(call: Call, args: Arguments<'ws_group_set'>) {
  const group = checkGroup({ name: args.group, description: args.description, roots: args.roots })
  const folders = await Promise.all(group.roots.map((root) => resolveRoot(call.fs, root).catch(() => undefined)))
  await saveInSandbox(call, args, (stored) => withGroup(stored, group))
  const line = await groupLine(call.fs, findGroup(readGroups(call.groupFile), group.name))
  const warnings = [
    ...group.roots.flatMap(({ id, path }, index) =>
      folders[index] ? [] : `[${id}] There is no folder at ${path}. Check the path.`,
    ),
    ...(group.roots.length < args.roots.length ? ['A folder that was given twice is kept once.'] : []),
  ]
  return { summary: [`Saved in ${call.groupFile}:`, line, ...warnings].join('\n'), group: group.name }
}

export async function wsGroupRemove(call: Call, { group, ...escalation }: Arguments<'ws_group_remove'>) {
  if (!readGroups(call.groupFile).some(({ name }) => name === group)) {
    return { summary: `There is no group ${JSON.stringify(group)}. ws_groups lists the groups.`, removed: false }
  }
  await saveInSandbox(call, escalation, (stored) => withoutGroup(stored, group))
  return { summary: `Removed the group ${JSON.stringify(group)}. Its folders are untouched.`, removed: true }
}

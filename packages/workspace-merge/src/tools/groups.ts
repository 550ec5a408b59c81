import { withGroup, withoutGroup } from '../groups/edit.ts'
import { checkGroup } from '../groups/rules.ts'
import { candidateGroups, findGroup } from '../groups/select.ts'
import { readGroups, saveInSandbox } from '../groups/store.ts'
import { groupLine, quotedList } from '../groups/wording.ts'
import { resolveRoot } from '../roots/copy.ts'
import { shareOf, takeWithin } from '../roots/output.ts'
import { defineTool } from './define.ts'
import { listOf, objectOf, requiredText, text } from './schemas.ts'

const ROOTS = {
  ...listOf({
    id: { ...requiredText, description: 'A short name, such as "pc".' },
    path: { ...requiredText, description: 'Absolute, or starting with ~.' },
    label: text,
    readOnly: { type: 'boolean', description: 'Never write to this root. Lift it only if the user asks.' },
  }),
  required: true,
} as const

export const wsGroups = defineTool({
  name: 'ws_groups',
  description: 'List the workspace groups, their roots, and the group that is active for this session.',
  parameters: {},
  output: {
    schema: objectOf({
      summary: requiredText,
      active: text,
      groups: { ...listOf({ name: requiredText, description: text, roots: ROOTS }), required: true },
    }),
  },
  async run(call) {
    const groups = readGroups(call.groupFile)
    if (groups.length === 0) return { summary: 'No workspace group is defined. Create one with ws_group_set.', groups }
    const candidates = await candidateGroups(call, groups)
    const active = candidates.length === 1 ? candidates[0]!.name : undefined
    const lines = takeWithin(groups.map(groupLine), shareOf(1))
    if (lines.length < groups.length) lines.push(`(${groups.length - lines.length} more are in ${call.groupFile}.)`)
    const heading = active === undefined ? 'No group is active: pass group.' : `Active group: ${JSON.stringify(active)}`
    return { summary: [heading, ...lines].join('\n'), active, groups }
  },
})

export const wsGroupSet = defineTool({
  name: 'ws_group_set',
  description:
    'Create a workspace group or replace its roots. The first root is the baseline of ws_diff. A description, label or readOnly that is left out keeps its value. No project file is touched.',
  parameters: { group: requiredText, roots: ROOTS, description: text },
  writes: true,
  output: { schema: objectOf({ summary: requiredText, group: requiredText }) },
  async run(call, args) {
    const group = checkGroup({ name: args.group, description: args.description, roots: args.roots })
    const folders = await Promise.all(group.roots.map((root) => resolveRoot(call.fs, root).catch(() => undefined)))
    await saveInSandbox(call, args, (stored) => withGroup(stored, group))
    const saved = findGroup(readGroups(call.groupFile), group.name)
    const warnings = group.roots.flatMap(({ id, path }, index) =>
      folders[index] ? [] : `[${id}] There is no folder at ${path}. Check the path.`,
    )
    return { summary: [`Saved in ${call.groupFile}:`, groupLine(saved), ...warnings].join('\n'), group: group.name }
  },
})

export const wsGroupRemove = defineTool({
  name: 'ws_group_remove',
  description: 'Remove a workspace group. No project file is touched.',
  parameters: { group: requiredText },
  writes: true,
  output: { schema: objectOf({ summary: requiredText, removed: { type: 'boolean', required: true } }) },
  async run(call, { group, ...escalation }) {
    const names = readGroups(call.groupFile).map(({ name }) => name)
    if (!names.includes(group)) {
      return {
        summary: `There is no group ${JSON.stringify(group)}. The groups are: ${quotedList(names) || 'none'}.`,
        removed: false,
      }
    }
    await saveInSandbox(call, escalation, (stored) => withoutGroup(stored, group))
    return { summary: `Removed the group ${JSON.stringify(group)}. Its folders are untouched.`, removed: true }
  },
})

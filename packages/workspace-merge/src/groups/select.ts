import { Refusal } from '@dsh-housekeeping/core/base'
import { sessionDirectory } from '@dsh-housekeeping/core/sandbox'
import type { Group, Root } from '../protocol.ts'
import type { Call } from '../runtime.ts'
import { quotedList } from './describe.ts'
import { ownGroups } from './membership.ts'
import { readGroups } from './store.ts'

export interface Selection {
  /** All that are defined. */
  groups: Group[]
  group: Group
  /** In the group's order. */
  roots: Root[]
}

export function findGroup(groups: readonly Group[], name: string): Group {
  const group = groups.find((candidate) => candidate.name === name)
  if (group) return group
  throw new Refusal(404, 'unknown-group', `There is no group "${name}". ws_groups lists the groups.`)
}

export const groupsOfCall = ({ ctx, fs, exec }: Call, groups: readonly Group[]): Promise<Group[]> =>
  ownGroups(fs, sessionDirectory(ctx, fs, exec.agent), groups)

async function activeGroup(call: Call, groups: readonly Group[]): Promise<Group> {
  const own = await groupsOfCall(call, groups)
  if (own.length === 1) return own[0]!
  const message =
    own.length === 0
      ? "This conversation's directory is in no group, so nothing was done. For this directory, use the ordinary file tools. If the user means a group, pass its name as group; ws_groups lists them."
      : `This conversation's directory does not single out a group. Pass group: one of ${quotedList(own.map(({ name }) => name))}.`
  throw new Refusal(400, 'undecided-group', message)
}

export async function select(call: Call, wanted: { group?: string | undefined; roots?: string[] }): Promise<Selection> {
  const groups = readGroups(call.groupFile)
  if (groups.length === 0) {
    const message = 'No workspace group is defined. Create one with ws_group_set, or in Settings → Groups.'
    throw new Refusal(404, 'no-groups', message)
  }
  const group = wanted.group ? findGroup(groups, wanted.group) : await activeGroup(call, groups)
  const ids = group.roots.map(({ id }) => id)
  if (ids.length === 0) throw new Refusal(400, 'no-roots', `The group "${group.name}" has no roots. Add some first.`)
  const chosen = wanted.roots?.length ? wanted.roots : ids
  const unknown = [...new Set(chosen)].filter((id) => !ids.includes(id))
  if (unknown.length > 0) {
    const message = `The group "${group.name}" has no root ${quotedList(unknown)}. Its roots are ${quotedList(ids)}.`
    throw new Refusal(404, 'unknown-root', message)
  }
  return { groups, group, roots: group.roots.filter(({ id }) => chosen.includes(id)) }
}

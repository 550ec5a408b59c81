import { Refusal } from '@dsh-housekeeping/core/base'
import { sessionDirectory } from '@dsh-housekeeping/core/sandbox'
import type { Group, Root } from '../protocol.ts'
import type { Call } from '../runtime.ts'
import { readGroups } from './store.ts'
import { quotedList } from './wording.ts'

export interface Selection {
  group: Group
  /** In the group's order. */
  roots: Root[]
}

const namesOf = (groups: readonly Group[]) => quotedList(groups.map(({ name }) => name))

export function findGroup(groups: readonly Group[], name: string): Group {
  const group = groups.find((candidate) => candidate.name === name)
  if (group) return group
  throw new Refusal(404, 'unknown-group', `There is no group "${name}". The groups are: ${namesOf(groups) || 'none'}.`)
}

/** The groups with the deepest root that holds the conversation's directory; all of them if none does. */
export async function candidateGroups(call: Call, groups: readonly Group[]): Promise<readonly Group[]> {
  if (groups.length < 2) return groups
  const { fs } = call
  const directory = sessionDirectory(call.ctx, fs, call.exec)
  if (directory === undefined) return groups
  const here = await fs.resolve(directory)
  async function depthOf({ path }: Root): Promise<number> {
    const root = await fs.resolve(path).catch(() => undefined)
    return root && fs.contains(root, here) ? fs.processPath(root).length : 0
  }
  const depths = await Promise.all(
    groups.map(async ({ roots }) => Math.max(0, ...(await Promise.all(roots.map(depthOf))))),
  )
  const deepest = Math.max(...depths)
  return groups.filter((_, index) => depths[index] === deepest)
}

async function activeGroup(call: Call, groups: readonly Group[]): Promise<Group> {
  const candidates = await candidateGroups(call, groups)
  if (candidates.length === 1) return candidates[0]!
  const message = `This conversation's directory does not single out a group. Pass group: one of ${namesOf(candidates)}.`
  throw new Refusal(400, 'undecided-group', message)
}

export async function select(call: Call, wanted: { group?: string; roots?: string[] }): Promise<Selection> {
  const groups = readGroups(call.groupFile)
  if (groups.length === 0) {
    const message = 'No workspace group is defined. Create one with ws_group_set, or in Settings → Workspace groups.'
    throw new Refusal(404, 'no-groups', message)
  }
  const group = wanted.group ? findGroup(groups, wanted.group) : await activeGroup(call, groups)
  const ids = group.roots.map(({ id }) => id)
  if (ids.length === 0) throw new Refusal(400, 'no-roots', `The group "${group.name}" has no roots. Add some first.`)
  const chosen = wanted.roots?.length ? wanted.roots : ids
  const unknown = chosen.filter((id) => !ids.includes(id))
  if (unknown.length > 0) {
    const message = `The group "${group.name}" has no root ${quotedList(unknown)}. Its roots are ${quotedList(ids)}.`
    throw new Refusal(404, 'unknown-root', message)
  }
  return { group, roots: group.roots.filter(({ id }) => chosen.includes(id)) }
}

import { Refusal } from '@dsh-housekeeping/core/base'
import { jsonRoute, taskRoutes, type Routes } from '@dsh-housekeeping/core/http'
import { resolveFolder } from '@dsh-housekeeping/core/registry'
import { hash } from 'node:crypto'
import { homedir } from 'node:os'
import * as z from '@dsh-housekeeping/core/schema'
import { importCodeWorkspace } from './groups/code-workspace.ts'
import { withGroup, withoutGroup } from './groups/edit.ts'
import { checkGroup } from './groups/rules.ts'
import { readGroups, saveAsOwner } from './groups/store.ts'
import type { Group, GroupList, ROUTES, SaveRequest } from './protocol.ts'
import type { Runtime } from './runtime.ts'

const seenGroup = z.object({ name: z.string(), revision: z.string() })
const root = z.object({
  id: z.string(),
  path: z.string(),
  label: z.optional(z.string()),
  readOnly: z.optional(z.boolean()),
})
const saveRequest = z.object({
  group: z.object({ name: z.string(), description: z.optional(z.string()), roots: z.array(root) }),
  replaces: z.optional(seenGroup),
})

const revisionOf = (group: Group): string => hash('sha256', JSON.stringify(group))

function requireUnchanged(groups: Group[], seen: z.infer<typeof seenGroup>): void {
  if (groups.some((group) => group.name === seen.name && revisionOf(group) === seen.revision)) return
  throw new Refusal(409, 'group-changed', `The group "${seen.name}" has changed meanwhile. Open it again.`)
}

async function listGroups({ groupFile }: Runtime): Promise<GroupList> {
  const groups = readGroups(groupFile)
  const paths = [...new Set(groups.flatMap(({ roots }) => roots.map(({ path }) => path)))]
  const folders = await Promise.all(paths.map((path) => resolveFolder(path).catch(() => undefined)))
  return {
    file: groupFile,
    home: homedir(),
    groups: groups.map((group) => ({ ...group, revision: revisionOf(group) })),
    missing: paths.filter((_, index) => folders[index] === undefined),
  }
}

async function saveGroup(runtime: Runtime, { group: draft, replaces }: SaveRequest): Promise<GroupList> {
  const group = checkGroup(draft)
  await saveAsOwner(runtime, (text, groups) => {
    if (replaces) requireUnchanged(groups, replaces)
    if (group.name !== replaces?.name && groups.some(({ name }) => name === group.name)) {
      throw new Refusal(409, 'group-exists', `There is already a group "${group.name}". Choose another name.`)
    }
    return withGroup(text, group, replaces?.name)
  })
  return listGroups(runtime)
}

async function removeGroup(runtime: Runtime, seen: z.infer<typeof seenGroup>): Promise<GroupList> {
  await saveAsOwner(runtime, (text, groups) => {
    requireUnchanged(groups, seen)
    return withoutGroup(text, seen.name)
  })
  return listGroups(runtime)
}

/** What Settings calls. */
export function routes(runtime: Runtime): Routes<typeof ROUTES> {
  const common = { failureCode: 'groups-failed', bodyLimit: 256 * 2 ** 10 }
  return {
    ...taskRoutes,
    groups: jsonRoute({ ...common, input: z.object({}), handle: () => listGroups(runtime) }),
    save: jsonRoute({ ...common, input: saveRequest, handle: (request) => saveGroup(runtime, request) }),
    remove: jsonRoute({ ...common, input: seenGroup, handle: (seen) => removeGroup(runtime, seen) }),
    import: jsonRoute({
      ...common,
      input: z.object({ path: z.string() }),
      handle: ({ path }) => importCodeWorkspace(path),
    }),
  }
}

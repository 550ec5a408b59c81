import { Refusal } from '@dsh-housekeeping/core/base'
import { jsonRoute, taskRoutes, type Routes } from '@dsh-housekeeping/core/http'
import { resolveFolder } from '@dsh-housekeeping/core/registry'
import { hasAnyTool, loadedAgent, sessionDirectory } from '@dsh-housekeeping/core/sandbox'
import { hash } from 'node:crypto'
import { homedir } from 'node:os'
import * as z from '@dsh-housekeeping/core/schema'
import { importCodeWorkspace } from './groups/code-workspace.ts'
import { withGroup, withoutGroup } from './groups/edit.ts'
import { grantedRoots, setGrant } from './groups/grants.ts'
import { ownGroups } from './groups/membership.ts'
import { checkGroup } from './groups/rules.ts'
import { saveAsOwner } from './groups/save.ts'
import { readGroups, readGroupsQuietly } from './groups/store.ts'
import type { Group, GroupList, ListedGroup, ROUTES, SaveRequest } from './protocol.ts'
import { resolveRoot } from './roots/copy.ts'
import { withFileSystem, type Runtime } from './runtime.ts'
import { MATCHED_TOOLS } from './tools/define.ts'
import { because } from './wording/index.ts'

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

type Seen = z.infer<typeof seenGroup>

const revisionOf = (group: Group): string => hash('sha256', JSON.stringify(group))

function requireUnchanged(groups: Group[], { name, revision }: Seen): Group {
  const group = groups.find((stored) => stored.name === name && revisionOf(stored) === revision)
  if (!group) throw new Refusal(409, 'group-changed', because('group-changed', { name }))
  return group
}

async function listGroups(runtime: Runtime, groups = readGroups(runtime.groupFile)): Promise<GroupList> {
  const paths = [...new Set(groups.flatMap(({ roots }) => roots.map(({ path }) => path)))]
  const folders = await Promise.all(paths.map((path) => resolveFolder(path).catch(() => undefined)))
  async function listed(group: Group): Promise<ListedGroup> {
    const granted = await grantedRoots(withFileSystem(runtime), group)
    return { ...group, revision: revisionOf(group), granted: granted.map((one) => one.root.id) }
  }
  return {
    file: runtime.groupFile,
    home: homedir(),
    groups: await Promise.all(groups.map(listed)),
    missing: paths.filter((_, index) => folders[index] === undefined),
  }
}

/** The groups that a conversation's tools would use. `cwd` serves while it is not loaded. */
async function activeGroups(runtime: Runtime, { sessionId, cwd }: { sessionId: string; cwd: string }) {
  const groups = readGroupsQuietly(runtime.groupFile) ?? []
  if (groups.length === 0) return listGroups(runtime, groups)
  const { ctx, fs } = withFileSystem(runtime)
  const agent = loadedAgent(ctx, sessionId)
  if (agent && !hasAnyTool(ctx, agent, MATCHED_TOOLS)) return listGroups(runtime, [])
  return listGroups(runtime, await ownGroups(fs, agent ? sessionDirectory(ctx, fs, agent) : cwd, groups))
}

async function saveGroup(runtime: Runtime, { group: draft, replaces }: SaveRequest): Promise<GroupList> {
  const group = checkGroup(draft, { distinct: true })
  function update(text: string, groups: Group[]): string {
    if (replaces) requireUnchanged(groups, replaces)
    if (group.name !== replaces?.name && groups.some(({ name }) => name === group.name)) {
      throw new Refusal(409, 'group-exists', because('group-exists'))
    }
    return withGroup(text, group, replaces?.name)
  }
  await saveAsOwner(runtime, update, replaces && { from: replaces.name, to: group.name })
  return listGroups(runtime)
}

async function removeGroup(runtime: Runtime, seen: Seen): Promise<GroupList> {
  await saveAsOwner(runtime, (text, groups) => withoutGroup(text, requireUnchanged(groups, seen).name))
  return listGroups(runtime)
}

async function grant(runtime: Runtime, { allowed, ...seen }: Seen & { allowed: boolean }): Promise<GroupList> {
  await runtime.exclusively(async () => {
    if (!allowed) return setGrant(runtime, seen.name, [])
    const { fs } = withFileSystem(runtime)
    const writable = requireUnchanged(readGroups(runtime.groupFile), seen).roots.filter(({ readOnly }) => !readOnly)
    const folders = await Promise.all(writable.map((one) => resolveRoot(fs, one)))
    return setGrant(
      runtime,
      seen.name,
      folders.flatMap((folder) => (folder ? fs.processPath(folder) : [])),
    )
  })
  return listGroups(runtime)
}

/** What Settings and a conversation's header call. */
export function routes(runtime: Runtime): Routes<typeof ROUTES> {
  const common = { failureCode: 'groups-failed', bodyLimit: 256 * 2 ** 10 }
  return {
    ...taskRoutes,
    groups: jsonRoute({ ...common, input: z.object({}), handle: () => listGroups(runtime) }),
    save: jsonRoute({ ...common, input: saveRequest, handle: (request) => saveGroup(runtime, request) }),
    remove: jsonRoute({ ...common, input: seenGroup, handle: (seen) => removeGroup(runtime, seen) }),
    grant: jsonRoute({
      ...common,
      input: z.extend(seenGroup, { allowed: z.boolean() }),
      handle: (request) => grant(runtime, request),
    }),
    active: jsonRoute({
      ...common,
      input: z.object({ sessionId: z.string(), cwd: z.string() }),
      handle: (request) => activeGroups(runtime, request),
    }),
    import: jsonRoute({
      ...common,
      input: z.object({ path: z.string() }),
      handle: ({ path }) => importCodeWorkspace(path),
    }),
  }
}

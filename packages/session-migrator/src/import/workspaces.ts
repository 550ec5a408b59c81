// The workspaces and workspace groups that come with conversations.
import { basename, win32 } from 'node:path'
import { reasonOf, report } from '@dsh-housekeeping/core/base'
import type { Catalog, Host, HostContext, Workspace } from '@dsh-housekeeping/core/host'
import type { Reason } from '@dsh-housekeeping/core/wording'
import type { Group } from '../manifest.ts'
import type { Extras } from '../protocol.ts'
import { outranks, restated, type Ledger, type Marks } from '../restore/marks.ts'
import type { Contents } from '../source/contents.ts'
import { why } from '../wording.ts'
import type { Folders } from './folders.ts'

/** A workspace of the input, by its folder here. */
export interface WorkspaceWish {
  source: string
  title: string | undefined
  marks: Marks
  /** It comes although no conversation needs it. */
  isEmpty: boolean
  /** The workspace that is here, when it is to take the title. */
  renames?: Workspace | undefined
}

export interface WorkspacePlan {
  /** In the sidebar's order, if `isOrdered`. */
  wishes: ReadonlyMap<string, WorkspaceWish>
  isOrdered: boolean
  /** With this computer's paths. */
  groups: Group[]
  /** Groups with a root that was not found here. */
  waitingGroups: string[]
}

async function planGroups(groups: readonly Group[], folders: Folders, ledger: Ledger) {
  const found = new Map<string, Group | undefined>()
  for (const group of groups) {
    if (found.get(group.name) || ledger.hadGroup(group.name) || group.roots.length === 0) continue
    const paths = await Promise.all(group.roots.map(({ path }) => folders.pathOf(path)))
    const roots = group.roots.map((root, index) => ({ ...root, path: paths[index]! }))
    found.set(group.name, paths.includes(undefined) ? undefined : { ...group, roots })
  }
  return {
    groups: [...found.values()].filter((group) => group !== undefined),
    waitingGroups: [...found.keys()].filter((name) => !found.get(name)),
  }
}

export async function planWorkspaces(
  { origins }: Contents,
  { folders, ledger, computerId }: { folders: Folders; ledger: Ledger; computerId: string },
  { registry }: Host,
): Promise<WorkspacePlan> {
  const here = new Map(registry.workspaces().map((workspace) => [workspace.path, workspace]))
  const own = origins.find(({ computer }) => computer?.id === computerId)
  const listed = origins.flatMap(({ workspaces }) => workspaces)
  const wishes = new Map<string, WorkspaceWish>()

  for (const { path, title, target } of folders.all) {
    if (target === undefined) continue
    const workspace = here.get(target)
    const backedUp = own?.workspaces.find((one) => one.path === target)?.marks
    const wish = wishes.get(target) ?? {
      source: path,
      title: workspace?.title ?? title,
      marks: workspace ? ledger.workspaceMarks(target, workspace.title, computerId, backedUp) : {},
      isEmpty: false,
    }
    // A workspace that only receives another's conversations keeps its name.
    const isSameOne = !workspace || ledger.hadWorkspace(target) || win32.basename(path) === basename(target)
    for (const theirs of isSameOne ? listed.filter((one) => one.path === path) : []) {
      const wasNeverNamed = wish.title === basename(target) && !wish.marks.title?.rev && !ledger.hadWorkspace(target)
      if (outranks(theirs.marks?.title, wish.marks.title) || wasNeverNamed || !wish.marks.title)
        Object.assign(wish, { title: theirs.title, marks: theirs.marks ?? {} })
      wish.isEmpty ||= !workspace && theirs.sessionIds.length === 0 && !ledger.hadWorkspace(target)
    }
    if (isSameOne) wishes.set(target, { ...wish, renames: workspace?.title === wish.title ? undefined : workspace })
  }
  const groups = origins.flatMap((origin) => origin.groups)
  const ownNames = new Set(own?.groups.map(({ name }) => name))
  const foreign = groups.filter(({ name }) => !ownNames.has(name))
  return { wishes, isOrdered: listed.length > 0, ...(await planGroups(foreign, folders, ledger)) }
}

export const NO_WORKSPACES: WorkspacePlan = { wishes: new Map(), isOrdered: false, groups: [], waitingGroups: [] }

export const extrasOf = ({ wishes, groups }: WorkspacePlan): Extras => ({
  emptyWorkspaces: [...wishes.values()].flatMap(({ isEmpty, source }) => (isEmpty ? source : [])),
  renamedWorkspaces: [...wishes.values()].flatMap(({ renames, title }) =>
    renames ? { from: renames.title, to: title! } : [],
  ),
  groups: groups.map(({ name }) => name),
})

/** Keeps the names of these workspaces, and leaves out all else that no conversation needs. */
export const withoutExtras = ({ wishes, isOrdered }: WorkspacePlan): WorkspacePlan => ({
  ...NO_WORKSPACES,
  isOrdered,
  wishes: new Map([...wishes].flatMap(([path, wish]) => (wish.renames ? [] : [[path, { ...wish, isEmpty: false }]]))),
})

/** What an import did to workspaces. An Undo takes it back, as does a failure. */
export interface WorkspaceChanges {
  made: string[]
  renamed: { id: string; from: string; to: string }[]
}

/** Makes a workspace of each folder that is none. `changes` grows as it goes, so that a failure can be taken back. */
export async function bringWorkspaces(
  { registry }: Host,
  folders: readonly string[],
  { wishes, isOrdered }: WorkspacePlan,
  changes: WorkspaceChanges,
): Promise<Map<string, Workspace>> {
  const workspaces = new Map(registry.workspaces().map((workspace) => [workspace.path, workspace]))
  const empty = [...wishes].flatMap(([path, { isEmpty }]) => (isEmpty ? path : []))
  for (const folder of new Set([...folders, ...empty])) {
    if (workspaces.has(folder)) continue
    workspaces.set(folder, await registry.createWorkspace(folder, wishes.get(folder)?.title))
    changes.made.push(workspaces.get(folder)!.id)
  }
  const ordered = [...wishes.keys()].flatMap((path) => workspaces.get(path)?.id ?? [])
  for (const [index, id] of isOrdered ? [...ordered.entries()].reverse() : [])
    if (changes.made.includes(id)) await registry.orderWorkspace(id, ordered[index + 1])
  for (const { renames, title } of wishes.values()) {
    if (!renames) continue
    changes.renamed.push({ id: renames.id, from: renames.title, to: title! })
    await registry.renameWorkspace(renames, title!)
  }
  return workspaces
}

/** The workspaces that were made and would hold no conversation without these. DSH adds blank ones by itself. */
export function emptied(
  host: Host,
  catalog: Catalog,
  made: readonly string[],
  leaving: ReadonlySet<string>,
): Workspace[] {
  function isBlank(id: string) {
    const header = catalog.listedHeader(id)
    return header ? !catalog.get(id)?.file || host.titles.cached(header)?.blank === true : !catalog.has(id)
  }
  const isEmpty = (workspace: Workspace) =>
    host.registry.storedMembers(workspace).every((id) => leaving.has(id) || isBlank(id))
  return host.registry.workspaces().filter((workspace) => made.includes(workspace.id) && isEmpty(workspace))
}

export async function takeBackWorkspaces(host: Host, { made, renamed }: WorkspaceChanges): Promise<void> {
  const { registry } = host
  if (made.length > 0)
    for (const { id } of emptied(host, await host.store.catalog(), made, new Set())) await registry.removeWorkspace(id)
  for (const { id, from, to } of renamed) {
    const workspace = registry.workspaces().find((one) => one.id === id)
    if (workspace?.title === to) await registry.renameWorkspace(workspace, from)
  }
}

export function keepWorkspaces(ledger: Ledger, { wishes }: WorkspacePlan, workspaces: ReadonlyMap<string, Workspace>) {
  for (const [path, { marks }] of wishes) {
    const title = workspaces.get(path)?.title
    if (title !== undefined) ledger.keepWorkspace(path, restated(marks, { title }))
  }
}

interface GroupsRequest {
  add: Group[]
  file?: string
  added?: string[]
}

/** Hands groups to workspace-merge, one by one, since one that it refuses would stop the others. Never rejects. */
export async function bringGroups(ctx: HostContext, { groups, waitingGroups }: WorkspacePlan) {
  const events = ctx as unknown as { parallel(name: string, request: GroupsRequest): Promise<void> }
  const [added, known, remarks]: [string[], string[], Reason[]] = [[], [], []]
  for (const group of groups) {
    const { name } = group
    const request: GroupsRequest = { add: [group] }
    try {
      await events.parallel('dsh-housekeeping/groups', request)
      if (request.file === undefined) remarks.push(why('group-no-plugin', { name }))
      else known.push(name)
      added.push(...(request.added ?? []))
    } catch (error) {
      report(`the group ${name} was not added`, reasonOf((error as AggregateError).errors?.[0] ?? error).message)
      remarks.push(why('group-refused', { name }))
    }
  }
  return { added, known, remarks: [...remarks, ...waitingGroups.map((name) => why('group-waits', { name }))] }
}

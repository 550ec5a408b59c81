import { segmentsBelow } from '@dsh-housekeeping/core/registry'
import { folderName } from '../folders.ts'
import type { OrganizePlan, PlannedTarget, Stay, WorkspaceName } from '../protocol.ts'
import { isGuess, titleMatcher, type Project } from './title-match.ts'

export interface SurveyedConversation {
  sessionId: string
  title: string
  cwd: string | undefined
  /** `cwd` resolved. Undefined when there is no such folder. */
  folder: string | undefined
  workspace: WorkspaceName | null
}

/** Everything that the plan depends on. Paths are real paths. */
export interface Survey {
  conversations: SurveyedConversation[]
  workspaces: (WorkspaceName & { path: string })[]
  /** The home and temp folders. */
  generic: string[]
  /** Each catch-all folder, with the projects that a conversation there may be about. */
  catchAlls: Map<string, Project[]>
}

export const isInside = (parent: string, path: string): boolean => !!segmentsBelow(parent, path)?.length

const isRoot = (path: string) => /^(\/|[a-z]:[\\/]?|\\\\[^\\]+\\[^\\]+\\?)$/i.test(path)

/** The home folder, the temp folder or a root itself. A folder below one is not. */
export const isGeneric = (generic: readonly string[], folder: string): boolean =>
  isRoot(folder) || generic.some((path) => segmentsBelow(path, folder)?.length === 0)

export function planOrganizing({
  conversations,
  workspaces,
  generic,
  catchAlls,
}: Survey): Omit<OrganizePlan, 'generatedAt'> {
  const matchers = new Map([...catchAlls].map(([folder, projects]) => [folder, titleMatcher(projects)]))
  const registered = new Map(workspaces.map((workspace) => [workspace.path, workspace]))
  const folders = new Set(conversations.flatMap(({ folder }) => folder ?? []))
  const genericFolders = new Set([...folders].filter((folder) => isGeneric(generic, folder)))
  const targets = new Map<string, PlannedTarget>()
  const stays: Stay[] = []

  function destinationOf({
    folder,
    title,
    workspace,
  }: SurveyedConversation): string | Pick<Stay, 'reason' | 'candidates'> {
    if (folder === undefined) return { reason: 'no-folder' }
    const named = matchers.get(folder)?.(title)
    if (named?.length === 1) return named[0]!
    if (named?.length) return { reason: 'no-project-match', candidates: named }
    if (genericFolders.has(folder)) return { reason: 'generic-folder' }
    if (named) return { reason: 'no-project-match' }
    return workspace && workspace.id === registered.get(folder)?.id ? { reason: 'already-grouped' } : folder
  }

  function targetAt(path: string): PlannedTarget {
    const workspace = registered.get(path)
    const target = targets.get(path) ?? {
      path,
      realPath: path,
      title: workspace?.title ?? folderName(path),
      workspaceId: workspace?.id ?? null,
      action: workspace ? 'reuse' : 'create',
      sessions: [],
    }
    targets.set(path, target)
    return target
  }

  for (const conversation of conversations) {
    const { sessionId, title, cwd = '', folder, workspace } = conversation
    const destination = destinationOf(conversation)
    if (typeof destination === 'string') {
      const mode = destination === folder ? 'attach' : 'move'
      const guess = mode === 'move' && isGuess(title, catchAlls.get(folder!)!, destination)
      targetAt(destination).sessions.push({
        sessionId,
        title,
        cwd,
        mode,
        currentWorkspace: workspace,
        ...(guess && { guess }),
      })
    } else {
      stays.push({ sessionId, title, ...(workspace && { workspace }), ...destination })
    }
  }

  const sorted = [...targets.values()].sort((left, right) => left.title.localeCompare(right.title))
  const create = sorted.filter(({ action }) => action === 'create').length
  const considered = conversations.length
  return {
    targets: sorted,
    stays,
    summary: {
      considered,
      moves: considered - stays.length,
      targets: sorted.length,
      create,
      reuse: sorted.length - create,
      stays: stays.length,
    },
  }
}

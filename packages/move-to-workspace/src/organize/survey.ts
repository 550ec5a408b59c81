import { homedir, tmpdir } from 'node:os'
import { mapConcurrently } from '@dsh-housekeeping/core/base'
import type { Host, Lister } from '@dsh-housekeeping/core/host'
import { isTopLevel } from '@dsh-housekeeping/core/session-log'
import type { Config } from '../config.ts'
import { folderName, foldersIn, reachFolder } from '../folders.ts'
import { isGeneric, isInside, type Survey, type SurveyedConversation } from './plan.ts'
import type { Project } from './title-match.ts'

/** Parts of a project rather than projects, and words that any title may have. One that is a workspace still counts. */
const PART_OF_A_PROJECT = /^(src|lib|bin|docs?|tests?|dist|build|scripts|assets|public|packages|config|te?mp)$/i

async function reachAll(paths: readonly string[]): Promise<string[]> {
  return (await mapConcurrently(paths, reachFolder)).filter((path) => path !== undefined)
}

async function projectsIn(parent: string): Promise<Project[]> {
  const found = await mapConcurrently(await foldersIn(parent), async (given) => {
    const path = PART_OF_A_PROJECT.test(folderName(given)) ? undefined : await reachFolder(given)
    return path === undefined ? [] : [{ path, names: [folderName(given)] }]
  })
  return found.flat()
}

async function currentConversations(host: Host, lister: Lister, signal: AbortSignal): Promise<SurveyedConversation[]> {
  const catalog = await host.store.catalog()
  const archived = new Set(host.registry.archivedIds)
  const ids = catalog.ids().filter((id) => !archived.has(id) && isTopLevel(catalog.listedHeader(id)))
  const rows = (await lister.rows(host, catalog, ids, signal))
    .filter(({ state, blank }) => state === 'stored' && !blank)
    .sort((left, right) => (right.lastActivityAt ?? 0) - (left.lastActivityAt ?? 0))
  const recorded = [...new Set(rows.flatMap(({ header }) => header?.cwd ?? []))]
  const folders = new Map(await mapConcurrently(recorded, async (cwd) => [cwd, await reachFolder(cwd)] as const))
  const owners = new Map(
    host.registry
      .workspaces()
      .flatMap(({ id, title, sessionIds }) => sessionIds.map((member) => [member, { id, title }] as const)),
  )
  return rows.map(({ id, title = '', header }) => {
    const cwd = header?.cwd
    return { sessionId: id, title, cwd, folder: folders.get(cwd ?? ''), workspace: owners.get(id) ?? null }
  })
}

export async function survey(host: Host, lister: Lister, config: Config, signal: AbortSignal): Promise<Survey> {
  const conversations = await currentConversations(host, lister, signal)
  const rows = host.registry.workspaces()
  const present = new Set(await reachAll(rows.map(({ path }) => path)))
  const workspaces = rows.filter(({ path }) => present.has(path)).map(({ id, title, path }) => ({ id, title, path }))
  const generic = await reachAll([homedir(), tmpdir(), ...(process.platform === 'win32' ? [] : ['/tmp'])])
  const searchFolders = await reachAll(config.searchFolders)

  const holdsOthers = (folder: string) => workspaces.some(({ path }) => isInside(folder, path))
  const catchAllFolders = new Set([
    ...workspaces
      .filter(({ id, path }) => id === host.registry.defaultWorkspaceId || holdsOthers(path))
      .map(({ path }) => path),
    ...searchFolders,
  ])
  const searched = (await mapConcurrently(searchFolders, projectsIn)).flat()
  const inUse = new Set(conversations.map(({ folder }) => folder))
  const catchAlls = new Map<string, Project[]>()
  for (const folder of [...catchAllFolders].filter((path) => inUse.has(path))) {
    const projects = [
      ...searched,
      // What lies directly in a home folder or a root is Downloads and the like.
      ...(isGeneric(generic, folder) ? [] : await projectsIn(folder)),
      ...workspaces
        .filter(({ path }) => isInside(folder, path))
        .map(({ path, title }) => ({ path, names: [folderName(path), title] })),
    ]
    catchAlls.set(
      folder,
      projects.filter(({ path }) => path !== folder && !isGeneric(generic, path)),
    )
  }
  return { conversations, workspaces, generic, catchAlls }
}

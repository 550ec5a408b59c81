import type { Catalog, Host, Workspace } from '@dsh-housekeeping/core/host'
import { segmentsBelow } from '@dsh-housekeeping/core/registry'
import { reachFolder } from '../folders.ts'

export const isSameFolder = (left: string, right: string): boolean => segmentsBelow(left, right)?.length === 0

export interface Stranded {
  /** Absent when the user has removed the row. */
  workspace: Workspace | undefined
  /** The row's members in their order, then those that only their logs place in the folder, newest first. */
  ids: string[]
  /** Those of them that the user had in Ungrouped. */
  ungrouped: ReadonlySet<string>
}

/** The conversations of a folder that is gone. After a restart the row may have lost them, so the logs decide. */
export async function strandedIn(host: Host, catalog: Catalog, from: string): Promise<Stranded> {
  const workspaces = host.registry.workspaces()
  const workspace =
    workspaces.find(({ path }) => path === from) ?? workspaces.find(({ path }) => isSameFolder(from, path))
  const ids = new Set<string>()
  for (const id of workspace ? host.registry.storedMembers(workspace) : []) {
    const header = catalog.listedHeader(id)
    const cwd = header?.cwd
    // A member may record the folder under another spelling, such as a link that broke with it.
    if (catalog.isRoot(id) && cwd !== undefined && (cwd === from || ((await reachFolder(cwd)) ?? from) === from))
      ids.add(id)
  }
  const headers = catalog.ids().flatMap((id) => catalog.listedHeader(id) ?? [])
  const spellings = new Set(
    [...new Set(headers.flatMap(({ cwd }) => cwd ?? []))].filter((cwd) => isSameFolder(from, cwd)),
  )
  const recorded = headers.filter((header) => catalog.isRoot(header.id) && spellings.has(header.cwd ?? ''))
  // DSH drops all the members at once, so one that is younger than a surviving member was never among them.
  const oldest = [...ids].reduce((time, id) => Math.min(time, catalog.listedHeader(id)!.createdAt), Infinity)
  const ungrouped = new Set<string>()
  for (const { id, createdAt } of recorded.sort((left, right) => right.createdAt - left.createdAt)) {
    if (!ids.has(id) && createdAt > oldest) ungrouped.add(id)
    ids.add(id)
  }
  return { workspace, ids: [...ids], ungrouped }
}

import type { Catalog, Host, Workspace } from '@dsh-housekeeping/core/host'
import { segmentsBelow } from '@dsh-housekeeping/core/registry'
import { isSubagent } from '@dsh-housekeeping/core/session-log'
import { reachFolder } from '../folders.ts'

export const isSameFolder = (left: string, right: string): boolean => segmentsBelow(left, right)?.length === 0

export interface Stranded {
  /** Absent when the user has removed the row. */
  workspace: Workspace | undefined
  /** The row's members in their order, then those that only their logs place in the folder, newest first. */
  ids: string[]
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
    if (!isSubagent(header) && cwd !== undefined && (cwd === from || ((await reachFolder(cwd)) ?? from) === from))
      ids.add(id)
  }
  const headers = catalog.ids().flatMap((id) => catalog.listedHeader(id) ?? [])
  const spellings = new Set(
    [...new Set(headers.flatMap(({ cwd }) => cwd ?? []))].filter((cwd) => isSameFolder(from, cwd)),
  )
  const recorded = headers.filter((header) => !isSubagent(header) && spellings.has(header.cwd ?? ''))
  for (const { id } of recorded.sort((left, right) => right.createdAt - left.createdAt)) ids.add(id)
  return { workspace, ids: [...ids] }
}

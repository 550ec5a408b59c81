import { Refusal, report } from '@dsh-housekeeping/core/base'
import type { Host } from '@dsh-housekeeping/core/host'
import { reachFolder } from '../folders.ts'
import type { Place } from '../protocol.ts'
import { because } from '../wording.ts'

export const workspaceAt = (host: Host, folder: string) =>
  host.registry.workspaces().find(({ path }) => path === folder)

/** The real path of a folder that the user has named. */
export async function requireFolder(path: string): Promise<string> {
  const folder = await reachFolder(path)
  if (folder === undefined) throw new Refusal(409, 'missing-folder', because('no-folder-there', { path }))
  return folder
}

export async function removeIfEmpty({ registry }: Host, workspaceId: string): Promise<void> {
  const workspace = registry.workspaces().find(({ id }) => id === workspaceId)
  if (workspace && registry.storedMembers(workspace).length === 0) await registry.removeWorkspace(workspaceId)
}

/** A workspace, and whether it was made for this move. Then an Undo that empties it removes it. */
export interface Target {
  workspaceId: string
  created?: boolean | undefined
}

/** Runs `work` for the place's workspace. One that is made for it goes again if nothing has arrived. */
export async function withTarget<Result>(
  host: Host,
  { workspaceId, path }: Place,
  work: (target: Target) => Promise<Result>,
): Promise<Result> {
  if (workspaceId !== undefined) return work({ workspaceId })
  const folder = await requireFolder(path!)
  const known = workspaceAt(host, folder)
  if (known) return work({ workspaceId: known.id })
  const { id } = await host.registry.createWorkspace(folder)
  try {
    return await work({ workspaceId: id, created: true })
  } finally {
    await removeIfEmpty(host, id).catch((error: unknown) => report('could not remove an empty workspace', error))
  }
}

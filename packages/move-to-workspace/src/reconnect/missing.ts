import { opendir, stat } from 'node:fs/promises'
import { isAbsolute } from 'node:path'
import { mapConcurrently } from '@dsh-housekeeping/core/base'
import type { Host, Workspace } from '@dsh-housekeeping/core/host'
import { resolveFolder } from '@dsh-housekeeping/core/registry'
import type { MissingFolder } from '../protocol.ts'

/** Between DSH making a folder and dating the conversation that it is for. */
const SAME_MOMENT_MS = 500
/** More than an agent writes before anyone notices, and fewer than a project that was fetched again has. */
const FEW_ENTRIES = 3

async function hasAtMost(folder: string, limit: number): Promise<boolean> {
  let count = 0
  for await (const { name } of await opendir(folder)) if (++count > limit || name === '.git') return false
  return true
}

export const isEmpty = (folder: string): Promise<boolean> => hasAtMost(folder, 0)

/** Finds the workspaces whose folder is gone. Keep one for as long as the plugin runs. */
export class FolderWatch {
  /** By workspace id, when its folder was first found missing. */
  readonly #lostAt = new Map<string, number>()

  /** A folder that cannot be looked at is not reported. */
  async missing(host: Host): Promise<MissingFolder[]> {
    const workspaces = host.registry.workspaces()
    return (await mapConcurrently(workspaces, (workspace) => this.#lossOf(host, workspace).catch(() => []))).flat()
  }

  async #lossOf(host: Host, workspace: Workspace): Promise<MissingFolder[]> {
    const { id, title, path } = workspace
    const folder = { workspaceId: id, title, path }
    const now = Date.now()
    // A link to the folder's new name does not help, since the host groups by real path.
    if (!isAbsolute(path) || (await resolveFolder(path)) !== path) {
      if (!this.#lostAt.has(id)) this.#lostAt.set(id, now)
      return [folder]
    }
    const isStandIn = this.#isStandIn(host, workspace, (await stat(path)).birthtimeMs)
    if (isStandIn && (await hasAtMost(path, FEW_ENTRIES))) return [{ ...folder, recreated: true }]
    this.#lostAt.delete(id)
    return []
  }

  /** DSH makes a lost folder again for a new conversation, and so does an agent that writes a file. */
  #isStandIn({ registry }: Host, workspace: Workspace, bornAt: number): boolean {
    if (bornAt <= Date.parse(workspace.createdAt)) return false
    if (bornAt + SAME_MOMENT_MS >= (this.#lostAt.get(workspace.id) ?? Infinity)) return true
    return registry
      .storedMembers(workspace)
      .some((id) => Math.abs((registry.knownHeader(id)?.createdAt ?? 0) - bornAt) <= SAME_MOMENT_MS)
  }
}

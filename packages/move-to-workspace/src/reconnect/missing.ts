import { opendir, stat } from 'node:fs/promises'
import { mapConcurrently } from '@dsh-housekeeping/core/base'
import type { Host, Workspace } from '@dsh-housekeeping/core/host'
import { resolveFolder } from '@dsh-housekeeping/core/registry'
import type { MissingFolder } from '../protocol.ts'

/** Some file systems round times to two seconds. */
const CLOCK_SLACK_MS = 2000

export async function isEmpty(folder: string): Promise<boolean> {
  const directory = await opendir(folder)
  return (await directory.read().finally(() => directory.close())) === null
}

async function lossOf({ id, title, path, createdAt }: Workspace): Promise<MissingFolder[]> {
  const folder = { workspaceId: id, title, path }
  // A link to the folder's new name does not help, since the host groups by real path.
  if ((await resolveFolder(path)) !== path) return [folder]
  // DSH makes the folder again for a new conversation, and merely opening its page can start one.
  const isYounger = (await stat(path)).birthtimeMs > Date.parse(createdAt) + CLOCK_SLACK_MS
  return isYounger && (await isEmpty(path)) ? [{ ...folder, recreated: true }] : []
}

/** A folder that cannot be looked at is not reported. */
export async function missingFolders(host: Host): Promise<MissingFolder[]> {
  return (await mapConcurrently(host.registry.workspaces(), (workspace) => lossOf(workspace).catch(() => []))).flat()
}

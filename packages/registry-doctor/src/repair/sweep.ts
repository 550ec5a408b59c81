import { dirname, join } from 'node:path'
import { mapConcurrently, namesIn, remove } from '@dsh-housekeeping/core/base'
import { listSessionDirectories, pathOf } from '@dsh-housekeeping/core/session-log'
import type { Site } from '@dsh-housekeeping/core/site'
import { recordFolder } from '../titles/cache.ts'
import { temporaryFor } from './repair.ts'

/** Removes what a killed repair or Undo was writing. Its source is still whole. The caller holds the lock. */
export async function sweepTemporaries(site: Site): Promise<void> {
  // What cannot be listed is a finding of its own, and must not stop the other repairs.
  const sessions = await listSessionDirectories(site.storeRoot).catch(() => [])
  const projects = (await namesIn(site.storeRoot).catch(() => [])).map((name) => join(site.storeRoot, name))
  await mapConcurrently(
    [dirname(site.registryFile), recordFolder(site), ...projects, ...sessions.map(pathOf)],
    async (folder) => {
      const names = await namesIn(folder).catch(() => [])
      for (const name of names) if (name.endsWith(temporaryFor(''))) await remove(join(folder, name))
    },
  )
}

import { readdirSync } from 'node:fs'
import { link } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { mapConcurrently } from '@dsh-housekeeping/core/base'
import { unreadable, type Tree } from '@dsh-housekeeping/core/host'
import { copyDurably, type NewSession, type Operation } from '@dsh-housekeeping/core/operation'
import { folderMapping } from '@dsh-housekeeping/core/registry'
import { LOCK_FILE, LogDamage, remapHeader, type LogFile } from '@dsh-housekeeping/core/session-log'
import { relocateLog } from './relocate-log.ts'

/** Older generations and whatever else lies beside the log. The old directory is erased afterwards, so each is synced. */
async function copyCompanions(log: LogFile, directory: string): Promise<void> {
  for (const name of readdirSync(log.directory)) {
    if (name === basename(log.path) || name === LOCK_FILE) continue
    await copyDurably(join(log.directory, name), join(directory, name))
  }
}

/**
 * DSH 0.2 locks the file, not its name, so a hard link extends our hold to the new directory until the commit. On Windows
 * there is no such file, and the change locks that directory itself.
 */
const extendHold = (log: LogFile, directory: string) =>
  link(join(log.directory, LOCK_FILE), join(directory, LOCK_FILE)).catch(() => {})

/** Writes a held tree under its own ids, for the folder `to`, where the host does not see it yet. */
export function stageRelocation(
  operation: Operation,
  tree: Tree,
  to: string,
  onBytes: (bytes: number) => void,
): Promise<NewSession[]> {
  const remapping = { ids: new Map<string, string>(), directory: folderMapping(tree[0].header.cwd, to) }
  return mapConcurrently(
    tree.flatMap(({ file }) => file ?? []),
    async (log) => {
      const content = await operation.newDirectory()
      const path = join(content, basename(log.path))
      await relocateLog(log, path, remapping, { signal: operation.signal, onBytes }).catch((error: unknown) => {
        throw error instanceof LogDamage ? unreadable(log.header.id, error) : error
      })
      await copyCompanions(log, content)
      await extendHold(log, content)
      return { header: remapHeader(log.header, remapping), content, carryFrom: log.header.id }
    },
  )
}

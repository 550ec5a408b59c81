import { lstat, readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { exists, namesIn, pace, Refusal, remove, syncParents, unlessMissing } from '@dsh-housekeeping/core/base'
import { placesIn } from '@dsh-housekeeping/core/operation'
import { decodeId } from '@dsh-housekeeping/core/session-log'
import type { Backup } from '../protocol.ts'
import { why } from '../wording.ts'
import { MANIFEST, readSteps, UNDONE_MANIFEST } from './manifest.ts'
import { timeOfBackup } from './repair.ts'

async function sizeOf(folder: string): Promise<number> {
  let bytes = 0
  for (const item of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (item.isFile()) bytes += (await lstat(join(item.parentPath, item.name))).size
    await pace()
  }
  return bytes
}

const backupNames = async (home: string) =>
  ((await unlessMissing(readdir(placesIn(home).backups, { withFileTypes: true }))) ?? []).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  )

/** The newest first. */
export async function listBackups(home: string): Promise<Backup[]> {
  const backups: Backup[] = []
  for (const name of (await backupNames(home)).sort().reverse()) {
    const path = join(placesIn(home).backups, name)
    const steps = await readSteps(join(path, MANIFEST)).catch(() => [])
    const sessionIds = (await namesIn(join(path, 'sessions'))).map(decodeId)
    backups.push({
      name,
      path,
      createdAt: timeOfBackup(name),
      bytes: await sizeOf(path),
      sessionIds,
      isUndone: await exists(join(path, UNDONE_MANIFEST)),
      canUndo: sessionIds.length > 0 && steps.length > 0 && steps.every((step) => step.step === 'change' && step.said),
    })
  }
  return backups
}

/** Only a name that is listed gives a path. */
export async function backupNamed(home: string, name: string): Promise<string> {
  if (!(await backupNames(home)).includes(name)) throw new Refusal(404, 'backup-unknown', why('backup-gone'))
  return join(placesIn(home).backups, name)
}

/** The caller holds the lock. */
export async function removeBackups(home: string, names: readonly string[]): Promise<void> {
  const paths = await Promise.all(names.map((name) => backupNamed(home, name)))
  for (const path of paths) {
    // First, so that half a backup is never taken for one that can be undone.
    await remove(join(path, MANIFEST))
    await remove(path)
  }
  await syncParents(paths)
}

import { chmod, rmdir, stat, utimes } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import {
  exists,
  makeDirectory,
  move,
  namesIn,
  Refusal,
  remove,
  syncParents,
  unlessMissing,
  writeSynced,
} from '@dsh-housekeeping/core/base'
import { fromStoredPath, placesIn } from '@dsh-housekeeping/core/operation'
import { parseLogFileName } from '@dsh-housekeeping/core/session-log'
import { hashOf, joined, MANIFEST, readSteps, UNDONE_MANIFEST, type RepairStep } from './manifest.ts'
import { temporaryFor } from './repair.ts'

interface Effect {
  path: string
  before: string | undefined
  after: string | undefined
}

function effectsOf(home: string, step: RepairStep): Effect[] {
  const at = (stored: string, name = '') => join(fromStoredPath(home, stored), name)
  if (step.step === 'change') return [{ path: at(step.path), before: step.before?.hash, after: step.after }]
  return step.files.flatMap(([name, hash]) => [
    { path: at(step.from, name), before: hash, after: undefined },
    { path: at(step.to, name), before: undefined, after: hash },
  ])
}

const changedSince = (path: string) =>
  new Refusal(
    409,
    'changed-since',
    `${path} has changed since the repair, and undoing it would lose that. Nothing was changed.`,
  )

/** How many steps are in effect: all, or fewer after an interrupted repair or Undo. Refuses any other state. */
async function stepsInEffect(steps: readonly Effect[][]): Promise<number> {
  const onDisk = new Map<string, string | undefined>()
  const differing = new Set<string>()
  const expect = (path: string, hash: string | undefined) =>
    onDisk.get(path) === hash ? differing.delete(path) : differing.add(path)
  for (const { path, after } of steps.flat()) {
    if (!onDisk.has(path)) onDisk.set(path, await hashOf(path))
    expect(path, after)
  }
  const [firstChanged] = differing
  for (let count = steps.length; ; count--) {
    if (differing.size === 0) return count
    if (count === 0) throw changedSince(firstChanged!)
    for (const { path, before } of steps[count - 1]!) expect(path, before)
  }
}

/** DSH 0.2 continues an older log in a new file beside it, and leaves the old one unchanged. */
async function assertNotMigrated(effects: readonly Effect[], repairedAt: number): Promise<void> {
  const touched = new Set(effects.map(({ path }) => path))
  const generationOf = (path: string) => parseLogFileName(basename(path))?.version ?? Infinity
  for (const [directory, within] of Map.groupBy(effects, ({ path }) => dirname(path))) {
    // A later generation than the repair left here is newer, whatever the clock said when it was written.
    const left = Math.min(...within.map(({ path, after }) => (after === undefined ? Infinity : generationOf(path))))
    for (const name of (await namesIn(directory)).filter(parseLogFileName)) {
      const path = join(directory, name)
      if (touched.has(path)) continue
      if (generationOf(path) > left || (await stat(path)).mtimeMs > repairedAt) throw changedSince(path)
    }
  }
}

async function reverse(home: string, backup: string, step: RepairStep): Promise<void> {
  const path = fromStoredPath(home, step.step === 'move' ? step.from : step.path)
  if (step.step === 'move') {
    await makeDirectory(dirname(path))
    await move(fromStoredPath(home, step.to), path)
    await syncParents([fromStoredPath(home, step.to)])
  } else if (step.before) {
    const { parts, mode, mtimeMs } = step.before
    const temporary = temporaryFor(path)
    await makeDirectory(dirname(path))
    await writeSynced(temporary, joined(parts.map((part) => join(backup, part))))
    await chmod(temporary, mode)
    await utimes(temporary, mtimeMs / 1000, mtimeMs / 1000)
    await move(temporary, path)
  } else {
    await remove(path)
  }
  await syncParents([path])
}

async function assertSaved(backup: string, step: RepairStep): Promise<void> {
  if (step.step !== 'change' || !step.before) return
  if ((await hashOf(...step.before.parts.map((part) => join(backup, part)))) === step.before.hash) return
  const message = `The saved copy of ${step.path} is gone or altered; permanently deleting a conversation erases its backups too. Nothing was changed.`
  throw new Refusal(409, 'backup-incomplete', message)
}

/** Restores what the last repair changed, and gives its backup's path. The caller holds the lock. */
export async function undoLastRepair(home: string): Promise<string> {
  const { backups } = placesIn(home)
  for (const name of (await namesIn(backups)).sort().reverse()) {
    const backup = join(backups, name)
    const manifest = join(backup, MANIFEST)
    const steps = (await exists(manifest)) ? await readSteps(manifest) : []
    if (steps.length === 0) continue
    const effects = steps.map((step) => effectsOf(home, step))
    const count = await stepsInEffect(effects)
    await assertNotMigrated(effects.slice(0, count).flat(), (await stat(manifest)).mtimeMs)
    for (const step of steps.slice(0, count)) await assertSaved(backup, step)
    for (const [index, step] of [...steps.entries()].reverse()) {
      if (index < count) await reverse(home, backup, step)
      for (const folder of step.folders.map((stored) => fromStoredPath(home, stored))) {
        if ((await namesIn(folder)).length === 0) await unlessMissing(rmdir(folder))
      }
    }
    await move(manifest, join(backup, UNDONE_MANIFEST))
    await syncParents([manifest])
    return backup
  }
  throw new Refusal(404, 'nothing-to-undo', `There is no repair to undo in ${backups}.`)
}

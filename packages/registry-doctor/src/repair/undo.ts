import { chmod, rmdir, stat, symlink, utimes } from 'node:fs/promises'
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
import { why } from '../wording.ts'
import { hashOf, joined, MANIFEST, readSteps, UNDONE_MANIFEST, type RepairStep } from './manifest.ts'
import { inherit, temporaryFor } from './repair.ts'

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

/** Points to the saved copy of that file, or to the whole backup where there is no single one. */
export function changedSince(path: string, backup: string, steps: readonly RepairStep[]): Refusal {
  const step = steps.find((one) => one.step === 'change' && join(path).endsWith(join(one.path)))
  const [part, ...more] = (step?.step === 'change' && step.before?.parts) || []
  const original = part && more.length === 0 ? join(backup, part) : backup
  return new Refusal(409, 'changed-since', why('changed-since', { path, original }))
}

type Refuse = (path: string) => Refusal

/** How many steps are in effect: all, or fewer after an interrupted repair or Undo. Refuses any other state. */
async function stepsInEffect(steps: readonly Effect[][], refuse: Refuse): Promise<number> {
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
    if (count === 0) throw refuse(firstChanged!)
    for (const { path, before } of steps[count - 1]!) expect(path, before)
  }
}

/** DSH 0.2 continues an older log in a new file beside it, and leaves the old one unchanged. */
async function assertNotMigrated(effects: readonly Effect[], repairedAt: number, refuse: Refuse): Promise<void> {
  const touched = new Set(effects.map(({ path }) => path))
  const generationOf = (path: string) => parseLogFileName(basename(path))?.version ?? Infinity
  for (const [directory, within] of Map.groupBy(effects, ({ path }) => dirname(path))) {
    // A later generation than the repair left here is newer, whatever the clock said when it was written.
    const left = Math.min(...within.map(({ path, after }) => (after === undefined ? Infinity : generationOf(path))))
    for (const name of (await namesIn(directory)).filter(parseLogFileName)) {
      const path = join(directory, name)
      if (touched.has(path)) continue
      if (generationOf(path) > left || (await stat(path)).mtimeMs > repairedAt) throw refuse(path)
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
    const { parts, mode, mtimeMs, link } = step.before
    const temporary = temporaryFor(path)
    await makeDirectory(dirname(path))
    await remove(temporary)
    if (link === undefined) {
      await writeSynced(temporary, joined(parts.map((part) => join(backup, part))))
      await inherit(temporary, path)
      await chmod(temporary, mode)
      await utimes(temporary, mtimeMs / 1000, mtimeMs / 1000)
    } else await symlink(link, temporary)
    await move(temporary, path)
  } else {
    await remove(path)
  }
  await syncParents([path])
}

export async function assertSaved(backup: string, step: RepairStep): Promise<void> {
  if (step.step !== 'change' || !step.before) return
  if ((await hashOf(...step.before.parts.map((part) => join(backup, part)))) === step.before.hash) return
  throw new Refusal(409, 'backup-incomplete', why('backup-incomplete', { path: step.path, backup }))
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
    const refuse = (path: string) => changedSince(path, backup, steps)
    const count = await stepsInEffect(effects, refuse)
    await assertNotMigrated(effects.slice(0, count).flat(), (await stat(manifest)).mtimeMs, refuse)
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

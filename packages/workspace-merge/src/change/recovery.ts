// While an all-or-nothing change is written, a file names its record and holds the process's id. One that is found at start means a crash,
// and the record is reverted. The mark is no side file, so that a copied or restored conversation never brings one.
import { exists, makeDirectory, namesIn, remove, report, syncParents, writeSynced } from '@dsh-housekeeping/core/base'
import { lockHome } from '@dsh-housekeeping/core/operation'
import { loaderSettled } from '@dsh-housekeeping/core/plugin'
import { clearLeftovers, syncFolders, type Target } from '@dsh-housekeeping/core/sandbox'
import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { withFileSystem, type Call, type Runtime } from '../runtime.ts'
import { writeAll, type FileStep } from './commit.ts'
import { historyFolder, loadRecord, saveRecord } from './history.ts'
import { stepsOf } from './plan.ts'
import { planRevert } from './revert.ts'

const MARK = 'revert-'

/** It tells a crash from a change that another DSH on this home is making just now. */
async function locked<Result>({ home }: Runtime, job: () => Promise<Result>): Promise<Result> {
  const unlock = await lockHome(home, { name: 'workspace-lock' })
  return job().finally(unlock)
}

async function unmark(mark: string): Promise<void> {
  await remove(mark)
  await syncParents([mark])
}

/** Runs `write`. If DSH stops meanwhile, its next start reverts the record at `recordPath`. */
export function whilePending<Result>(
  call: Call,
  recordPath: string,
  steps: readonly FileStep[],
  write: () => Promise<Result>,
): Promise<Result> {
  // One file is replaced in one step anyway.
  if (steps.length < 2) return write()
  const mark = join(call.pendingFolder, MARK + basename(recordPath))
  return locked(call, async () => {
    await makeDirectory(call.pendingFolder)
    try {
      await writeSynced(mark, String(process.pid))
      await syncParents([mark])
      const result = await write()
      const targets = steps.map(({ target }) => target)
      // The files are written, so a folder that cannot be synced must not fail the call.
      await syncFolders(call.fs, targets).catch((error: unknown) => report('a folder was not synced', error))
      return result
    } finally {
      await unmark(mark)
    }
  })
}

/** Puts back only text that the interrupted call wrote, with leave to do so, and so asks nobody. */
async function revert(call: Call, recordPath: string, pid: number): Promise<void> {
  const record = await loadRecord(recordPath)
  const plan = await planRevert(call, [], record)
  const steps = stepsOf(plan)
  const rootOf = (target: Target) => steps.find((step) => step.target === target)!.rootTarget
  const policyFor = (target: Target) => ({
    mode: 'workspace-write' as const,
    workspaceRoot: call.fs.processPath(rootOf(target)),
  })
  const problems = await writeAll(call, steps, policyFor, false)
  for (const [index, { result }] of plan.entries()) {
    if (result.status === 'reverted' || result.status === 'unchanged') {
      await clearLeftovers(call.fs, await call.fs.resolve(result.path), pid, record.files[index]!.folders)
    }
  }
  await syncFolders(
    call.fs,
    steps.map(({ target }) => target),
  )
  const isBack = plan.map(({ result, steps: [step] }) => (step ? !problems.has(step) : result.status === 'unchanged'))
  await saveRecord(recordPath, { ...record, files: record.files.filter((_, index) => !isBack[index]) })
  const left = plan.filter((_, index) => !isBack[index]).map(({ result }) => result.path)
  report(
    left.length > 0
      ? `an interrupted change was put back, except in ${left.join(', ')}; ws_undo says why`
      : `an interrupted change to ${plan.length} files was put back`,
  )
}

export async function revertInterrupted(runtime: Runtime): Promise<void> {
  const marks = async () => (await namesIn(runtime.pendingFolder)).filter((name) => name.startsWith(MARK))
  if ((await marks()).length === 0) return
  await loaderSettled(runtime.ctx)
  const exec = { callId: 'recovery', signal: new AbortController().signal }
  const call = withFileSystem({ ...runtime, exec, toolName: 'ws_undo' })
  await locked(runtime, async () => {
    for (const name of await marks()) {
      const recordPath = join(historyFolder(runtime), name.slice(MARK.length))
      const mark = join(runtime.pendingFolder, name)
      if (await exists(recordPath)) await revert(call, recordPath, Number(await readFile(mark, 'utf8')))
      await unmark(mark)
    }
  })
}

// The files of one call. Each is read once, however many roots or changes reach it.
import { Refusal } from '@dsh-housekeeping/core/base'
import { canDelete, missingFolders, permissionsOf, relativePath, type Target } from '@dsh-housekeeping/core/sandbox'
import type { Reason } from '@dsh-housekeeping/core/wording'
import type { Group, Root, RootResult } from '../protocol.ts'
import { isResult, placeCopy, resultOf, unreadable, type Copy } from '../roots/copy.ts'
import type { Call } from '../runtime.ts'
import { because } from '../wording/index.ts'
import type { FileStep } from './commit.ts'
import { readContent } from './content.ts'

/** Thirty-two roots with a file of 8 MiB each. */
const MAX_CALL_BYTES = 256 * 2 ** 20

/** Its `content` starts as `previous`, and the plan changes it. */
export interface ProjectStep extends FileStep {
  root: Root
  rootTarget: Target
  /** Within the root. */
  file: string
  /** The conversation has seen the file, but not as it is now. */
  outdated: boolean
  /** An earlier change of the call has moved its text to another name, so nothing is lost by writing here. */
  vacated?: boolean
}

export interface Opened {
  copy: Copy
  /** As it was asked for, while the step has the path that first reached the file. */
  file: string
  step: ProjectStep
}

/**
 * Finds a read-only root, of any group, that holds a file. Only a writable root inside it, in that same group, makes an
 * exception, so that no other group undoes the protection.
 */
async function readOnlyGuard({ fs }: Call, groups: readonly Group[]): Promise<(file: Target) => Root | undefined> {
  const guarding = groups.filter(({ roots }) => roots.some(({ readOnly }) => readOnly))
  const resolve = async (root: Root) => ({ root, folder: await fs.resolve(root.path).catch(() => undefined) })
  const resolved = await Promise.all(guarding.map(({ roots }) => Promise.all(roots.map(resolve))))
  return (file) =>
    resolved.flatMap((roots) => {
      const depths = roots.map(({ folder }) =>
        folder && fs.contains(folder, file) ? fs.processPath(folder).length : 0,
      )
      const deepest = Math.max(1, ...depths)
      return roots.filter(({ root }, index) => root.readOnly && depths[index] === deepest)
    })[0]?.root
}

async function readStep(call: Call, copy: Copy, file: string): Promise<ProjectStep> {
  const { root, rootTarget, target, info } = copy
  const previous = info && (await readContent(call, copy))
  const seen = call.lastSeen(call.exec, target)
  const known = seen?.version === info?.version
  const folders = info ? undefined : await missingFolders(call.fs, target)
  const text = { version: info?.version, previous, content: previous }
  return { root, rootTarget, file, target, ...text, folders, known, outdated: seen !== undefined && !known }
}

/** Gives a function that counts what a call holds in memory, and refuses the call past the limit. */
export function memoryBudget(): (content: string | undefined) => void {
  let room = MAX_CALL_BYTES
  return (content) => {
    if ((room -= content?.length ?? 0) >= 0) return
    const message = `The files of this call pass ${MAX_CALL_BYTES / 2 ** 20} MiB, so none was changed. Split the call.`
    throw new Refusal(413, 'limit-exceeded', message)
  }
}

/** Gives a function that opens a path for changing, or gives the outcome for one that cannot be changed. */
export function fileOpener(call: Call, groups: readonly Group[]) {
  const guard = readOnlyGuard(call, groups)
  const steps = new Map<string, Promise<ProjectStep>>()
  const hold = memoryBudget()
  return async (root: Root, path: string): Promise<Opened | RootResult> => {
    const copy = await placeCopy(call, root, path)
    if (isResult(copy)) return root.readOnly && copy.status !== 'invalid' ? { ...copy, status: 'read-only' } : copy
    const guardian = root.readOnly ? root : (await guard)(copy.target)
    if (guardian) {
      const detail = guardian === root ? undefined : because('in-read-only', { path: guardian.path })
      return resultOf(copy, { status: 'read-only', detail })
    }
    if (copy.info && copy.info.type !== 'file')
      return resultOf(copy, { status: 'invalid', detail: because('not-regular') })

    const file = relativePath(path)
    const key = copy.target.targetKey
    if (!steps.has(key)) steps.set(key, readStep(call, copy, file))
    let step: ProjectStep
    try {
      step = await steps.get(key)!
    } catch (error) {
      return unreadable(call, copy, error)
    }
    hold(step.previous)
    return { copy, file, step }
  }
}

/** Why the whole of this file may not be replaced or deleted: the model would lose text that it has not seen. */
export const unseen = ({ known, outdated, vacated }: ProjectStep): Reason | undefined =>
  known || vacated ? undefined : because(outdated ? 'changed-after-reading' : 'not-read')

/** Why this file cannot be deleted. If it can, notes its permissions, for putting it back. */
export async function cannotDelete({ fs }: Call, { copy, file, step }: Opened): Promise<Reason | undefined> {
  if (!canDelete(fs, step.target)) return because('cannot-delete', { path: step.target.displayPath })
  // A target is what a link leads to, and that is not what was asked to go.
  if ((await fs.lstat(file, { cwd: fs.processPath(copy.rootTarget) }))?.type === 'symlink') return because('is-symlink')
  if (step.version !== undefined) step.permissions ??= await permissionsOf(fs, step.target)
  return undefined
}

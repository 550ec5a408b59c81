import { mapConcurrently } from '@dsh-housekeeping/core/base'
import type { Target } from '@dsh-housekeeping/core/sandbox'
import type { Selection } from '../groups/select.ts'
import type { Root, RootResult, Status } from '../protocol.ts'
import { isResult, placeCopy, readText, resolveRoot, resultOf, unreadable, type Copy } from '../roots/copy.ts'
import type { Call } from '../runtime.ts'
import type { FileStep } from './commit.ts'

/** What a tool wants for one copy. With `change` it is written, and a `content` of undefined deletes it. */
export interface Decision {
  status: Status
  detail?: string | undefined
  change?: { content: string | undefined }
}

/** `text` is undefined where there is no file. */
export type Decide = (text: string | undefined, copy: Copy) => Decision

export interface Planned {
  root: Root
  /** The outcome if the step, where there is one, succeeds. */
  result: RootResult
  /** Roots that reach one file share one step. */
  step?: FileStep | undefined
}

/** Finds the read-only root that guards a file: the innermost of the roots that hold it, if that one is read-only. */
async function readOnlyGuard({ fs }: Call, roots: readonly Root[]): Promise<(file: Target) => Root | undefined> {
  if (!roots.some(({ readOnly }) => readOnly)) return () => undefined
  const targets = await Promise.all(roots.map((root) => resolveRoot(fs, root).catch(() => undefined)))
  return (file) => {
    const depths = targets.map((target) => (target && fs.contains(target, file) ? fs.processPath(target).length : 0))
    const deepest = Math.max(1, ...depths)
    return roots.find((root, index) => root.readOnly && depths[index] === deepest)
  }
}

async function planCopy(call: Call, copy: Copy, decide: Decide): Promise<Planned> {
  const { root, target, info } = copy
  if (info && info.type !== 'file') {
    return { root, result: resultOf(copy, { status: 'invalid', detail: 'The path is not a regular file.' }) }
  }
  let previous: string | undefined
  try {
    previous = info && (await readText(call, copy))
  } catch (error) {
    return { root, result: unreadable(call, copy, error) }
  }
  const { change, ...outcome } = decide(previous, copy)
  if (change && change.content === previous) return { root, result: resultOf(copy, { status: 'unchanged' }) }
  return {
    root,
    result: resultOf(copy, outcome),
    step: change && { target, version: info?.version, previous, ...change },
  }
}

/** Reads the path in every root and decides what to do there. It writes nothing. */
export async function planChange(
  call: Call,
  { group, roots }: Selection,
  path: string,
  decide: Decide,
): Promise<Planned[]> {
  const [guardOf, copies] = await Promise.all([
    readOnlyGuard(call, group.roots),
    Promise.all(roots.map((root) => placeCopy(call, root, path))),
  ])
  const byFile = new Map<string, Promise<Planned>>()
  return mapConcurrently(copies, async (copy, index): Promise<Planned> => {
    const root = roots[index]!
    if (isResult(copy)) {
      const spared = root.readOnly && copy.status !== 'invalid'
      return { root, result: spared ? { ...copy, status: 'read-only' } : copy }
    }
    const guard = root.readOnly ? root : guardOf(copy.target)
    if (guard) {
      const detail = guard === root ? undefined : `The file is in the read-only root [${guard.id}].`
      return { root, result: resultOf(copy, { status: 'read-only', detail }) }
    }
    const key = copy.target.targetKey
    if (!byFile.has(key)) byFile.set(key, planCopy(call, copy, decide))
    const first = await byFile.get(key)!
    if (first.root === root) return first
    const detail = `The same file as in [${first.root.id}].`
    return { root, step: first.step, result: resultOf(copy, { status: first.result.status, detail }) }
  })
}

export const stepsOf = (plan: readonly Planned[]): FileStep[] => [...new Set(plan.flatMap(({ step }) => step ?? []))]

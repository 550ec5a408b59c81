import { mapConcurrently } from '@dsh-housekeeping/core/base'
import type { Selection } from '../groups/select.ts'
import type { RootResult } from '../protocol.ts'
import { isResult, resultOf } from '../roots/copy.ts'
import type { Call } from '../runtime.ts'
import { because } from '../wording/index.ts'
import { isBinary } from './content.ts'
import { fileOpener, type Opened, type ProjectStep } from './files.ts'

/** What a tool wants for one file. With `change` it is written, and a `content` of undefined deletes it. */
export interface Decision extends Pick<RootResult, 'status' | 'detail'> {
  change?: Pick<ProjectStep, 'content'> & Partial<ProjectStep>
}

export type Decide = (step: ProjectStep) => Decision

export interface Planned {
  /** The outcome if its steps succeed. */
  result: RootResult
  /** Roots and changes that reach one file share one step. */
  steps: ProjectStep[]
  /** What its diff is made of. */
  texts?: [before: string, after: string] | undefined
}

/** Takes a decision into the file's step, where later changes of the call find it. */
export function decided({ copy, step }: Opened, { change, ...outcome }: Decision): Planned {
  if (!change) return { result: resultOf(copy, outcome), steps: [] }
  const before = step.content
  if (change.content === before) return { result: resultOf(copy, { status: 'unchanged' }), steps: [] }
  Object.assign(step, change)
  const texts: Planned['texts'] =
    isBinary(before) || isBinary(step.content) ? undefined : [before ?? '', step.content ?? '']
  return { result: resultOf(copy, outcome), steps: [step], texts }
}

/** Reads the path in every root and decides what to do there. It writes nothing. */
export async function planEverywhere(
  call: Call,
  { groups, roots, path }: Selection & { path: string },
  decide: Decide,
): Promise<Planned[]> {
  const open = fileOpener(call, groups)
  const firsts = new Map<ProjectStep, Planned>()
  return (await mapConcurrently(roots, (root) => open(root, path))).map((opened): Planned => {
    if (isResult(opened)) return { result: opened, steps: [] }
    const first = firsts.get(opened.step)
    if (!first) return firsts.set(opened.step, decided(opened, decide(opened.step))).get(opened.step)!
    const detail = because('same-file', { root: first.result.root })
    return { ...first, result: resultOf(opened.copy, { status: first.result.status, detail }) }
  })
}

/** Less any file that the call's changes, taken together, leave as it is. */
export const stepsOf = (plan: readonly Planned[]): ProjectStep[] =>
  [...new Set(plan.flatMap(({ steps }) => steps))].filter(({ content, previous }) => content !== previous)

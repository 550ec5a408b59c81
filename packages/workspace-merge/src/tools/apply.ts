import { mapConcurrently } from '@dsh-housekeeping/core/base'
import { applyPlan } from '../change/apply.ts'
import { isBinary } from '../change/content.ts'
import { invalidArgument, replacing, requireFileName, writing } from '../change/decisions.ts'
import { cannotDelete, fileOpener, memoryBudget, unseen, type Opened } from '../change/files.ts'
import { decided, stepsOf, type Decision, type Planned } from '../change/plan.ts'
import { recorder } from '../change/recorder.ts'
import { select, type Selection } from '../groups/select.ts'
import type { RootsValue } from '../protocol.ts'
import { addressOf, type Address } from '../roots/address.ts'
import { isResult, resultOf } from '../roots/copy.ts'
import { summarize } from '../roots/summary.ts'
import type { Call } from '../runtime.ts'
import { because } from '../wording/index.ts'
import type { Arguments } from './define.ts'

const MAX_CHANGES = 200

type Change = Arguments<'ws_apply'>['changes'][number]
type Open = ReturnType<typeof fileOpener>

async function deleting(call: Call, opened: Opened): Promise<Decision> {
  if (opened.step.content === undefined) return { status: 'missing' }
  const obstacle = await cannotDelete(call, opened)
  if (obstacle) return { status: 'invalid', detail: obstacle }
  // A binary file cannot be read first.
  const detail = isBinary(opened.step.content) && !opened.step.outdated ? undefined : unseen(opened.step)
  return detail ? { status: 'stale', detail } : { status: 'deleted', change: { content: undefined } }
}

/** The text is kept under the new name, so it need not have been read. */
async function planRename(call: Call, open: Open, source: Opened, to: Address): Promise<Planned> {
  const { content, known } = source.step
  if (content === undefined) return decided(source, { status: 'missing' })
  const obstacle = await cannotDelete(call, source)
  if (obstacle) return decided(source, { status: 'invalid', detail: obstacle })
  const destination = await open(to.roots[0]!, to.path)
  if (isResult(destination)) {
    const { status, path, detail: cause = because('in-read-only', { path }) } = destination
    return decided(source, { status, detail: because('new-name', { cause }) })
  }
  const path = to.roots[0] === source.copy.root ? to.path : destination.copy.path
  if (destination.step.content !== undefined) {
    const detail = because(destination.step === source.step ? 'own-name' : 'name-taken', { path })
    return decided(source, { status: 'invalid', detail })
  }
  Object.assign(destination.step, { content, known, outdated: source.step.outdated, vacated: false })
  destination.step.permissions ??= source.step.permissions
  Object.assign(source.step, { content: undefined, vacated: true })
  const result = resultOf(source.copy, { status: 'renamed', detail: because('renamed-to', { path }) })
  return { result, steps: [destination.step, source.step] }
}

/** Checks a change and reads its file. The function that it gives decides what becomes of the file. */
async function prepare(call: Call, selection: Selection, open: Open, change: Change): Promise<() => Promise<Planned>> {
  const { old_string: search, new_string: insert, content, rename_to: newName } = change
  const kinds = [search ?? insert, content, change.delete || undefined, newName].filter((kind) => kind !== undefined)
  if (kinds.length !== 1 || (search === undefined) !== (insert === undefined)) {
    throw invalidArgument(
      `The change to ${JSON.stringify(change.path)} needs exactly one of: old_string with new_string, content, delete, rename_to.`,
    )
  }
  const decide =
    search === undefined ? content !== undefined && writing(content) : replacing(search, insert!, change.replace_all)
  for (const name of [change.path, newName ?? change.path]) requireFileName(name)

  const root = selection.roots.find(({ id }) => id === change.root)!
  const own = { ...selection, roots: [root] }
  const { path } = await addressOf(call, own, change.path)
  const opened = await open(root, path)
  async function plan(): Promise<Planned> {
    if (isResult(opened)) return { result: opened, steps: [] }
    if (newName === undefined) return decided(opened, decide ? decide(opened.step) : await deleting(call, opened))
    return planRename(call, open, opened, await addressOf(call, own, newName, selection.group.roots))
  }
  return () => plan().then((planned) => ({ ...planned, result: { ...planned.result, file: path } }))
}

export async function wsApply(call: Call, args: Arguments<'ws_apply'>): Promise<RootsValue> {
  const { changes, dry_run: dryRun } = args
  if (changes.length === 0 || changes.length > MAX_CHANGES) throw invalidArgument(`Give 1 to ${MAX_CHANGES} changes.`)
  const selection = await select(call, { group: args.group, roots: changes.map(({ root }) => root) })
  const { group } = selection
  const open = fileOpener(call, selection.groups)
  const prepared = await mapConcurrently(changes, (change) => prepare(call, selection, open, change))
  const hold = memoryBudget()
  const plan: Planned[] = []
  // In turn, since a change may build on an earlier one.
  for (const decide of prepared) {
    const planned = await decide()
    hold(planned.texts?.[1])
    plan.push(planned)
  }
  const report = await applyPlan(call, plan, {
    group,
    dryRun,
    escalation: args,
    atomic: true,
    isObstacle: (status) => status !== 'unchanged',
    around: recorder(call, { group: group.name, atomic: true }, stepsOf(plan)),
  })
  return summarize({ title: 'ws_apply', group: group.name, ...report })
}

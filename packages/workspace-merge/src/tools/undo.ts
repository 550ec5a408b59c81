import { Refusal, report } from '@dsh-housekeeping/core/base'
import { canDelete } from '@dsh-housekeeping/core/sandbox'
import { applyPlan } from '../change/apply.ts'
import { CANNOT_DELETE } from '../change/commit.ts'
import { planChange, type Decision } from '../change/plan.ts'
import { digestOf, loadRecord, previousText, saveRecord, type ChangedFile } from '../change/undo-record.ts'
import { readGroups } from '../groups/store.ts'
import type { Copy } from '../roots/copy.ts'
import { summarize } from '../roots/summary.ts'
import type { Call } from '../runtime.ts'
import { defineTool } from './define.ts'
import { PER_ROOT } from './schemas.ts'

function decideUndo({ fs }: Call, file: ChangedFile, text: string | undefined, { path }: Copy): Decision {
  const digest = text === undefined ? undefined : digestOf(text)
  if (digest === file.previous?.digest) return { status: 'unchanged', detail: 'It is already as it was.' }
  if (text === undefined) return { status: 'missing', detail: 'The file has been removed since. Not reverted.' }
  if (digest !== file.written) return { status: 'stale', detail: 'The file has changed since. Not reverted.' }
  if (file.previous) return { status: 'reverted', change: { content: previousText(file, text) } }
  if (!canDelete(fs)) return { status: 'left', detail: `${CANNOT_DELETE} ${path}` }
  return { status: 'reverted', detail: 'The new file was deleted.', change: { content: undefined } }
}

export const wsUndo = defineTool({
  name: 'ws_undo',
  description:
    "Revert this conversation's last ws_edit or ws_write, in each root where the file has not changed since.",
  parameters: {},
  writes: true,
  output: PER_ROOT,
  async run(call, escalation) {
    const record = await loadRecord(call)
    if (!record) {
      throw new Refusal(404, 'nothing-to-undo', 'This conversation has no ws_edit or ws_write left to revert.')
    }
    const { group: name, path, files } = record
    // A root made read-only since then is spared; a group removed since then is no obstacle.
    const group = readGroups(call.groupFile).find((stored) => stored.name === name) ?? { name, roots: [] }
    const plan = await planChange(call, { group, roots: files.map(({ root }) => root) }, path, (text, copy) =>
      decideUndo(
        call,
        files.find(({ root }) => root === copy.root)!,
        text,
        copy,
      ),
    )
    const outcome = await applyPlan(call, plan, { escalation })
    const remaining = files.filter((_, index) => !['reverted', 'unchanged'].includes(outcome.results[index]!.status))
    await saveRecord(call, { ...record, files: remaining }).catch((error: unknown) =>
      report('the record for ws_undo was not updated', error),
    )
    return summarize({ title: `ws_undo ${path}`, group: name, ...outcome })
  },
})

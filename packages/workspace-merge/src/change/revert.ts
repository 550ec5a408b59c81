import { mapConcurrently } from '@dsh-housekeeping/core/base'
import type { Group, Root } from '../protocol.ts'
import { isResult, resolveRoot } from '../roots/copy.ts'
import type { Call } from '../runtime.ts'
import { because } from '../wording/index.ts'
import { cannotDelete, fileOpener, type Opened } from './files.ts'
import { decided, type Decision, type Planned } from './plan.ts'
import { digestOf, previousText, type ChangedFile, type UndoRecord } from './record.ts'

async function decideRevert(call: Call, opened: Opened, file: ChangedFile): Promise<Decision> {
  const text = opened.step.previous
  const digest = digestOf(text)
  if (digest === file.previous?.digest) return { status: 'unchanged', detail: because('as-it-was') }
  if (digest !== file.written) {
    return text === undefined
      ? { status: 'missing', detail: because('removed-since') }
      : { status: 'stale', detail: because('edited-since') }
  }
  const content = previousText(file, text)
  if (content === undefined) {
    const obstacle = await cannotDelete(call, opened)
    if (obstacle) return { status: 'left', detail: obstacle }
    return { status: 'reverted', detail: because('new-file-deleted'), change: { content, folders: file.folders } }
  }
  if (text !== undefined) return { status: 'reverted', change: { content } }
  return {
    status: 'reverted',
    detail: because('file-restored'),
    change: { content, permissions: file.permissions, known: false },
  }
}

/** One entry for each file of the record. A root made read-only since is spared; a group removed since is no obstacle. */
export function planRevert(call: Call, groups: readonly Group[], record: UndoRecord): Promise<Planned[]> {
  const open = fileOpener(call, groups)
  const roots = groups.find(({ name }) => name === record.group)?.roots
  /** A project that has moved is found by its id. Its files must still be what we wrote. */
  async function presentRoot(root: Root): Promise<Root> {
    const moved = roots?.find(({ id, path }) => id === root.id && path !== root.path)
    return moved && !(await resolveRoot(call.fs, root).catch(() => undefined)) ? moved : root
  }
  return mapConcurrently(record.files, async (file): Promise<Planned> => {
    const opened = await open(await presentRoot(file.root), file.path)
    const planned = isResult(opened)
      ? { result: opened, steps: [] }
      : decided(opened, await decideRevert(call, opened, file))
    return { ...planned, result: { ...planned.result, file: file.path } }
  })
}
